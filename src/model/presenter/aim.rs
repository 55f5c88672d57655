//! Capturing one of your own men, which takes steps of its own: the victim, then the captor.

use super::{Draft, Intent};
use crate::chess::{BitBoard, Move, Position, Square, step};
use crate::model::scene::{Look, Scene};

/// Such a capture, under way.
pub struct Aim<'a> {
    pub position: &'a Position,
    pub captures: Vec<Move>,
    pub victim: Option<Square>,
}

impl Aim<'_> {
    fn captures_of(&self, victim: Square) -> impl Iterator<Item = Move> {
        self.captures.iter().copied().filter(move |&mv| self.position.victim_square(mv) == victim)
    }

    fn captors_of(&self, victim: Square) -> BitBoard {
        self.captures_of(victim).map(|mv| mv.from).collect()
    }

    fn choices(&self) -> BitBoard {
        match self.victim {
            None => self.captures.iter().map(|&mv| self.position.victim_square(mv)).collect(),
            Some(victim) => self.captors_of(victim),
        }
    }

    pub fn show(&self, scene: &mut Scene) {
        scene.light(self.choices());
        scene.put(self.victim, Look::CROSS, "victim");
    }

    pub fn point(&self, square: Square) -> Intent {
        if !self.choices().has(square) {
            return Intent::Refuse("Tap a lit square, or cancel.".into());
        }
        let (victim, captors) = match self.victim {
            None => (square, self.captors_of(square)),
            Some(victim) => (victim, square.bitboard()),
        };
        match self.captures_of(victim).find(|mv| captors == mv.from.bitboard()) {
            Some(mv) => Intent::Move(step(mv.from, mv.to)),
            None => Intent::Draft(Draft::Aiming { victim: Some(victim) }),
        }
    }
}
