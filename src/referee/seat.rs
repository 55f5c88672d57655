use serde::{Deserialize, Serialize};

use crate::chess::Color;

/// A place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Seat {
    /// The player of the white men.
    White,
    /// The player of the black men.
    Black,
    /// The third player, who opposes the other two in a team game.
    Hell,
}

impl Seat {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::White, Self::Black, Self::Hell];

    /// The name in records: `white`, `black` or `hell`.
    pub fn id(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Hell => "hell",
        }
    }

    #[doc(hidden)]
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.id() == id)
    }

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::White => "White",
            Self::Black => "Black",
            Self::Hell => "Hell",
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
    pub fn color(self) -> Option<Color> {
        match self {
            Self::White => Some(Color::White),
            Self::Black => Some(Color::Black),
            Self::Hell => None,
        }
    }
}

/// Whoever makes an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actor {
    /// A player.
    Seat(Seat),
    /// The dice or the deck.
    Chance,
}

impl Actor {
    /// A seat's id, or `chance`.
    pub fn id(self) -> &'static str {
        self.seat().map_or("chance", Seat::id)
    }

    /// The seat, unless this is chance.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Chance => None,
        }
    }

    #[doc(hidden)]
    pub fn of(color: Color) -> Self {
        Self::Seat(Seat::of(color))
    }
}

/// Whose knowledge a view is limited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// What everyone knows.
    Table,
    /// That, and one seat's own secrets.
    Seat(Seat),
}
