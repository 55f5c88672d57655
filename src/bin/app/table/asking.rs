//! The questions that any game may need: takebacks, draws, resigning and hints.

use oddboard::chess::notation::read_coordinates;
use oddboard::referee::{Actor, Seat, Viewer};
use oddboard::search::Level;

use super::Table;
use crate::presenter::{Control, Intent, move_in_words};
use crate::ui::Button;

const LEARNED: &str = "Something was learned that a takeback cannot undo.";

fn opponent(seat: Seat) -> Option<Seat> {
    seat.color().map(|color| Seat::of(!color))
}

impl Table {
    pub(super) fn is_duel_of_people(&self) -> bool {
        self.game().variant().is_duel && self.has_company()
    }

    /// The number of actions before the last that a person made.
    pub(super) fn takeback_target(&self) -> Option<usize> {
        let game = self.game();
        let by_person =
            |&index: &usize| game.actor_of(index).is_some_and(|it| self.session.is_person(it));
        (0..game.plies()).rev().find(by_person).filter(|_| !self.is_over() && self.coach.is_none())
    }

    fn was_learned_since(&self, ply: usize) -> bool {
        let mut steps =
            (ply..self.game().plies()).filter_map(|it| self.game().step(it, Viewer::Table));
        steps.any(|step| step.remarks().any(|(topic, _)| topic.reveals))
    }

    pub(super) fn ask_takeback(&mut self) {
        let Some(target) = self.takeback_target() else { return };
        let Some(asker) = self.game().actor_of(target).and_then(Actor::seat) else { return };
        let Some(judge) = opponent(asker).filter(|_| self.is_duel_of_people()) else {
            return self.take_back(target);
        };
        let label =
            self.game().step(target, Viewer::Table).map(|step| step.label).unwrap_or_default();
        let learned = if self.was_learned_since(target) { LEARNED } else { "" };
        let text = format!("{} asks to take back “{label}”. {learned}", self.session.name(asker));
        let answers = vec![
            Button::new("Refuse", "close").means(Intent::Cancel),
            Button::new("Allow", "yes").primary().means(Intent::TakeBack(target)),
        ];
        let title = format!("{}, allow a takeback?", self.session.name(judge));
        self.obey(Intent::ask(Some(judge), &title, &text, answers));
    }

    pub(super) fn take_back(&mut self, plies: usize) {
        if self.catch_up() || self.is_over() {
            return;
        }
        let learned = if self.was_learned_since(plies) { LEARNED } else { "" };
        self.stop_clock();
        self.revoke_increments(plies);
        self.session.game.truncate(plies);
        self.numbering.truncate(plies);
        self.review = None;
        self.run_clock();
        self.store();
        self.news.clear();
        self.notify(format!("Taken back. {learned}").trim_end(), false);
        self.settle(0);
        self.tell_host_of_reset();
    }

    pub(super) fn ask_draw(&mut self) {
        let judge = self.mover().and_then(opponent);
        let agree =
            Button::new("Agree a draw", "equal").primary().means(Intent::play("agree-draw"));
        let text = "Both players must want it. The game ends at once.";
        self.obey(Intent::confirm(judge, "A draw?", text, agree));
    }

    pub(super) fn ask_resign(&mut self) {
        let is_duel = self.game().variant().is_duel;
        let mut people = self.session.people();
        // One of a team gives up for both.
        people.dedup_by_key(
            |seat| if is_duel || seat.color().is_none() { *seat } else { Seat::White },
        );
        let answer = |seat: Seat| {
            let label = match seat.color() {
                Some(_) if !is_duel => "The players give up".into(),
                _ => format!("{} resigns", self.session.name(seat)),
            };
            Button::new(&label, "flag")
                .danger()
                .means(Intent::Play(format!("resign:{}", seat.id())))
        };
        let answers =
            [Control::cancel()].into_iter().chain(people.into_iter().map(answer)).collect();
        self.obey(Intent::ask(
            self.mover(),
            "Give up this game?",
            "It ends at once, as a loss.",
            answers,
        ));
    }

    pub(super) fn ask_hint(&mut self) {
        if let Some(seat) = self.mover() {
            self.notify("Looking for a hint…", false);
            self.consult(seat, Level::Hard);
        }
    }

    pub(super) fn give_hint(&mut self, token: String) {
        self.pending.hint = Some(token);
        let words = match self.presenter().about().reveal {
            Some((button, _)) if self.is_hint_private() => {
                format!("Hold your “{button}” button to see the hint.")
            }
            _ => self.hint_words(),
        };
        self.notify(&words, false);
    }

    pub(super) fn hint_words(&self) -> String {
        let token = self.pending.hint.as_deref().unwrap_or_default();
        let advice = self.presenter().advise(&self.moment(), token);
        format!(
            "Hint: {}.",
            advice.or_else(|| read_coordinates(token).map(move_in_words)).unwrap_or(token.into())
        )
    }
}
