//! How a table starts.

use super::{Exposure, Mode};
use crate::model::equipment::Tabletop;
use crate::model::session::Session;
use crate::store::Clock;

#[derive(Clone)]
pub struct Opening {
    pub session: Session,
    /// The time left, in a game that is resumed.
    pub clock: Option<Clock>,
    pub mode: Mode,
    pub exposure: Exposure,
}

impl Opening {
    pub fn new(session: Session, mode: Mode) -> Self {
        Self { session, clock: None, mode, exposure: Exposure::default() }
    }

    /// A blog's reader has neither dice nor a board at hand.
    pub fn needs_an_attendant(&self) -> bool {
        !self.mode.is_embedded() && Tabletop::of(&self.session.game).has_anything_real()
    }
}

/// What a table needs to know of the browser that it is in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    /// The app's own address, without a fragment.
    pub home_url: String,
    pub is_touch: bool,
    pub can_go_full_screen: bool,
}
