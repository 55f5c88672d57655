//! What is said about an action: each remark with its topic and its words.

use std::fmt;

use super::Card;
use crate::chess::{Color, Man, Square, color_name};
use crate::referee::{self, Tone, Topic};

const TOWER: Topic = Topic::new("tower", Tone::Plain, "");
const DEAL: Topic = Topic::new("deal", Tone::Plain, "");
const CARD: Topic = Topic::new("card", Tone::Plain, "");
const DRAW: Topic = Topic::new(
    "draw",
    Tone::Notable,
    "Ending a move on your own tower draws a card. One drawn in your turn is usable from your next.",
)
.revealing();
const RESHUFFLE: Topic = Topic::new("reshuffle", Tone::Notable, "");
const RAISE: Topic = Topic::new(
    "raise",
    Tone::Notable,
    "Number cards and diamond faces buy back a captured man, which may move at once.",
);
const ACE: Topic = Topic::new(
    "ace",
    Tone::Notable,
    "An Ace advances a pawn by up to a die's roll, on top of your move.",
);
const ROLL: Topic = Topic::new("roll", Tone::Notable, "").revealing();
const SPADE: Topic =
    Topic::new("spade", Tone::Notable, "A spade face removes an enemy tower for good.");
const HEART: Topic = Topic::new(
    "heart",
    Tone::Notable,
    "A heart face lets you move an enemy man after your own move.",
);
const CLUB: Topic = Topic::new(
    "club",
    Tone::Notable,
    "A club face lets a pawn capture straight ahead, as your move.",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    BuiltTower {
        player: Color,
        square: Square,
    },
    WasDealt(Color),
    Drew(Color),
    /// Which card was dealt or drawn.
    CardIs(Card),
    Reshuffled,
    Raised {
        man: Man,
        square: Square,
        paid: u32,
    },
    PlayedAce {
        player: Color,
        card: Card,
    },
    PlayedClub {
        player: Color,
        card: Card,
    },
    PlayedHeart {
        player: Color,
        card: Card,
    },
    PlayedSpade {
        player: Color,
        card: Card,
        tower: Square,
    },
    Rolled(u8),
    ForcedByHeartOf(Color),
    Skipped(Color),
}

impl referee::Remark for Remark {
    fn topic(&self) -> &'static Topic {
        match self {
            Self::BuiltTower { .. } => &TOWER,
            Self::WasDealt(_) => &DEAL,
            Self::Drew(_) => &DRAW,
            Self::CardIs(_) => &CARD,
            Self::Reshuffled => &RESHUFFLE,
            Self::Raised { .. } => &RAISE,
            Self::PlayedAce { .. } => &ACE,
            Self::PlayedClub { .. } => &CLUB,
            Self::PlayedHeart { .. } => &HEART,
            Self::PlayedSpade { .. } => &SPADE,
            Self::Rolled(_) => &ROLL,
            Self::ForcedByHeartOf(_) | Self::Skipped(_) => &Topic::MOVE,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BuiltTower { player, square } => {
                write!(f, "{} builds a tower on {square}.", color_name(player))
            }
            Self::WasDealt(player) | Self::Drew(player) => {
                write!(f, "{} draws a card.", color_name(player))
            }
            Self::CardIs(card) => write!(f, "It is {}.", card.name()),
            Self::Reshuffled => f.write_str("The discards are shuffled into a new deck."),
            Self::Raised { man, square, paid } => {
                write!(f, "A {man} rises on {square}, for {paid}.")
            }
            Self::PlayedAce { player, card }
            | Self::PlayedClub { player, card }
            | Self::PlayedHeart { player, card } => {
                write!(f, "{} plays {}.", color_name(player), card.name())
            }
            Self::PlayedSpade { player, card, tower } => {
                let (name, card) = (color_name(player), card.name());
                write!(f, "{name} plays {card} and razes the tower on {tower}.")
            }
            Self::Rolled(face) => write!(f, "The die shows {face}."),
            Self::ForcedByHeartOf(player) => write!(f, "{}'s heart forced it.", color_name(player)),
            Self::Skipped(player) => write!(f, "{} skips.", color_name(player)),
        }
    }
}
