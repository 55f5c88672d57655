//! What a device waits for, and why a message has to travel.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    You,
    /// This device's computer is to act for Hell.
    Computer,
    Friend(Matter),
    Nothing,
}

/// What a message is about. One that holds several matters is known by the first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matter {
    Invitation,
    Turn,
    Reveal,
    Roll,
    Cards,
    Check,
    Verdict,
    Notice,
}

impl Matter {
    /// Why this device is waiting.
    pub fn awaited(self) -> &'static str {
        match self {
            Self::Invitation => "Waiting for your friend to answer the invitation.",
            Self::Turn => "Waiting for your friend's move.",
            Self::Reveal => "Waiting for your friend's secrets, so that the game can be checked.",
            Self::Roll => "The die is rolled by both devices. Waiting for your friend's half.",
            Self::Cards => "Cards are dealt by both devices. Waiting for your friend's reply.",
            Self::Check => "Only your friend's device knows whether you are in check.",
            Self::Verdict => "Only your friend's device knows whether that pawn was an imposter.",
            Self::Notice => "Waiting for your friend.",
        }
    }

    /// What the answer to a turn will bring, where the turn has no outcome without it.
    pub fn reply(self) -> Option<&'static str> {
        match self {
            Self::Roll => Some("Their reply rolls the die, and then your turn goes on."),
            Self::Cards => Some("This carries your turn. What you draw comes with their reply."),
            Self::Verdict => Some("This carries your turn. The verdict comes with their reply."),
            _ => None,
        }
    }

    /// Why this device has something to send.
    pub fn sent(self) -> &'static str {
        match self {
            Self::Invitation => "This invites your friend to the game.",
            Self::Turn => "This carries your turn.",
            Self::Reveal => "This shows your secrets, so that your friend can check the game.",
            Self::Roll => "This carries no move, only your half of the roll.",
            Self::Cards => "This carries no move, only your half of the deal.",
            Self::Check => "This carries no move, only whether your friend is in check.",
            Self::Verdict => "This carries no move, only whether that pawn was an imposter.",
            Self::Notice => "This carries no move, only your news.",
        }
    }
}
