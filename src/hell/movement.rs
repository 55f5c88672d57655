//! How the Adversary gets about.

use serde::{Deserialize, Serialize};

use crate::chess::{BitBoard, Square, attacks};

/// A step in files and ranks.
pub(super) type Offset = (i8, i8);

/// North is Black's side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

/// A kind of leap, by the fairy piece that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    Knight,
    Camel,
    Giraffe,
    Zebra,
    Dabbaba,
    Alfil,
}

/// The slides in the order of the d8's faces: clockwise from north.
pub(super) const COMPASS: [(Offset, Direction); 8] = [
    ((0, 1), Direction::North),
    ((1, 1), Direction::NorthEast),
    ((1, 0), Direction::East),
    ((1, -1), Direction::SouthEast),
    ((0, -1), Direction::South),
    ((-1, -1), Direction::SouthWest),
    ((-1, 0), Direction::West),
    ((-1, 1), Direction::NorthWest),
];

pub(super) struct Leaper {
    pub kind: Leap,
    /// In the order of the d8's faces: clockwise from north-north-west. A leaper with four
    /// directions has each of them twice.
    pub leaps: [Offset; 8],
    pub reach: [BitBoard; 64],
}

const fn leaper(kind: Leap, short: i8, long: i8) -> Leaper {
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
    Leaper { kind, leaps, reach }
}

static LEAPERS: [Leaper; 6] = [
    leaper(Leap::Knight, 1, 2),
    leaper(Leap::Camel, 1, 3),
    leaper(Leap::Giraffe, 1, 4),
    leaper(Leap::Zebra, 2, 3),
    leaper(Leap::Dabbaba, 0, 2),
    leaper(Leap::Alfil, 2, 2),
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
    pub(super) fn leapers(self) -> &'static [Leaper] {
        match self {
            Self::Queen => &[],
            Self::Amazon => &LEAPERS[..1],
            Self::LongLeapers => &LEAPERS[..4],
            Self::AllLeapers => &LEAPERS,
        }
    }

    /// The squares that the Adversary attacks from `square`, blockers included.
    pub fn reach(self, square: Square, occupied: BitBoard) -> BitBoard {
        attacks::queen(square, occupied) | self.leaps_from(square)
    }

    /// Where one leap leads from any of `squares`.
    pub(super) fn leaps(self, squares: BitBoard) -> BitBoard {
        if self == Self::Queen {
            return BitBoard::EMPTY;
        }
        squares.iter().fold(BitBoard::EMPTY, |leaps, square| leaps | self.leaps_from(square))
    }

    fn leaps_from(self, square: Square) -> BitBoard {
        self.leapers().iter().fold(BitBoard::EMPTY, |leaps, it| leaps | it.reach[square as usize])
    }
}
