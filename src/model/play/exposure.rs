//! What is in focus, and so whose secrets the shared screen shows.

use crate::chess::Color;
use crate::model::presenter::Viewpoint;
use crate::referee::Referee;
use crate::store::Address;

#[derive(Clone, Copy, PartialEq)]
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
        Self { focus: Focus::Live, chosen: Viewpoint::All, has_spoilers: true }
    }
}

impl Exposure {
    /// What an address asks to be shown of `game`.
    pub fn read(address: &Address, game: &Referee) -> Self {
        let usual = if address.is_on("embed") { Viewpoint::Table } else { Viewpoint::All };
        let mut exposure = Self {
            focus: Focus::Live,
            chosen: address.get("view").and_then(Viewpoint::from_id).unwrap_or(usual),
            has_spoilers: !matches!(address.get("spoilers"), Some("0" | "false")),
        };
        if address.is_on("replay") {
            exposure.review(game, address.get("ply").and_then(|it| it.parse().ok()).unwrap_or(0));
        }
        exposure
    }

    /// `address` with the keys that [`Self::read`] takes.
    pub(super) fn write(&self, address: Address) -> Address {
        let Some(ply) = self.reviewed() else { return address };
        address
            .with("replay", "1")
            .with("ply", &ply.to_string())
            .with("view", self.chosen.id())
            .with("spoilers", if self.has_spoilers { "1" } else { "0" })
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
