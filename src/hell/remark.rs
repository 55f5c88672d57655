//! What is said about an action: each remark with its topic and its words.

use std::fmt;

use super::{Account, Mood, Reason};
use crate::chess::{Color, Man, Move, Played, Square, color_name, role_name};
use crate::referee::{self, SharedRemark, Tone, Topic, write_move};

const HIDING: Topic = Topic::new("hiding", Tone::Plain, "");
const DIG: Topic = Topic::new("dig", Tone::Plain, "").revealing();
/// A computer partner often opens so, which looks like a fault until it is explained.
const CLEARING: Topic = Topic::new(
    "clearing",
    Tone::Plain,
    "A player may take any man of the team but a king. That opens a line without waking the Adversary.",
);
const WAKING: Topic = Topic::new(
    "waking",
    Tone::Dramatic,
    "The man that lands on the lair is lost. The partner moves, and then the Adversary.",
)
.revealing();
const HUNT: Topic = Topic::new(
    "hunt",
    Tone::Notable,
    "Of the men that it dares to take, it prefers the undefended, then the most valuable, then the nearest.",
)
.revealing();
const WANDERING: Topic = Topic::new(
    "wandering",
    Tone::Notable,
    "When it takes no man it wanders by chance, but never where the next player could kill it.",
)
.revealing();
/// Where a player commands Hell, the rule of wandering does not apply.
const HALT: Topic = Topic { rule: "", ..WANDERING };
const TEMPER: Topic =
    Topic::new("temper", Tone::Notable, "On the d3, 1 only wanders, 2 hunts as usual and 3 stays.")
        .revealing();
const DIGGING: Topic = Topic::new(
    "digging",
    Tone::Dramatic,
    "In a room of nine squares or fewer with no man that it dares to take, it starts to eat stones, for good.",
);
const PETRIFACTION: Topic = Topic::new(
    "petrifaction",
    Tone::Dramatic,
    "A player who loses the king is out. Any survivor makes every move from then on.",
);
const CONVERSION: Topic = Topic::new(
    "conversion",
    Tone::Notable,
    "A struck man joins Hell where it stands, and the Adversary stays where it is.",
);
const VICTORY: Topic = Topic::new("victory", Tone::Dramatic, "");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Hid,
    DugNothing,
    TookTeamMate(Move, Played),
    Woke {
        lair: Square,
        devoured: Man,
    },
    /// The face of the d3.
    Rolled(u8),
    AdversaryMoved(Move),
    Because(Account),
    /// Its commander had no allowed move.
    Halted(Square),
    ConvertMoved(Move, Played),
    TookConvert(Move, Played),
    Converted {
        victim: Man,
        square: Square,
    },
    Petrified(Color),
    StartedDigging(Square),
    Slain(Square),
    Trapped(Square),
}

impl referee::Remark for Remark {
    fn topic(&self) -> &'static Topic {
        match self {
            Self::Hid => &HIDING,
            Self::DugNothing => &DIG,
            Self::TookTeamMate(..) => &CLEARING,
            Self::Woke { .. } => &WAKING,
            Self::Rolled(_) => &TEMPER,
            Self::AdversaryMoved(_) | Self::ConvertMoved(..) | Self::TookConvert(..) => {
                &Topic::MOVE
            }
            Self::Because(account) => match account.reason {
                Reason::Took { .. } => &HUNT,
                Reason::ToldToStay => &TEMPER,
                _ => &WANDERING,
            },
            Self::Halted(_) => &HALT,
            Self::Converted { .. } => &CONVERSION,
            Self::Petrified(_) => &PETRIFACTION,
            Self::StartedDigging(_) => &DIGGING,
            Self::Slain(_) | Self::Trapped(_) => &VICTORY,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hid => f.write_str("The Adversary sleeps under one of the stones."),
            Self::DugNothing => f.write_str("Nothing under that stone."),
            Self::TookTeamMate(mv, played) => SharedRemark::Moved { mv, played }.fmt(f),
            Self::Woke { lair, devoured } => {
                write!(f, "The Adversary wakes on {lair} and devours the {devoured}!")
            }
            Self::Rolled(face) => {
                let mood = match Mood::of_face(face) {
                    Mood::Wander => "it may only wander",
                    Mood::Hunt => "it hunts as usual",
                    Mood::Stay => "it stays put",
                };
                write!(f, "Rolled {face}: {mood}.")
            }
            Self::AdversaryMoved(mv) => {
                write!(f, "The Adversary goes from {} to {}.", mv.from, mv.to)
            }
            Self::Because(ref account) => account.fmt(f),
            Self::Halted(square) => write!(f, "Stayed on {square}: Hell had no allowed move."),
            Self::ConvertMoved(mv, played) => {
                let victim = played.captured.map(|(_, man)| format!("the {man}"));
                write_move(f, "Hell's", mv, played, victim)
            }
            Self::TookConvert(mv, played) => {
                let victim =
                    played.captured.map(|(_, man)| format!("Hell's {}", role_name(man.role)));
                write_move(f, color_name(played.man.color), mv, played, victim)
            }
            Self::Converted { victim, square } => {
                write!(f, "Struck the {victim} on {square}: it now serves Hell.")
            }
            Self::Petrified(player) => {
                write!(f, "{}'s king is lost. The army turns to stone.", color_name(player))
            }
            Self::StartedDigging(square) => write!(f, "Contained on {square}: it starts to dig."),
            Self::Slain(square) => write!(f, "The Adversary is slain on {square}!"),
            Self::Trapped(square) => {
                write!(f, "The Adversary is trapped on {square}, with no way out!")
            }
        }
    }
}
