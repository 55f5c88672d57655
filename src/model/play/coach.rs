//! Leads a learner through one lesson.

use crate::model::games::GameKind;
use crate::model::presenter::{Beat, Lesson};
use crate::referee::{Referee, Seat};

#[derive(Clone)]
pub struct Coach {
    pub kind: GameKind,
    /// Counted from 1.
    pub number: usize,
    /// The seat of the learner's first beat.
    pub learner: Seat,
    /// How many actions come before the first beat.
    first_ply: usize,
}

impl Coach {
    /// With the lesson's first position.
    pub fn new(kind: GameKind, number: usize) -> Option<(Self, Referee)> {
        let lesson = kind.about().lessons.get(number.checked_sub(1)?)?;
        let first_asked = lesson.beats.iter().position(|beat| beat.instruction().is_some())?;
        let learner = lesson.game(kind.id(), first_asked).ok()?.actor()?.seat()?;
        let game = lesson.game(kind.id(), 0).ok()?;
        Some((Self { kind, number, learner, first_ply: game.plies() }, game))
    }

    pub fn lesson(&self) -> &'static Lesson {
        &self.kind.about().lessons[self.number - 1]
    }

    fn beats_done(&self, game: &Referee) -> usize {
        game.plies() - self.first_ply
    }

    /// `None` once the lesson is over.
    pub fn beat(&self, game: &Referee) -> Option<Beat> {
        self.lesson().beats.get(self.beats_done(game)).copied()
    }

    /// Whether the action at `index` played itself.
    pub fn has_scripted(&self, index: usize) -> bool {
        let beat = index.checked_sub(self.first_ply).and_then(|it| self.lesson().beats.get(it));
        beat.is_some_and(|beat| beat.instruction().is_none())
    }

    /// The latest instruction, and at the end the moral.
    pub fn words(&self, game: &Referee) -> &'static str {
        let lesson = self.lesson();
        let Some(so_far) = lesson.beats.get(..=self.beats_done(game)) else { return lesson.moral };
        so_far.iter().rev().find_map(|beat| beat.instruction()).unwrap_or("Watch.")
    }
}
