//! Opens and shuts a player's reveal overlay.

use oddboard::chess::Color;

use super::Table;
use crate::platform;

/// A touch shorter than this was a tap by someone who does not know to hold.
const TAP_MS: u64 = 200;

/// What a person did to a reveal button.
#[derive(Clone, Copy, PartialEq)]
pub enum Peek {
    Touch,
    Lift,
    /// The browser took the touch away.
    Interrupt,
    /// By mouse, keyboard or screen reader.
    Toggle,
}

#[derive(Default)]
pub(super) struct Overlay {
    pub owner: Option<Color>,
    /// Whether it stays open only while a finger is down.
    pub is_held: bool,
    opened_at: u64,
}

impl Overlay {
    pub fn shut(&mut self) {
        *self = Self::default();
    }
}

impl Table {
    pub(super) fn peek(&mut self, color: Color, peek: Peek) {
        let latches = self.presenter().overlay_latches(&self.moment(), color);
        let overlay = &mut self.pending.overlay;
        let is_open = overlay.owner == Some(color);
        match peek {
            Peek::Touch | Peek::Toggle if !is_open => {
                *overlay = Overlay {
                    owner: Some(color),
                    is_held: peek == Peek::Touch && !latches,
                    opened_at: platform::now(),
                };
            }
            Peek::Lift if !overlay.is_held => {}
            Peek::Lift if is_open && platform::now() < overlay.opened_at + TAP_MS => {
                overlay.shut();
                self.notify("Keep your finger on the button to look.", false);
            }
            _ if is_open => overlay.shut(),
            _ => {}
        }
    }
}
