//! How the record grows by an action, or shrinks by a takeback.

use crate::catalog::Action;
use crate::model::Millis;
use crate::model::play::dialog::Dialog;
use crate::model::play::director::Cue;
use crate::model::play::scoresheet::Entry;
use crate::model::play::turn::Turn;
use crate::model::play::{Effect, Hearing, Play, questions};
use crate::model::progress::results::Finish;
use crate::model::progress::{Deed, Tally, is_daily_lair};
use crate::referee::{Actor, Concession, Error, Seat};

/// Why an action from a person, or from a host's page, was not made.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{}", .0.cause())]
    Rules(#[from] Error),
    #[error("{0}")]
    Guide(String),
    #[error("it is not a person's turn")]
    NotAPersonsTurn,
    #[error("{}", .0.discreet())]
    Record(Error),
}

impl Play {
    /// Plays a person's action, or shows why not.
    pub(super) fn attempt(&mut self, action: Action, now: Millis) -> Result<(), Refusal> {
        let entered = if self.is_studying() {
            self.explore(action, now)
        } else {
            self.enter_for_person(action, now)
        };
        if let Err(refusal) = &entered {
            self.cancel();
            self.refuse(&refusal.to_string());
        }
        entered
    }

    fn enter_for_person(&mut self, action: Action, now: Millis) -> Result<(), Refusal> {
        if self.turn.choosing().is_none() && !matches!(action, Action::Concession(_)) {
            return Err(Refusal::NotAPersonsTurn);
        }
        match self.put_to_guide(action) {
            Hearing::Allowed => {}
            Hearing::Held => {
                self.hold(action);
                return Ok(());
            }
            Hearing::Refused(cause) => return Err(Refusal::Guide(cause)),
        }
        self.sheet.enter(Entry::Chosen(action))?;
        self.timekeeper.resume();
        self.exposure.return_to_present(&self.sheet.session().game);
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Proposal(_)));
        self.news.clear();
        self.follow_action(now);
        Ok(())
    }

    /// Makes an action that no person chose.
    pub(super) fn enter(&mut self, entry: Entry, now: Millis) {
        match self.sheet.enter(entry) {
            Ok(()) => {
                self.news.drop_reply();
                self.follow_action(now);
            }
            Err(error) => {
                // Only a record at its limit refuses these, and trying again would never end.
                self.turn = Turn::Idle;
                self.timekeeper.pause();
                self.refuse(&error.cause());
            }
        }
    }

    /// A roll counts only for the turn that asked for it.
    pub(super) fn enter_roll(&mut self, ply: usize, outcome: Option<usize>, now: Millis) {
        let is_asked = ply == self.game().plies() && !self.is_open() && self.awaits_roll();
        let Some(attendant) = self.mode.attendant.filter(|_| is_asked) else { return };
        let token = outcome.and_then(|number| attendant.outcome(self.session(), number));
        self.enter(token.as_deref().map_or(Entry::Chance, Entry::Written), now);
    }

    /// All that follows the game's latest action.
    fn follow_action(&mut self, now: Millis) {
        let index = self.game().plies() - 1;
        self.timekeeper.credit(&self.sheet.session().game, index);
        self.outbox.ask_for_save();
        if let Some(deed) = self.guide().and_then(|guide| guide.deed(self.game())) {
            self.outbox.push(Effect::Note(deed));
        }
        self.note_result();
        if self.session().is_over() {
            self.exposure.return_to_present(&self.sheet.session().game);
        }
        self.begin_turn(now);
        if !self.is_reviewing() {
            self.announce(index, now);
        }
        self.tell_host_of_latest();
    }

    /// Starts afresh from the game as it now stands.
    pub(super) fn begin_turn(&mut self, now: Millis) {
        self.sheet.show(self.exposure.line());
        self.desk.tidy();
        if !self.is_studying() {
            self.desk.take_pen(None);
        }
        self.turn = match self.cue() {
            Cue::Person(seat) => Turn::of_person(seat),
            Cue::Computer(..) => Turn::Waiting { until: now },
            Cue::Chance => {
                let delay = self.presenter().chance_delay(&self.session().latest());
                Turn::Waiting { until: now + delay }
            }
            Cue::Script(_, pause) => Turn::Waiting { until: now + pause },
            Cue::Nobody => Turn::Idle,
        };
        self.overlay.shut();
        self.stagehand.clear();
        self.drop_question();
        self.outbox.ask_for_recovery();
    }

    /// In a study nothing happens by itself: a person acts for every seat, and chooses for chance.
    pub(super) fn cue(&self) -> Cue {
        if self.is_studying() {
            let seat = self.game().actor_at(self.ply()).and_then(Actor::seat);
            return seat.map_or(Cue::Nobody, Cue::Person);
        }
        if self.awaits_roll() { Cue::Nobody } else { self.mode.director.cue(self.session()) }
    }

    /// When the turn goes on by itself. Suspense keeps its own time; the rest waits for a spectacle.
    pub(super) fn turn_due(&self) -> Option<Millis> {
        let pause = self.stagehand.pause().filter(|_| !self.turn.is_suspense());
        Some(self.turn.due()?.max(pause.unwrap_or(0)))
    }

    pub(super) fn act_while_due(&mut self, now: Millis) {
        while self.turn_due().is_some_and(|due| due <= now) {
            if let Turn::Suspense { seat, action, .. } = self.turn {
                self.turn = Turn::of_person(seat);
                _ = self.attempt(action, now);
                continue;
            }
            match self.cue() {
                Cue::Chance => self.enter(Entry::Chance, now),
                Cue::Script(token, _) => self.enter(Entry::Written(&token), now),
                Cue::Computer(seat, level) => {
                    self.turn = Turn::Thinking(self.consult(seat, level, now));
                }
                Cue::Person(_) | Cue::Nobody => self.begin_turn(now),
            }
        }
    }

    /// With no person at the table, no move would ever start the clock.
    pub(super) fn start_unattended_clock(&mut self) {
        if self.people().is_empty() {
            self.timekeeper.resume();
        }
    }

    /// Ends the game if the running time is used up.
    pub(super) fn call_time(&mut self, now: Millis) {
        if let Some(player) = self.timekeeper.fallen_flag(now) {
            self.enter(Entry::Chosen(Concession::Timeout(Seat::of(player)).into()), now);
        }
    }

    /// Before a promoted side line can make a study of the game.
    pub(super) fn note_result(&mut self) {
        if let Some(finish) = Finish::of(self.session()).filter(|_| self.mode.is_saved()) {
            self.outbox.push(Effect::Note(Deed::Game(finish)));
        }
    }

    /// A daily lair's result owns up to it.
    pub(super) fn note_help(&mut self, help: Tally) {
        let seed = self.session().seed;
        if is_daily_lair(seed) {
            self.outbox.push(Effect::Note(Deed::InLair(seed, help)));
        }
    }

    pub(super) fn take_back(&mut self, plies: usize, now: Millis) {
        let Some(target) = self.takeback_target() else { return };
        // A real roll may have been entered wrongly, as a move may.
        let roll = self.mode.attendant.and_then(|it| it.latest_roll(self.game(), target));
        if plies != target && Some(plies) != roll {
            return;
        }
        let learned = questions::what_was_learned(self.game(), plies);
        self.timekeeper.revoke(&self.sheet.session().game, plies, now);
        self.sheet.truncate(plies);
        self.note_help(Tally::Takebacks);
        self.dialog = None;
        self.outbox.ask_for_save();
        self.exposure.return_to_present(&self.sheet.session().game);
        self.news.clear();
        self.news.notify(format!("Taken back. {learned}").trim_end());
        self.begin_turn(now);
        self.tell_host_of_reset();
    }
}
