use serde::{Deserialize, Serialize};

use super::Movement;
use crate::chess::{BitBoard, Board, Role, Square, packed};
use crate::referee::{Error, Tags, excerpt};

/// Each option's tag and values, the default first, in the order of the matching enum.
pub const OPTION_TAGS: [(&str, &[&str]); 6] = [
    ("Movement", &["queen", "amazon", "long-leapers", "all-leapers"]),
    ("Kill", &["two-colours", "two-queens", "lair", "no-pawns", "six-lost"]),
    ("Pace", &["every-move", "every-round"]),
    ("Temper", &["ruthless", "cautious", "d3"]),
    ("Ambush", &["allowed", "barred"]),
    ("Converts", &["off", "on"]),
];

/// What must hold before the Adversary can be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kill {
    TwoColours,
    TwoQueens,
    Lair,
    NoPawns,
    SixLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temper {
    Ruthless,
    Cautious,
    D3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub movement: Movement,
    pub kill: Kill,
    /// How many player moves come between two of the Adversary's turns.
    pub pace: u8,
    /// Always ruthless with converts, where a player decides instead.
    pub temper: Temper,
    pub ambush_barred: bool,
    pub converts: bool,
    #[serde(with = "packed")]
    pub removed: BitBoard,
}

impl Options {
    pub fn from_tags(tags: &Tags) -> Result<Self, Error> {
        let [movement, kill, pace, temper, ambush, converts] =
            OPTION_TAGS.map(|(name, values)| tags.choice(name, values));
        let (temper, converts) =
            ([Temper::Ruthless, Temper::Cautious, Temper::D3][temper?], converts? == 1);
        Ok(Self {
            movement: Movement::ALL[movement?],
            kill: [Kill::TwoColours, Kill::TwoQueens, Kill::Lair, Kill::NoPawns, Kill::SixLost]
                [kill?],
            pace: [1, 2][pace?],
            temper: if converts { Temper::Ruthless } else { temper },
            ambush_barred: ambush? == 1,
            converts,
            removed: read_removed(&tags.keyword("Removed").unwrap_or_default())?,
        })
    }
}

fn read_removed(text: &str) -> Result<BitBoard, Error> {
    let read = |word: &str| {
        let cause = match word.parse::<Square>().map(|square| (square, Board::START.at(square))) {
            Err(_) => "is not a square",
            Ok((_, None)) => "holds no man at the start",
            Ok((_, Some(man))) if man.role == Role::King => "holds a king, which must play",
            Ok((square, Some(_))) => return Ok(square),
        };
        Err(Error::tag("Removed", format!("\"{}\" {cause}", excerpt(word))))
    };
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(read).collect()
}
