//! Opens and shuts a player's reveal overlay.

use oddboard::chess::Color;

use super::Table;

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
                *overlay = Overlay { owner: Some(color), is_held: peek == Peek::Touch && !latches };
            }
            Peek::Lift if !overlay.is_held => {}
            _ if is_open => overlay.shut(),
            _ => {}
        }
    }
}
