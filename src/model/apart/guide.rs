//! How a correspondence directs the ordinary table.

use std::mem::take;

use super::correspondence::Setback;
use super::{Correspondence, Sheet, Site, Wish};
use crate::among_us;
use crate::apart::{Audit, Waiting};
use crate::catalog::Action;
use crate::model::control::{Control, Icon};
use crate::model::play::screen::{CoachCard, Layout, Link};
use crate::model::play::{self, Command, Cue, Guide, Hearing, Liberties, Plea, Proposal};
use crate::model::presenter::{Intent, Question};
use crate::model::scene::Scene;
use crate::model::verdict;
use crate::referee::{Actor, Concession, Mark, MarkColor, Referee, Seat};
use crate::store::Address;

impl<S: Site> Correspondence<S> {
    fn act(&mut self, table: &Referee, action: Action) -> Result<(), Setback> {
        self.follow_other_tab();
        let is_resignation = matches!(action, Action::Concession(Concession::Resign(_)));
        if !is_resignation && !table.has_the_actions_of(&self.script.game) {
            return Err(Setback::Overtaken);
        }
        let is_offer = action == Concession::AgreeDraw.into() && !self.is_draw_offered();
        self.change(|it| if is_offer { it.device.offer_draw() } else { it.device.act(action) })
    }

    /// By the friend, and it can be taken now.
    pub(super) fn is_draw_offered(&self) -> bool {
        let device = &self.seat.device;
        device.draw_offer() == Some(self.seat.friend()) && device.waiting() == Waiting::You
    }

    pub(super) fn rematch_label(&self) -> &'static str {
        if self.seat.device.wants_rematch(self.seat.device.seat()) {
            "To the rematch"
        } else if self.seat.device.wants_rematch(self.seat.friend()) {
            "Accept the rematch"
        } else {
            "Rematch"
        }
    }

    fn rematch_button(&self) -> Control<Command> {
        Control::new(self.rematch_label(), Command::Plead(Plea::Restart)).icon(Icon::Again)
    }
}

fn asking(title: &str, text: &str, yes: Control<Intent>) -> Question<Command> {
    let answers = vec![Intent::cancel_button(), yes];
    Question { seat: None, title: title.into(), text: text.into(), answers }.widen()
}

impl<S: Site> Guide for Correspondence<S> {
    /// An ordinary result would tell the friend's secrets, which until the audit are made up.
    fn layout(&self, game: &Referee) -> Option<Layout> {
        (game.result().is_some() && !self.seat.is_verified()).then_some(Layout::Over)
    }

    fn liberties(&self) -> Liberties {
        let is_true = self.seat.is_verified();
        let (share, open_up) = (is_true, is_true);
        let look_back = !self.seat.assumes_a_pick();
        Liberties { look_back, hide_secrets: true, share, open_up, ..Liberties::NONE }
    }

    fn protagonist(&self) -> Seat {
        self.seat.device.seat()
    }

    fn cue(&self, game: &Referee) -> Cue {
        if self.has_interrupted {
            return Cue::Nobody;
        }
        let (device, own) = (&self.seat.device, self.protagonist());
        let unscripted = || match (device.waiting(), device.terms().hell()) {
            (Waiting::You, _) => Cue::Person(own),
            (Waiting::Computer, Some(level)) => Cue::Computer(Seat::Hell, level),
            _ => Cue::Nobody,
        };
        self.script.cue(game, own, self.arrived).unwrap_or_else(unscripted)
    }

    fn has_scripted(&self, game: &Referee, index: usize) -> bool {
        game.actor_of(index) != Some(Actor::Seat(self.protagonist()))
    }

    /// The record begins with White's pick, even when Black picks first.
    fn has_assumed(&self, index: usize) -> bool {
        index == 0 && self.seat.assumes_a_pick()
    }

    fn hear(&mut self, game: &Referee, action: Action) -> Hearing {
        if let Err(setback) = self.act(game, action) {
            return Hearing::Refused(setback.to_string());
        }
        self.has_interrupted = !self.script.continues_with(game, action);
        self.publish();
        if self.has_interrupted { Hearing::Held } else { Hearing::Allowed }
    }

    fn catch_up(&mut self, game: &Referee) -> Option<Referee> {
        // An answer may show that the last action ended the game, or bring out the secrets. That
        // action is then shown again, with its ending.
        let (script, is_over) = (&self.script.game, self.script.game.result().is_some());
        let plies = game.plies().min(script.plies().saturating_sub(is_over.into()));
        take(&mut self.has_interrupted).then(|| self.script.until(plies))
    }

    fn grant(&mut self, _: &Referee, plea: Plea) -> Option<Referee> {
        match plea {
            Plea::Paste => self.obey(Wish::Open(Sheet::Paste)),
            Plea::Carrier => self.obey(Wish::Open(Sheet::Carrier)),
            Plea::Restart => self.obey(Wish::Rematch),
            Plea::Hint | Plea::Solution | Plea::Retry => {}
        }
        None
    }

    fn question(&self, proposal: Proposal) -> Option<Question<Command>> {
        let device = &self.seat.device;
        let draw = |label| {
            Control::new(label, Intent::play(Concession::AgreeDraw)).icon(Icon::Equal).primary()
        };
        let give_up = |label| {
            let resignation = Intent::play(Concession::Resign(device.seat()));
            Control::new(label, resignation).icon(Icon::Flag).danger()
        };
        Some(match proposal {
            _ if !matches!(device.audit(), Audit::Running) => return None,
            Proposal::Resignation if device.game().variant().is_duel => {
                asking("End this game?", "It ends at once, as a loss.", give_up("Resign"))
            }
            Proposal::Resignation => {
                asking("End this game?", "It ends for you both.", give_up("Give up"))
            }
            Proposal::Draw if self.is_draw_offered() => {
                asking("A draw?", "Your friend has offered one.", draw("Accept the draw"))
            }
            Proposal::Draw if device.may_offer_draw() => {
                let text = "Your friend may accept it on their next turn.";
                asking("A draw?", text, draw("Offer the draw"))
            }
            Proposal::Draw | Proposal::Takeback | Proposal::Study => return None,
        })
    }

    fn point_out(&self, _: &Referee, scene: &mut Scene) {
        match self.seat.device.pending() {
            Some(Action::AmongUs(among_us::Action::Kick(pawn))) => {
                scene.put_marks(&[Mark::ring(pawn, MarkColor::Red)]);
            }
            pending => {
                pending.and_then(Action::chess_move).into_iter().for_each(|it| scene.carry(it))
            }
        }
    }

    fn card(&self, _: &Referee) -> CoachCard {
        let headline = verdict::headline(&self.seat.session()).unwrap_or_default();
        let is_broken = matches!(self.seat.device.audit(), Audit::Broken(_));
        CoachCard {
            heading: if is_broken { "No result".into() } else { headline },
            words: if is_broken { "The game is broken." } else { "Unverified." }.into(),
            controls: Vec::from_iter((!is_broken).then(|| self.rematch_button())),
            ..CoachCard::default()
        }
    }

    fn tools(&self, _: &Referee) -> Option<Vec<Control<Command>>> {
        let carrier = if self.live.is_some() { "Live" } else { "Play live" };
        Some(vec![
            Control::new("Paste reply", Command::Plead(Plea::Paste)).icon(Icon::Note),
            Control::new(carrier, Command::Plead(Plea::Carrier)).icon(Icon::Play),
            Control::new("Rules", Command::Open(play::Sheet::Rules)).icon(Icon::Help),
        ])
    }

    fn ways_on(&self) -> Vec<Control<Command>> {
        let filed = |key| Command::GoTo(self.seat.session().address().with(key, "1"));
        vec![
            self.rematch_button().primary(),
            Control::new("Review", filed("review")).icon(Icon::Chart),
            Control::new("Replay", filed("replay")).icon(Icon::Play),
            Control::new("Share", Command::OpenShare).icon(Icon::Share),
        ]
    }

    fn links(&self) -> Vec<Link> {
        Vec::new()
    }

    fn address(&self) -> Address {
        self.seat.address()
    }
}
