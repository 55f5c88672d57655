//! How hard a computer player thinks.

use super::Score;
use crate::referee::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    /// The node budget of one action.
    pub fn nodes(self) -> u64 {
        match self {
            Self::Easy => 300,
            Self::Medium => 4_000,
            Self::Hard => 1_500_000,
        }
    }
}

/// When to stop thinking. A first look at every action may overdraw the nodes, by up to a million.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub nodes: u64,
    /// The caller's clock, since the library has none.
    pub out_of_time: Option<&'a dyn Fn() -> bool>,
}

impl Budget<'_> {
    pub fn of_nodes(nodes: u64) -> Self {
        Self { nodes, out_of_time: None }
    }
}

/// About a millisecond of work.
const NODES_BETWEEN_CLOCK_READINGS: u64 = 1024;
/// Ample for a first look, unless so many men can take each other that it would last for minutes.
const MOST_OVERDRAFT: u64 = 1_000_000;

/// One computer player while it chooses one action.
pub struct Thinker<'a> {
    pub level: Level,
    pub rng: Rng,
    /// Whether to play as the game's [`Computer::BASELINE`](super::Computer::BASELINE).
    pub is_baseline: bool,
    budget: Budget<'a>,
    nodes: u64,
    is_late: bool,
}

impl<'a> Thinker<'a> {
    pub fn new(level: Level, seed: u64, budget: Budget<'a>) -> Self {
        Self { level, rng: Rng::new(seed), is_baseline: false, budget, nodes: 0, is_late: false }
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS) {
            self.is_late = self.is_late
                || self.nodes.saturating_sub(self.budget.nodes) >= MOST_OVERDRAFT
                || self.budget.out_of_time.is_some_and(|clock| clock());
        }
    }

    /// Whether even a first look must stop.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    pub fn nodes_left(&self) -> u64 {
        if self.is_late { 0 } else { self.budget.nodes.saturating_sub(self.nodes) }
    }

    /// Whether to choose this action without a thought for the reply, as beginners often do.
    pub(super) fn overlooks_reply(&mut self) -> bool {
        self.level == Level::Easy && self.rng.below(4) == 0
    }

    /// A random liking for an action. It varies every level's games and makes `easy` err.
    pub fn random_bias(&mut self) -> Score {
        let spread = match self.level {
            Level::Easy => 160,
            Level::Medium => 16,
            Level::Hard => 6,
        };
        self.rng.below(spread) as Score
    }
}
