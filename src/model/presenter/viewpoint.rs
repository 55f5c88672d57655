use crate::chess::{Color, color_name};
use crate::referee::{Seat, Viewer};

/// Whose secrets are on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Viewpoint {
    /// Nobody's.
    Table,
    Player(Color),
    All,
}

impl Viewpoint {
    pub const CHOICES: [Self; 4] =
        [Self::Table, Self::Player(Color::White), Self::Player(Color::Black), Self::All];

    /// What `seat` knows. Hell has no secret of its own.
    pub fn of(seat: Seat) -> Self {
        seat.color().map_or(Self::Table, Self::Player)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::CHOICES.into_iter().find(|viewpoint| viewpoint.id() == id)
    }

    /// Its value in an address.
    pub fn id(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Player(color) => Seat::of(color).id(),
            Self::All => "all",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Table => "None",
            Self::Player(color) => color_name(color),
            Self::All => "All",
        }
    }

    pub fn shows(self, color: Color) -> bool {
        self == Self::All || self == Self::Player(color)
    }

    /// Whose private remarks are told. They say "you", so they need a single listener.
    pub fn viewer(self) -> Viewer {
        match self {
            Self::Player(color) => Viewer::Seat(Seat::of(color)),
            Self::Table | Self::All => Viewer::Table,
        }
    }
}
