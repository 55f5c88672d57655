use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chess::Move;
use crate::referee::Concession;
use crate::{among_us, hell, kingdom};

/// An action of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    AmongUs(among_us::Action),
    Hell(hell::Action),
    Kingdom(kingdom::Action),
    Concession(Concession),
}

impl Action {
    /// The move on the board that it makes, if it is one.
    pub fn chess_move(self) -> Option<Move> {
        match self {
            Self::AmongUs(among_us::Action::Move(mv))
            | Self::Hell(hell::Action::Move(mv))
            | Self::Kingdom(kingdom::Action::Move(mv) | kingdom::Action::Club(mv)) => Some(mv),
            _ => None,
        }
    }

    /// The offer that it takes up, which leaves a payment open.
    pub fn as_offer(self) -> Self {
        match self {
            Self::Kingdom(kingdom::Action::Raise { role, square, .. }) => {
                kingdom::Action::Raise { role, square, payment: kingdom::Cards::NONE }.into()
            }
            _ => self,
        }
    }
}

impl From<among_us::Action> for Action {
    fn from(action: among_us::Action) -> Self {
        Self::AmongUs(action)
    }
}

impl From<hell::Action> for Action {
    fn from(action: hell::Action) -> Self {
        Self::Hell(action)
    }
}

impl From<kingdom::Action> for Action {
    fn from(action: kingdom::Action) -> Self {
        Self::Kingdom(action)
    }
}

impl From<Concession> for Action {
    fn from(action: Concession) -> Self {
        Self::Concession(action)
    }
}

/// Writes its token.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AmongUs(action) => action.fmt(f),
            Self::Hell(action) => action.fmt(f),
            Self::Kingdom(action) => action.fmt(f),
            Self::Concession(concession) => concession.fmt(f),
        }
    }
}
