//! A player's reveal overlay. At most one is open.

use crate::chess::Color;
use crate::model::Millis;

/// A touch shorter than this was a tap.
const TAP: Millis = 250;

/// What a person did to a reveal button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peek {
    Touch,
    Lift,
    /// The browser took the touch away, or the focus moved on.
    Interrupt,
    /// By mouse, keyboard or screen reader.
    Toggle,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Overlay {
    #[default]
    Shut,
    /// Open while a finger is down.
    Held {
        owner: Color,
        since: Millis,
    },
    Latched(Color),
}

/// The overlay was tapped by someone who does not know to hold it.
pub struct TooBrief;

impl Overlay {
    pub fn owner(self) -> Option<Color> {
        match self {
            Self::Shut => None,
            Self::Held { owner, .. } | Self::Latched(owner) => Some(owner),
        }
    }

    pub fn is_held(self) -> bool {
        matches!(self, Self::Held { .. })
    }

    pub fn shut(&mut self) {
        *self = Self::Shut;
    }

    /// `latches` says whether `color` has a choice to make in it.
    pub fn peek(
        &mut self,
        color: Color,
        peek: Peek,
        latches: bool,
        now: Millis,
    ) -> Option<TooBrief> {
        let is_open = self.owner() == Some(color);
        match (peek, *self) {
            (Peek::Touch, _) if !is_open => *self = Self::Held { owner: color, since: now },
            (Peek::Toggle, _) if !is_open => *self = Self::Latched(color),
            _ if !is_open => {}
            (Peek::Lift, Self::Latched(_)) => {}
            (Peek::Lift, Self::Held { since, .. }) if now < since + TAP => {
                *self = if latches { Self::Latched(color) } else { Self::Shut };
                return (!latches).then_some(TooBrief);
            }
            _ => self.shut(),
        }
        None
    }
}
