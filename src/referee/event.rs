//! What happened and why. Animation, sound, the move list and speech all read these.

use super::{Actor, Seat, Tone, Topic, Viewer};
use crate::chess::{Man, Square};

/// Who may know something while the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Only(Seat),
    Nobody,
}

impl Audience {
    pub fn includes(self, viewer: Viewer) -> bool {
        match self {
            Self::Everyone => true,
            Self::Only(seat) => viewer == Viewer::Seat(seat),
            Self::Nobody => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        from: Square,
        to: Square,
    },
    /// A man, or with `None` something else, left the board.
    Removed {
        square: Square,
        man: Option<Man>,
    },
    Appeared {
        square: Square,
    },
    /// An attack that moves nothing on the recorded board.
    Struck {
        from: Square,
        to: Square,
    },
    Rolled {
        sides: u8,
        face: u8,
    },
    Said {
        topic: &'static Topic,
        text: String,
    },
}

/// One action as a viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub actor: Actor,
    /// Short public notation for the move list.
    pub label: String,
    /// The record's token, unless it is a secret from this viewer.
    pub token: Option<String>,
    pub events: Vec<Event>,
}

impl Step {
    pub fn remarks(&self) -> impl Iterator<Item = (&'static Topic, &str)> {
        self.events.iter().filter_map(|event| match event {
            Event::Said { topic, text } => Some((*topic, text.as_str())),
            _ => None,
        })
    }

    /// Its remarks of at least that tone, as one text.
    pub fn words(&self, least: Tone) -> String {
        let remarks = self.remarks().filter(|(topic, _)| topic.tone >= least);
        remarks.map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }
}
