use super::{Audience, Event, Remark, SharedRemark};
use crate::chess::{Move, Played};

/// An event, and who may know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AddressedEvent {
    pub audience: Audience,
    pub event: Event,
}

/// Collects the events of one action.
#[derive(Clone, Debug, Default)]
pub struct Story {
    pub label: String,
    pub(super) events: Vec<AddressedEvent>,
}

impl Story {
    pub fn show(&mut self, event: Event) {
        self.events.push(AddressedEvent { audience: Audience::Everyone, event });
    }

    pub fn say(&mut self, remark: impl Remark) {
        self.tell(Audience::Everyone, remark);
    }

    pub fn tell(&mut self, audience: Audience, remark: impl Remark) {
        let event = Event::Said { topic: remark.topic(), text: remark.to_string() };
        self.events.push(AddressedEvent { audience, event });
    }

    /// Shows a chess move and remarks on it.
    pub fn chess_move(&mut self, mv: Move, played: Played) {
        self.show_move(mv, played);
        self.say(SharedRemark::Moved { mv, played });
    }

    pub fn show_move(&mut self, mv: Move, played: Played) {
        if let Some((square, man)) = played.captured {
            self.show(Event::Removed { square, man: Some(man) });
        }
        self.show(Event::Moved { from: mv.from, to: mv.to });
        if let Some((from, to)) = played.rook {
            self.show(Event::Moved { from, to });
        }
    }

    /// Marks the label as a check, and announces it with `remark`.
    pub fn check(&mut self, remark: impl Remark) {
        self.label.push('+');
        self.say(remark);
    }
}
