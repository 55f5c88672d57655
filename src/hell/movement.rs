//! How the Adversary gets about.

use serde::{Deserialize, Serialize};

use crate::chess::{BitBoard, Square, attacks};

/// A step in files and ranks.
pub(super) type Offset = (i8, i8);

/// The slides in the order of the d8's faces: clockwise from north.
pub(super) const COMPASS: [(Offset, &str); 8] = [
    ((0, 1), "north"),
    ((1, 1), "north-east"),
    ((1, 0), "east"),
    ((1, -1), "south-east"),
    ((0, -1), "south"),
    ((-1, -1), "south-west"),
    ((-1, 0), "west"),
    ((-1, 1), "north-west"),
];

pub(super) struct Leaper {
    pub name: &'static str,
    /// In the order of the d8's faces: clockwise from north-north-west. A leaper with four
    /// directions has each of them twice.
    pub leaps: [Offset; 8],
    pub reach: [BitBoard; 64],
}

const fn leaper(name: &'static str, short: i8, long: i8) -> Leaper {
    let (s, l) = (short, long);
    let leaps = [(-s, l), (s, l), (l, s), (l, -s), (s, -l), (-s, -l), (-l, -s), (-l, s)];
    let mut reach = [BitBoard::EMPTY; 64];
    let mut n = 0;
    while n < 64 * 8 {
        let (files, ranks) = leaps[n % 8];
        if let Some(to) = Square::index_const(n / 8).try_offset(files, ranks) {
            reach[n / 8].0 |= to.bitboard().0;
        }
        n += 1;
    }
    Leaper { name, leaps, reach }
}

static LEAPERS: [Leaper; 6] = [
    leaper("knight", 1, 2),
    leaper("camel", 1, 3),
    leaper("giraffe", 1, 4),
    leaper("zebra", 2, 3),
    leaper("dabbaba", 0, 2),
    leaper("alfil", 2, 2),
];

/// The queen's slides, and which leaps besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Movement {
    Queen,
    Amazon,
    LongLeapers,
    AllLeapers,
}

impl Movement {
    #[inline(always)]
    pub(super) fn leapers(self) -> &'static [Leaper] {
        &LEAPERS[..[0, 1, 4, 6][self as usize]]
    }

    /// The squares that the Adversary attacks from `square`, blockers included.
    #[inline]
    pub fn reach(self, square: Square, occupied: BitBoard) -> BitBoard {
        attacks::queen(square, occupied) | self.leaps_from(square)
    }

    /// Where one leap leads from any of `squares`.
    #[inline(always)]
    pub(super) fn leaps(self, squares: BitBoard) -> BitBoard {
        if self == Self::Queen {
            return BitBoard::EMPTY;
        }
        squares.iter().fold(BitBoard::EMPTY, |leaps, square| leaps | self.leaps_from(square))
    }

    #[inline(always)]
    fn leaps_from(self, square: Square) -> BitBoard {
        self.leapers().iter().fold(BitBoard::EMPTY, |leaps, it| leaps | it.reach[square as usize])
    }
}
