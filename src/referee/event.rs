//! What happened and why. Animation, sound, the move list and speech all read these.

use super::{Actor, Seat, Viewer};
use crate::chess::{Man, Move, Played, Square, role_name};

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

/// How much attention a remark deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// It only puts into words what the board shows.
    Plain,
    /// It adds something that the board does not show.
    Notable,
    /// It changes the game.
    Dramatic,
}

/// A kind of remark.
#[derive(Debug, PartialEq, Eq)]
pub struct Topic {
    pub id: &'static str,
    pub tone: Tone,
    /// Whether players learn something from it that a takeback cannot make them forget.
    pub reveals: bool,
    /// The rule behind it in one line, or nothing where any chess player knows it.
    pub rule: &'static str,
}

impl Topic {
    pub const MOVE: Self = Self::new("move", Tone::Plain, "");
    pub const CHECK: Self = Self::new("check", Tone::Notable, "");
    pub const CONCESSION: Self = Self::new("concession", Tone::Notable, "");

    pub const fn new(id: &'static str, tone: Tone, rule: &'static str) -> Self {
        Self { id, tone, reveals: false, rule }
    }

    pub const fn revealing(self) -> Self {
        Self { reveals: true, ..self }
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

/// An event, and who may know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AddressedEvent {
    pub audience: Audience,
    pub event: Event,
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

    pub fn say(&mut self, topic: &'static Topic, text: impl Into<String>) {
        self.tell(Audience::Everyone, topic, text.into());
    }

    pub fn tell(&mut self, audience: Audience, topic: &'static Topic, text: String) {
        self.events.push(AddressedEvent { audience, event: Event::Said { topic, text } });
    }

    /// Shows a chess move and puts it into words.
    pub fn chess_move(&mut self, mv: Move, played: Played) {
        let mut words = format!("{} {} to {}", played.man, mv.from, mv.to);
        words[..1].make_ascii_uppercase();
        if let Some((square, man)) = played.captured {
            self.show(Event::Removed { square, man: Some(man) });
            words += &format!(", takes the {man}");
        }
        self.show(Event::Moved { from: mv.from, to: mv.to });
        if let Some((from, to)) = played.rook {
            self.show(Event::Moved { from, to });
            words += ", castling";
        }
        if let Some(role) = mv.promotion {
            words += &format!(", promotes to a {}", role_name(role));
        }
        self.say(&Topic::MOVE, words + ".");
    }

    pub fn check(&mut self) {
        self.label.push('+');
        self.say(&Topic::CHECK, "Check.");
    }
}
