use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chess::{ByColor, Color, packed};

/// Minutes each, and seconds added after every turn. Written `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    pub increment: u16,
}

impl TimeControl {
    /// A space may stand for the plus, which is what a URL makes of it.
    pub fn read(text: &str) -> Option<Self> {
        let (minutes, increment) = text.split_once(['+', ' ']).unwrap_or((text, "0"));
        let minutes = minutes.parse().ok().filter(|&minutes| minutes > 0)?;
        Some(Self { minutes, increment: increment.parse().ok()? })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes, self.increment)
    }
}

/// A chess clock kept by timestamps, so that a late timer costs nobody anything. All in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// The time left when the clock last stopped.
    pub(super) banked: ByColor<u64>,
    /// Whose time runs, and since when.
    pub(super) running: Option<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Run {
    #[serde(with = "packed")]
    player: Color,
    since: u64,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, banked: ByColor::both(u64::from(control.minutes) * 60_000), running: None }
    }

    /// Stopped, with White's and Black's time left.
    pub fn with_left(control: TimeControl, left: [u64; 2]) -> Self {
        Self { control, banked: ByColor(left), running: None }
    }

    pub fn running_for(&self) -> Option<Color> {
        self.running.map(|run| run.player)
    }

    pub fn left(&self, player: Color, now: u64) -> u64 {
        let since = self.running.filter(|run| run.player == player).map_or(now, |run| run.since);
        self.banked[player].saturating_sub(now.saturating_sub(since))
    }

    /// Runs `player`'s time from `now` on, or with `None` stops the clock.
    pub fn run(&mut self, player: Option<Color>, now: u64) {
        self.banked = ByColor(Color::ALL.map(|color| self.left(color, now)));
        self.running = player.map(|player| Run { player, since: now });
    }

    /// It leaves a second, so that a takeback never ends a game.
    pub fn revoke_increment(&mut self, player: Color) {
        let banked = self.banked[player];
        self.banked[player] =
            banked.saturating_sub(u64::from(self.control.increment) * 1000).max(banked.min(1000));
    }

    pub fn add_increment(&mut self, player: Color) {
        self.banked[player] =
            self.banked[player].saturating_add(u64::from(self.control.increment) * 1000);
    }
}
