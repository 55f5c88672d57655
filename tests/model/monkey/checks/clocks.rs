//! An arbiter with a clock of its own, kept from the record and from what people did.

use oddboard::Actor;
use oddboard::chess::Color;
use oddboard::model::Millis;
use oddboard::model::games::GameKind;
use oddboard::model::play::screen::DialogScreen;
use oddboard::model::play::{ClockState, Command};
use oddboard::referee::{Ending, Referee};

use super::{Verdict, ensure};
use crate::harness::Tab;
use crate::monkey::step::Deed;
use crate::monkey::world::Observation;

/// One tab's clock, after its last step.
#[derive(Default)]
pub struct Arbiter {
    is_going: bool,
    is_hidden: bool,
    is_elsewhere: bool,
    has_dialog: bool,
    seed: u64,
    plies: usize,
    running: Option<Color>,
    left: [Millis; 2],
    read_at: Millis,
}

/// Whose turn it is after `ply` actions, if it is a player's and the set-up is over.
fn turn_of(game: &Referee, ply: usize) -> Option<Color> {
    let unnamed = |things: &[&str]| {
        let tags = things.iter().flat_map(|it| [format!("White{it}"), format!("Black{it}")]);
        tags.filter(|tag| game.tags().composed(tag).is_none()).count()
    };
    let seat = match (GameKind::of(game), game.actor_at(ply)?) {
        (GameKind::AmongUs, _) if ply < unnamed(&["Imposters"]) => None,
        (GameKind::Kingdom, _) if ply < 4 * unnamed(&["Towers", "Hand"]) => None,
        // A roll or a draw is part of the turn that earned it.
        (GameKind::Kingdom, Actor::Chance) => {
            (0..ply).rev().find_map(|it| game.actor_of(it)?.seat())
        }
        (_, actor) => actor.seat(),
    };
    seat?.color()
}

impl Arbiter {
    pub fn check(&mut self, deed: &Deed, tab: &Tab, seen: &Observation) -> Verdict {
        let session = tab.play().session();
        let Some(faces) = seen.clocks() else {
            ensure!(session.time_control.is_none(), "the clocks are not shown");
            return Ok(());
        };
        let left = faces.map(|face| face.left(seen.now));
        let mut running =
            Color::ALL.into_iter().filter(|&color| faces[color as usize].is_running());
        let (running, also_running) = (running.next(), running.next());
        ensure!(also_running.is_none(), "both clocks run");

        if tab.game().is_study() {
            ensure!(running.is_none(), "a clock runs in a study");
            *self = Self { is_hidden: self.is_hidden, ..Self::default() };
            self.follow(deed, tab, true);
            return Ok(());
        }

        let has_heard = seen.has_caught_up || seen.has_heard_clock;
        let is_set_afresh = deed.opens_a_table() || session.seed != self.seed || has_heard;
        // Opening a dialog takes the clock from another tab.
        let has_dialog = seen.screen.dialog.is_some();
        let is_elsewhere = faces[0].state == Some(ClockState::Elsewhere);
        let may_have_opened = has_dialog && matches!(deed, Deed::Command(_));
        let has_seized = self.is_elsewhere && may_have_opened && !(self.has_dialog && is_elsewhere);
        self.follow(deed, tab, is_set_afresh);
        self.is_going |= has_seized && !is_set_afresh;
        self.is_elsewhere = is_elsewhere;
        self.has_dialog = has_dialog;
        if !is_set_afresh {
            self.check_times(tab, left, seen.now)?;
        } else if has_heard {
            // Which tab keeps the clock depends on what the other did, which `play::clocks` tests.
            self.is_going = faces[0].state == Some(ClockState::Going);
        }

        let is_watching = tab.play().is_paused_for_show();
        if is_watching {
            ensure!(
                seen.screen.field.showing.is_some() || seen.is_in_suspense(),
                "nothing is shown"
            );
            ensure!(seen.timer.is_some_and(|due| due < seen.now + 2000), "the pause has no end");
        }
        let is_counting =
            self.is_going && !is_watching && !seen.is_in_suspense() && !is_obstructed(seen);
        let expected = turn_of(tab.game(), tab.game().plies()).filter(|_| is_counting);
        ensure!(running == expected, "the clock runs for {running:?} but should for {expected:?}");
        if let Some(left) = running.map(|color| left[color as usize]) {
            ensure!(seen.timer.is_some_and(|due| due <= seen.now + left), "no timer for the flag");
            ensure!(left > 0 || *deed != Deed::FireTimer, "the flag did not fall");
        }
        self.seed = session.seed;
        self.plies = tab.game().plies();
        self.running = running;
        self.left = left;
        self.read_at = seen.now;
        Ok(())
    }

    /// Works out whether the clock is going.
    fn follow(&mut self, deed: &Deed, tab: &Tab, is_set_afresh: bool) {
        match deed {
            Deed::Hide => self.is_hidden = true,
            Deed::Show | Deed::Open | Deed::Reload | Deed::Resume => self.is_hidden = false,
            Deed::Command(Command::TogglePause) => self.is_going = !self.is_going,
            _ => {}
        }
        // A person may also act for the computer, by having the set-up finished.
        let is_by_person = |actor: Actor| match deed {
            Deed::Answer(..) => tab.play().session().is_person(actor),
            _ => actor != Actor::Chance,
        };
        self.is_going |= tab.game().actor_of(self.plies).is_some_and(is_by_person);
        self.is_going &= !is_set_afresh;
        let is_unattended = tab.play().session().people().is_empty();
        self.is_going |= is_unattended && (is_set_afresh || *deed == Deed::Show);
        self.is_going &= !self.is_hidden;
    }

    /// Only the running clock lost time, and only a finished turn earned any.
    fn check_times(&self, tab: &Tab, left: [Millis; 2], now: Millis) -> Verdict {
        let game = tab.game();
        let mut expected = self.left;
        if let Some(color) = self.running {
            expected[color as usize] = expected[color as usize].saturating_sub(now - self.read_at);
        }
        let is_time_up = self.running.is_some_and(|color| expected[color as usize] == 0);
        if game.plies() != self.plies {
            let is_timeout = game.result().is_some_and(|result| result.ending == Ending::Timeout);
            ensure!(is_timeout == is_time_up, "with {expected:?} left, timeout is {is_timeout}");
        }
        let increment = tab.play().session().time_control.map_or(0, |it| it.increment);
        let increment = Millis::from(increment) * 1000;
        if game.plies() < self.plies {
            let most_revoked = increment * (self.plies - game.plies()) as Millis;
            let is_fair = |side: usize| {
                (expected[side].saturating_sub(most_revoked)..=expected[side]).contains(&left[side])
            };
            ensure!(is_fair(0) && is_fair(1), "a takeback made {expected:?} into {left:?}");
            return Ok(());
        }
        if game.plies() > self.plies
            && game.result().is_none()
            && let Some(mover) = turn_of(game, self.plies)
            && (GameKind::of(game) == GameKind::Hell || turn_of(game, game.plies()) != Some(mover))
        {
            expected[mover as usize] += increment;
        }
        ensure!(left == expected, "the clocks read {left:?} but should {expected:?}");
        Ok(())
    }
}

/// Whether a dialog is open that the mover may not have asked for.
fn is_obstructed(seen: &Observation) -> bool {
    const ANYONES: [&str; 5] =
        ["a copy of this game?", "allow a takeback?", "Take it back?", "A draw?", "End this game?"];
    match &seen.screen.dialog {
        None => false,
        Some(DialogScreen::Question { question, .. }) => {
            ANYONES.iter().any(|title| question.title.ends_with(title))
        }
        Some(_) => true,
    }
}
