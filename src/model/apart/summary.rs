//! What can be told of a saved seat without replaying its game.

use super::address_of;
use crate::model::games::GameKind;
use crate::model::library::{Library, Storage};
use crate::store::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    YourTurn,
    /// A link waits to be sent.
    Unsent,
    FriendsTurn,
    /// It has ended, and the friend's device has not revealed its secrets.
    Unverified,
    Broken,
    /// It is verified, and the library has it as an ordinary game.
    Filed,
}

impl Standing {
    const ALL: [Self; 6] = [
        Self::YourTurn,
        Self::Unsent,
        Self::FriendsTurn,
        Self::Unverified,
        Self::Broken,
        Self::Filed,
    ];

    /// As it is stored.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::YourTurn => "yours",
            Self::Unsent => "unsent",
            Self::FriendsTurn => "theirs",
            Self::Unverified => "unverified",
            Self::Broken => "broken",
            Self::Filed => "filed",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::YourTurn => "Your turn",
            Self::Unsent => "A link to send",
            Self::FriendsTurn => "Your friend's turn",
            Self::Unverified => "Unverified",
            Self::Broken => "Broken",
            Self::Filed => "Verified",
        }
    }

    pub fn needs_you(self) -> bool {
        matches!(self, Self::YourTurn | Self::Unsent)
    }

    pub fn is_running(self) -> bool {
        self.needs_you() || self == Self::FriendsTurn
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub kind: GameKind,
    pub standing: Standing,
}

impl Summary {
    /// Of a seat's stored text.
    pub fn read(text: &str) -> Option<Self> {
        let fields = Address::read(text.lines().next()?);
        let standing = fields.get("standing")?;
        Some(Self {
            kind: GameKind::from_id(fields.get("game")?).ok()?,
            standing: Standing::ALL.into_iter().find(|it| it.id() == standing)?,
        })
    }
}

/// Home's one line about the running games, and where it leads.
pub fn reminder(library: &Library<impl Storage>) -> Option<(String, Address)> {
    let (mut games, mut waiting, mut last) = (0_usize, 0_usize, None);
    for (id, text) in library.seat_entries() {
        let Some(summary) = Summary::read(&text).filter(|it| it.standing.is_running()) else {
            continue;
        };
        games += 1;
        waiting += usize::from(summary.standing.needs_you());
        last = Some((summary, id));
    }
    let (Summary { kind, standing }, id) = last?;
    Some(if games == 1 {
        (format!("{}: {}", standing.words(), kind.about().name), address_of(&id))
    } else {
        let words = match waiting {
            0 => format!("Waiting in {games} games with friends"),
            _ => format!("Your turn in {waiting} of {games} games with friends"),
        };
        (words, Address::default().with("library", ""))
    })
}
