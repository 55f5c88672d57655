use super::Seat;
use crate::chess::Color;

/// The side that won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Winner {
    /// White, in a duel.
    White,
    /// Black, in a duel.
    Black,
    /// White and Black together.
    Players,
    /// The side that White and Black oppose together.
    Hell,
}

impl Winner {
    /// `white`, `black`, `players` or `hell`.
    pub fn id(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Players => "players",
            Self::Hell => "hell",
        }
    }

    #[doc(hidden)]
    pub fn of(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }

    #[doc(hidden)]
    pub fn includes(self, seat: Seat) -> bool {
        match self {
            Self::Players => seat.color().is_some(),
            Self::White => seat == Seat::White,
            Self::Black => seat == Seat::Black,
            Self::Hell => seat == Seat::Hell,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Winner>,
    /// The cause as the rules name it, such as `checkmate` or `imposters-dead`.
    pub reason: &'static str,
}
