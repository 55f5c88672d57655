use std::fmt;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::chess::{Move, Square, packed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Lair(#[serde(with = "packed")] Square),
    /// A move by a player, a convert or the Adversary, or the Adversary's strike.
    Move(#[serde(with = "packed")] Move),
    Roll(u8),
    Stay,
}

impl Action {
    /// Reads every kind of token but a move, for which it returns `None`.
    pub(super) fn read_keyword(token: &str) -> Option<Result<Self, Refusal>> {
        match token.to_ascii_lowercase().split_once(':') {
            Some(("lair", square)) => {
                Some(square.parse().map(Self::Lair).map_err(|_| Refusal::MalformedLair))
            }
            Some(("roll", face)) => {
                Some(face.parse().map(Self::Roll).map_err(|_| Refusal::MalformedRoll))
            }
            _ => token.eq_ignore_ascii_case("stay").then_some(Ok(Self::Stay)),
        }
    }
}

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lair(square) => write!(f, "lair:{square}"),
            Self::Move(mv) => mv.fmt(f),
            Self::Roll(face) => write!(f, "roll:{face}"),
            Self::Stay => f.write_str("stay"),
        }
    }
}
