//! Capturing one of your own men, which takes steps of its own: the victim, then the captor.

use oddboard::chess::{BitBoard, Move, Position, Square};

use super::Intent;
use crate::board::{Look, Scene};

/// The draft of such a capture.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    pub victim: Option<Square>,
}

impl Aim {
    fn choices(self, position: &Position, captures: &[Move]) -> BitBoard {
        let victims = captures.iter().map(|&mv| (position.victim_square(mv), mv.from));
        match self.victim {
            None => victims.map(|(victim, _)| victim).collect(),
            Some(chosen) => {
                victims.filter(|&(victim, _)| victim == chosen).map(|(_, captor)| captor).collect()
            }
        }
    }

    pub fn show(self, scene: &mut Scene, position: &Position, captures: &[Move]) {
        scene.light(self.choices(position, captures));
        scene.put(self.victim.into_iter().collect(), Look::CROSS, "victim");
    }

    pub fn point(self, position: &Position, captures: &[Move], square: Square) -> Intent {
        if !self.choices(position, captures).has(square) {
            return Intent::Refuse("Tap a lit square, or cancel.".into());
        }
        let next = Self { victim: self.victim.or(Some(square)) };
        let captors = if self.victim.is_some() {
            square.bitboard()
        } else {
            next.choices(position, captures)
        };
        let is_meant =
            |mv: &&Move| captors.has(mv.from) && Some(position.victim_square(**mv)) == next.victim;
        match captures.iter().find(is_meant).filter(|_| captors.len() == 1) {
            Some(mv) => Intent::Propose(format!("{}{}", mv.from, mv.to)),
            None => Intent::draft(next),
        }
    }
}
