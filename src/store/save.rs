//! The envelope in which a game is stored: a version line, `key value` lines, a blank line, and the
//! record.

use std::fmt;

use super::{Clock, TimeControl};
use crate::chess::ByColor;
use crate::referee::{Seat, excerpt};
use crate::search::Level;

const HEADING: &str = "oddboard-save";
const VERSION: u32 = 1;

/// Why a text is not a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is not an Oddboard save")]
    NotASave,
    #[error("it was saved by a newer release of Oddboard")]
    Newer,
    #[error("its \"{}\" line is damaged", excerpt(.key))]
    DamagedLine { key: String },
    /// One that does not begin with a word, and so may begin with the seed or an action.
    #[error("its line {number} is damaged")]
    GarbledLine { number: usize },
    #[error("it lacks its id or its seed")]
    Incomplete,
}

impl SaveError {
    fn of_line(number: usize, key: &str) -> Self {
        if !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase()) {
            Self::DamagedLine { key: key.into() }
        } else {
            Self::GarbledLine { number }
        }
    }
}

/// Which seats the computer takes, and at what level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    white: Option<Level>,
    black: Option<Level>,
    hell: Option<Level>,
}

impl Lineup {
    pub fn computer(&self, seat: Seat) -> Option<Level> {
        match seat {
            Seat::White => self.white,
            Seat::Black => self.black,
            Seat::Hell => self.hell,
        }
    }

    pub fn set(&mut self, seat: Seat, computer: Option<Level>) {
        match seat {
            Seat::White => self.white = computer,
            Seat::Black => self.black = computer,
            Seat::Hell => self.hell = computer,
        }
    }

    /// `human`, or the computer's level.
    pub fn id(&self, seat: Seat) -> &'static str {
        self.computer(seat).map_or("human", Level::id)
    }

    /// Seats the player that `id` names, if it names one.
    pub fn set_by_id(&mut self, seat: Seat, id: &str) -> Option<()> {
        let computer = if id == "human" { None } else { Some(Level::from_id(id)?) };
        self.set(seat, computer);
        Some(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub id: String,
    /// Rises with every write.
    pub revision: u64,
    /// Milliseconds since 1970.
    pub updated: u64,
    /// Decides every card and roll. It leaves the device only in an exported library.
    pub seed: u64,
    pub lineup: Lineup,
    /// Stored as it stood when it last started or stopped, and read back stopped.
    pub clock: Option<Clock>,
    /// Half-points from earlier games of the series: White's and Black's, or the team's and Hell's.
    pub score: [u32; 2],
    pub record: String,
}

impl Save {
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let (header, record) = text.split_once("\n\n").unwrap_or((text, ""));
        let mut lines = header.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
        match lines.next().map(|(heading, version)| (heading, version.parse::<u32>())) {
            Some((HEADING, Ok(VERSION))) => {}
            Some((HEADING, Ok(2..))) => return Err(SaveError::Newer),
            _ => return Err(SaveError::NotASave),
        }
        let mut save = Self { record: record.into(), ..Self::default() };
        let mut has_seed = false;
        for (number, (key, value)) in (2..).zip(lines) {
            has_seed |= key == "seed";
            save.read_field(key, value).ok_or_else(|| SaveError::of_line(number, key))?;
        }
        if save.id.is_empty() || !has_seed {
            return Err(SaveError::Incomplete);
        }
        Ok(save)
    }

    fn read_field(&mut self, key: &str, value: &str) -> Option<()> {
        match (key, &value.split(' ').collect::<Vec<_>>()[..]) {
            ("id", [id]) => self.id = (*id).into(),
            ("revision", [number]) => self.revision = number.parse().ok()?,
            ("updated", [number]) => self.updated = number.parse().ok()?,
            ("seed", [number]) => self.seed = number.parse().ok()?,
            ("score", [first, second]) => self.score = [first.parse().ok()?, second.parse().ok()?],
            ("seats", ids @ [_, _, _]) => {
                Seat::ALL
                    .into_iter()
                    .zip(ids)
                    .try_for_each(|(seat, id)| self.lineup.set_by_id(seat, id))?;
            }
            ("clock", [control, white, black]) => {
                let banked = ByColor([white.parse().ok()?, black.parse().ok()?]);
                self.clock =
                    Some(Clock { control: TimeControl::read(control)?, banked, running: None });
            }
            _ => return None,
        }
        Some(())
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, revision, updated, seed, lineup, score: [first, second], .. } = self;
        writeln!(
            f,
            "{HEADING} {VERSION}\nid {id}\nrevision {revision}\nupdated {updated}\nseed {seed}"
        )?;
        writeln!(
            f,
            "seats {}\nscore {first} {second}",
            Seat::ALL.map(|seat| lineup.id(seat)).join(" ")
        )?;
        if let Some(Clock { control, banked: ByColor([white, black]), .. }) = self.clock {
            writeln!(f, "clock {control} {white} {black}")?;
        }
        write!(f, "\n{}", self.record)
    }
}
