//! How one lesson, puzzle or game has gone. It is stored like an address: `v=1&hints=2&end=won`.

use strum::{EnumString, IntoStaticStr};

use crate::store::Address;

const VERSION: (&str, &str) = ("v", "1");
const END: &str = "end";

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    /// Of a lesson, a puzzle, or a game that does not count.
    Done,
    Won,
    Drawn,
    Lost,
}

/// What is counted on the way to an [`End`].
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tally {
    Starts,
    Moves,
    Misses,
    Hints,
    Reveals,
    Takebacks,
}

/// Keys that this release does not know are kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry(Address);

impl Default for Entry {
    fn default() -> Self {
        Self(Address::default().with(VERSION.0, VERSION.1))
    }
}

impl Entry {
    /// `None` if it is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Self> {
        let entry = Self(Address::read(text));
        let is_sound = |(key, value): (&str, &str)| match key {
            END => value.parse::<End>().is_ok(),
            _ if key.parse::<Tally>().is_ok() => value.parse::<u32>().is_ok(),
            _ => !value.is_empty(),
        };
        (entry.label(VERSION.0) == Some(VERSION.1) && entry.0.iter().all(is_sound)).then_some(entry)
    }

    pub fn write(&self) -> String {
        self.0.to_string().split_off(1)
    }

    pub fn end(&self) -> Option<End> {
        self.label(END)?.parse().ok()
    }

    pub fn count(&self, tally: Tally) -> u32 {
        self.label(tally.into()).and_then(|digits| digits.parse().ok()).unwrap_or(0)
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.0.get(key)
    }

    pub fn ended(self, end: End) -> Self {
        self.with_label(END, end.into())
    }

    pub fn with_count(self, tally: Tally, count: u32) -> Self {
        self.with_label(tally.into(), &count.to_string())
    }

    pub fn with_one_more(self, tally: Tally) -> Self {
        let count = self.count(tally).saturating_add(1);
        self.with_count(tally, count)
    }

    pub fn with_label(self, key: &str, value: &str) -> Self {
        Self(self.0.with(key, value))
    }

    /// Two copies as one. An end stands, this one's first; until then each count is the higher.
    pub fn merged(self, other: Self) -> Self {
        match (self.end(), other.end()) {
            (Some(End::Done), Some(End::Won | End::Drawn | End::Lost)) => other,
            (Some(_), _) => self,
            (None, Some(_)) => other,
            (None, None) => {
                let tallies = other.0.iter().filter_map(|(key, _)| key.parse().ok());
                tallies.fold(self, |entry, tally| match other.count(tally) {
                    higher if higher > entry.count(tally) => entry.with_count(tally, higher),
                    _ => entry,
                })
            }
        }
    }
}
