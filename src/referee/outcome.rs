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
        ["white", "black", "players", "hell"][self as usize]
    }

    #[doc(hidden)]
    pub fn of(color: Color) -> Self {
        [Self::White, Self::Black][color as usize]
    }

    #[doc(hidden)]
    pub fn includes(self, seat: super::Seat) -> bool {
        match self {
            Self::Players => seat.color().is_some(),
            _ => self.id() == seat.id(),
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
