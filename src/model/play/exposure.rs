//! What is in focus, and so whose secrets the shared screen shows.

use crate::chess::Color;
use crate::model::presenter::Viewpoint;
use crate::referee::Referee;

#[derive(Clone, Copy)]
pub struct Exposure {
    focus: Focus,
    /// Whose secrets the replay of a finished game shows.
    chosen: Viewpoint,
    /// Whether a replay shows what is still to come.
    has_spoilers: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Live,
    /// After this many actions.
    Review(usize),
}

impl Default for Exposure {
    fn default() -> Self {
        Self::new(None, Viewpoint::All, true)
    }
}

impl Exposure {
    /// `replay` is the ply at which to start one.
    pub fn new(replay: Option<usize>, chosen: Viewpoint, has_spoilers: bool) -> Self {
        Self { focus: replay.map_or(Focus::Live, Focus::Review), chosen, has_spoilers }
    }

    /// The ply under review, if one is.
    pub fn reviewed(&self) -> Option<usize> {
        match self.focus {
            Focus::Live => None,
            Focus::Review(ply) => Some(ply),
        }
    }

    pub fn chosen(&self) -> Viewpoint {
        self.chosen
    }

    pub fn has_spoilers(&self) -> bool {
        self.has_spoilers
    }

    /// `own` is the colour of a player who is alone, and wants to see their secrets.
    pub fn viewpoint(&self, game: &Referee, own: Option<Color>) -> Viewpoint {
        match self.focus {
            _ if game.result().is_none() => own.map_or(Viewpoint::Table, Viewpoint::Player),
            Focus::Live => Viewpoint::All,
            Focus::Review(_) if self.chosen == Viewpoint::All && !self.has_spoilers => {
                Viewpoint::Table
            }
            Focus::Review(_) => self.chosen,
        }
    }

    /// The last ply of a running game is the present.
    pub(super) fn review(&mut self, game: &Referee, ply: usize) {
        let is_present = ply >= game.plies() && game.result().is_none();
        self.focus = if is_present { Focus::Live } else { Focus::Review(ply.min(game.plies())) };
    }

    pub(super) fn return_to_present(&mut self) {
        self.focus = Focus::Live;
    }

    pub(super) fn choose(&mut self, viewpoint: Viewpoint) {
        self.chosen = viewpoint;
    }

    pub(super) fn set_spoilers(&mut self, has_spoilers: bool) {
        self.has_spoilers = has_spoilers;
    }
}
