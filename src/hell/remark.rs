//! What is said about an action: each remark with its topic and its words.

use std::fmt;

use super::{Direction, Leap, Mood, Preference, Reason, SlideEnd};
use crate::chess::{Color, Man, Move, Square, color_name};
use crate::referee::{self, Tone, Topic};

const HIDING: Topic = Topic::new("hiding", Tone::Plain, "");
const DIG: Topic = Topic::new("dig", Tone::Plain, "").revealing();
const WAKING: Topic = Topic::new(
    "waking",
    Tone::Dramatic,
    "The man that lands on the lair is lost. The partner moves, and then the Adversary.",
)
.revealing();
const HUNT: Topic = Topic::new(
    "hunt",
    Tone::Notable,
    "It prefers undefended men, then the most valuable, then the nearest.",
)
.revealing();
const WANDERING: Topic = Topic::new(
    "wandering",
    Tone::Notable,
    "With nothing to take, it goes where the dice say, but never where the next player could kill it.",
)
.revealing();
const TEMPER: Topic =
    Topic::new("temper", Tone::Notable, "On the d3, 1 only wanders, 2 hunts as usual and 3 stays.")
        .revealing();
const DIGGING: Topic = Topic::new(
    "digging",
    Tone::Dramatic,
    "In a room of nine squares or fewer with nothing to take, it starts to eat stones, for good.",
);
const PETRIFACTION: Topic = Topic::new(
    "petrifaction",
    Tone::Dramatic,
    "A player who loses the king is out. The survivor makes every move from then on.",
);
const CONVERSION: Topic = Topic::new(
    "conversion",
    Tone::Notable,
    "A struck man joins Hell where it stands, and the Adversary stays where it is.",
);
const VICTORY: Topic = Topic::new("victory", Tone::Dramatic, "");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Hid,
    DugNothing,
    Woke {
        lair: Square,
        devoured: Man,
    },
    /// The face of the d3.
    Rolled(u8),
    AdversaryMoved(Move),
    Because(Reason),
    Converted {
        victim: Man,
        square: Square,
    },
    Petrified(Color),
    StartedDigging,
    Slain,
    Trapped,
}

impl referee::Remark for Remark {
    fn topic(&self) -> &'static Topic {
        match self {
            Self::Hid => &HIDING,
            Self::DugNothing => &DIG,
            Self::Woke { .. } => &WAKING,
            Self::Rolled(_) => &TEMPER,
            Self::AdversaryMoved(_) => &Topic::MOVE,
            Self::Because(Reason::Took { .. }) => &HUNT,
            Self::Because(_) => &WANDERING,
            Self::Converted { .. } => &CONVERSION,
            Self::Petrified(_) => &PETRIFACTION,
            Self::StartedDigging => &DIGGING,
            Self::Slain | Self::Trapped => &VICTORY,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hid => f.write_str("The Adversary sleeps under one of the stones."),
            Self::DugNothing => f.write_str("Nothing under that stone."),
            Self::Woke { lair, devoured } => {
                write!(f, "The Adversary wakes on {lair} and devours the {devoured}!")
            }
            Self::Rolled(face) => {
                let mood = match Mood::of_face(face) {
                    Mood::Wander => "it will only wander",
                    Mood::Hunt => "it hunts as usual",
                    Mood::Stay => "it stays put",
                };
                write!(f, "Rolled {face}: {mood}.")
            }
            Self::AdversaryMoved(mv) => {
                write!(f, "The Adversary goes from {} to {}.", mv.from, mv.to)
            }
            Self::Because(reason) => reason.fmt(f),
            Self::Converted { victim, square } => {
                write!(f, "Struck the {victim} on {square}: it now serves Hell.")
            }
            Self::Petrified(player) => {
                write!(f, "{}'s king is lost. The army turns to stone.", color_name(player))
            }
            Self::StartedDigging => f.write_str("Contained: it starts to dig."),
            Self::Slain => f.write_str("The Adversary is slain!"),
            Self::Trapped => f.write_str("The Adversary is trapped: every way out is sealed!"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ToldToStay => f.write_str("Stayed: the die said so."),
            Self::NoSafeMove => f.write_str("Stayed: it has no safe move."),
            Self::Took { victim, is_undefended, preference } => {
                let defence = if is_undefended { "undefended" } else { "defended" };
                let edge = match preference {
                    Some(Preference::MostValuable) => ", and the most valuable",
                    Some(Preference::Nearest) => ", and the nearest",
                    Some(Preference::ByLot) => ", and chosen by lot",
                    None if is_undefended => "",
                    None => ", but all that it could take",
                };
                write!(f, "Took the {victim}: {defence}{edge}.")
            }
            Self::OnlySafeSquare(to) => write!(f, "Went to {to}: its only safe square."),
            Self::DrewLots { to, safe_squares } => {
                write!(f, "Went to {to}: one of {safe_squares} safe squares, by lot.")
            }
            Self::Slid { direction, distance, end, .. } => {
                write!(f, "Slid {} ", direction_name(direction))?;
                match end {
                    SlideEnd::AteStone => f.write_str("and ate a stone."),
                    SlideEnd::Wall => f.write_str("until the wall."),
                    SlideEnd::Blocked => f.write_str("until it was blocked."),
                    SlideEnd::RolledDistance if distance == 1 => f.write_str("1 square."),
                    SlideEnd::RolledDistance => write!(f, "{distance} squares."),
                }
            }
            Self::Leapt { kind, to, .. } => {
                write!(f, "Leapt to {to} as the {}.", leaper_name(kind))
            }
        }
    }
}

fn direction_name(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "north",
        Direction::NorthEast => "north-east",
        Direction::East => "east",
        Direction::SouthEast => "south-east",
        Direction::South => "south",
        Direction::SouthWest => "south-west",
        Direction::West => "west",
        Direction::NorthWest => "north-west",
    }
}

fn leaper_name(kind: Leap) -> &'static str {
    match kind {
        Leap::Knight => "knight",
        Leap::Camel => "camel",
        Leap::Giraffe => "giraffe",
        Leap::Zebra => "zebra",
        Leap::Dabbaba => "dabbaba",
        Leap::Alfil => "alfil",
    }
}
