//! How a table starts.

use oddboard::chess::Color;
use oddboard::referee::Seat;
use oddboard::store::Lineup;

use super::coach::Coach;
use crate::presenter::{Exposed, Presenter, exposing};
use crate::session::Session;

/// Whose secrets the replay of a finished game shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Viewpoint {
    Table,
    Player(Color),
    All,
}

impl Viewpoint {
    pub const CHOICES: [(&str, &str); 4] =
        [("table", "Table"), ("white", "White"), ("black", "Black"), ("all", "All")];
    const ALL: [Self; 4] =
        [Self::Table, Self::Player(Color::White), Self::Player(Color::Black), Self::All];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|viewpoint| viewpoint.id() == id)
    }

    pub fn id(self) -> &'static str {
        Self::CHOICES[Self::ALL.iter().position(|&it| it == self).unwrap_or(0)].0
    }

    pub fn exposed(self) -> Exposed {
        match self {
            Self::Player(color) => exposing(Seat::of(color)),
            _ => Seat::ALL.map(|_| self == Self::All),
        }
    }
}

pub struct Opening {
    pub session: Session,
    /// Whether the game has yet to be saved.
    pub is_new: bool,
    /// The ply at which a replay starts.
    pub replay: Option<usize>,
    pub viewpoint: Viewpoint,
    /// Whether a replay shows what is still to come.
    pub has_spoilers: bool,
    pub is_embed: bool,
    pub coach: Option<Coach>,
}

impl Opening {
    pub fn of(session: Session) -> Self {
        Self {
            session,
            is_new: true,
            replay: None,
            viewpoint: Viewpoint::All,
            has_spoilers: true,
            is_embed: false,
            coach: None,
        }
    }

    /// Lessons are numbered from 1.
    pub fn of_lesson(presenter: &'static dyn Presenter, number: usize) -> Result<Self, String> {
        let about = presenter.about();
        let coach = Coach::new(about, number)
            .ok_or_else(|| format!("{} has lessons 1 to {}.", about.name, about.lessons.len()))?;
        let game = coach.lesson().game(about.id, 0).map_err(|error| error.to_string())?;
        Ok(Self { coach: Some(coach), ..Self::of(Session::new(game, Lineup::default(), None)) })
    }
}
