//! Whether the Adversary is contained or trapped.

use super::{Table, Temper, Verdict};
use crate::chess::{BitBoard, Color, Square};

/// The largest room that can contain the Adversary.
const SMALL_ROOM: u32 = 9;

/// A room that contains the Adversary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    /// Whether it cannot dig its way out either.
    pub is_trapped: bool,
}

impl Table {
    #[inline]
    fn seals(&self, verdict: Verdict) -> bool {
        Color::ALL.into_iter().all(|player| verdict.deadly[player] || !self.is_in(player))
    }

    /// Whether `square` is deadly for every player still in.
    #[inline]
    pub fn is_sealed(&self, square: Square) -> bool {
        self.seals(self.judge(square))
    }

    /// `from`, and every empty square that the Adversary can reach from it without capturing.
    pub fn room(&self, from: Square) -> BitBoard {
        self.explore(from, BitBoard::FULL, 64).0
    }

    /// Spreads from `from` over the empty squares among `stops`, until more than `limit` are found.
    /// Returns those, and everything attacked from them.
    #[inline]
    fn explore(&self, from: Square, stops: BitBoard, limit: u32) -> (BitBoard, BitBoard) {
        let walls = self.walls();
        let (mut found, mut visited, mut attacked) =
            (from.bitboard(), BitBoard::EMPTY, BitBoard::EMPTY);
        while let Some(square) = (found - visited).next_square().filter(|_| found.len() <= limit) {
            visited |= square.bitboard();
            attacked |= self.options.movement.reach(square, walls);
            found |= (attacked - walls) & stops;
        }
        (found, attacked)
    }

    /// `None` unless the Adversary on `from` is contained.
    pub fn confinement(&self, from: Square) -> Option<Cage> {
        let (room, _) = self.explore(from, BitBoard::FULL, SMALL_ROOM);
        if room.len() > SMALL_ROOM {
            return None;
        }
        let unsealed = room.iter().filter(|&square| !self.is_sealed(square)).collect();
        let (_, attacked) = self.explore(from, unsealed, SMALL_ROOM);
        let is_prey = |square: Square| {
            let verdict = self.judge(square);
            !(self.seals(verdict) || self.options.temper == Temper::Cautious && verdict.is_defended)
        };
        if (attacked & self.men().occupied()).iter().any(is_prey) {
            return None;
        }
        Some(Cage {
            is_trapped: (attacked & self.stones).iter().all(|stone| self.is_sealed(stone)),
        })
    }
}
