//! Settings as they are stored: the keys and values of an address.

use serde::{Deserialize, Serialize};

use super::{Change, Settings};
use crate::search::Level;
use crate::store::{Address, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Bit {
    #[serde(rename = "0")]
    Off,
    #[serde(rename = "1")]
    On,
}

impl From<bool> for Bit {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

/// The computer's level, or `human`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(super) struct Player(pub Option<Level>);

impl From<String> for Player {
    fn from(id: String) -> Self {
        Self(Level::from_id(&id))
    }
}

impl From<Player> for String {
    fn from(Player(level): Player) -> Self {
        level.map_or("human", Level::id).into()
    }
}

/// Such as `5+3`, or empty for no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(super) struct Timing(pub Option<TimeControl>);

impl From<String> for Timing {
    fn from(text: String) -> Self {
        Self(TimeControl::read(&text))
    }
}

impl From<Timing> for String {
    fn from(Timing(control): Timing) -> Self {
        control.map(|control| control.to_string()).unwrap_or_default()
    }
}

impl Settings {
    /// A value that makes no sense is left at its default, and costs no other its own.
    pub fn read(stored: &str) -> Self {
        let mut sound = Address::default();
        for (key, value) in Address::read(stored).iter() {
            if Self::of(&Address::default().with(key, value)).is_some() {
                sound = sound.with(key, value);
            }
        }
        Self::of(&sound).unwrap_or_default()
    }

    /// `stored` with one change made. Keys that this release does not know are kept.
    pub fn amend(stored: &str, change: Change) -> String {
        let mut settings = Self::read(stored);
        let before = settings.pairs();
        settings.apply(change);
        let after = settings.pairs();
        let changed = after.iter().filter(|&(key, value)| before.get(key) != Some(value));
        changed
            .fold(Address::read(stored), |address, (key, value)| address.with(key, value))
            .to_string()
    }

    fn of(pairs: &Address) -> Option<Self> {
        serde_urlencoded::from_str(pairs.to_string().trim_start_matches('#')).ok()
    }

    fn pairs(&self) -> Address {
        Address::read(&serde_urlencoded::to_string(self).expect("every setting is a string"))
    }
}
