//! What a search learns as it goes: the transposition table, and which quiet steps tend to be good.

use super::score::DECIDED;
use super::{CERTAIN, Score, SearchStep, Side, StepKind, StepStack};

pub(super) const MOST_PLIES: usize = 64;
/// Three megabytes.
const MOST_ENTRIES: u64 = 1 << 18;
const HISTORY_LIMIT: i32 = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<K> {
    check: u32,
    pub step: SearchStep<K>,
    score: i16,
    depth: i8,
    bound: Bound,
}

impl<K> Entry<K> {
    /// The remembered score, if it answers a search to `depth` within this window.
    pub fn answer(self, depth: i32, ply: usize, alpha: Score, beta: Score) -> Option<Score> {
        let score = shift_win(self.score.into(), -(ply as Score));
        let settles = match self.bound {
            Bound::AtMost => score <= alpha,
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
        };
        (settles && i32::from(self.depth) >= depth).then_some(score)
    }
}

/// The table counts a win's distance from its own state, the search from the root.
fn shift_win(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}

pub(super) struct SearchMemory<K> {
    entries: Vec<Entry<K>>,
    /// By ply, the last two quiet steps that refuted something.
    killers: [[SearchStep<K>; 2]; MOST_PLIES],
    /// By side, origin and destination.
    history: Vec<i16>,
}

impl<K: StepKind> SearchMemory<K> {
    pub fn for_nodes(nodes: u64) -> Self {
        let empty =
            Entry { check: 0, step: SearchStep::NONE, score: 0, depth: -1, bound: Bound::Exact };
        Self {
            entries: vec![empty; (nodes / 2).clamp(256, MOST_ENTRIES).next_power_of_two() as usize],
            killers: [[SearchStep::NONE; 2]; MOST_PLIES],
            history: vec![0; 2 * 64 * 64],
        }
    }

    fn slot(&self, key: u64) -> usize {
        (key >> 40) as usize & (self.entries.len() - 1)
    }

    pub fn recall(&self, key: u64) -> Option<Entry<K>> {
        let entry = self.entries[self.slot(key)];
        (entry.check == key as u32).then_some(entry)
    }

    pub fn store(
        &mut self,
        key: u64,
        step: SearchStep<K>,
        score: Score,
        bound: Bound,
        depth: i32,
        ply: usize,
    ) {
        let (slot, score) = (self.slot(key), shift_win(score, ply as Score) as i16);
        self.entries[slot] = Entry { check: key as u32, step, score, depth: depth as i8, bound };
    }

    fn history_index(side: Side, step: SearchStep<K>) -> usize {
        (side as usize) << 12 | (step.mv.from as usize) << 6 | step.mv.to as usize
    }

    /// Ranks the steps from `first` on. Those that the side may not have come last.
    pub fn prioritise(
        &self,
        steps: &mut StepStack<K>,
        first: usize,
        hint: SearchStep<K>,
        side: Side,
        ply: usize,
    ) {
        let killers = self.killers[ply];
        for index in first..steps.end() {
            let listed = &mut steps[index];
            listed.priority = match listed.step {
                _ if listed.odds != CERTAIN => -4 * HISTORY_LIMIT + i32::from(listed.gain),
                step if step == hint => 4 * HISTORY_LIMIT,
                _ if listed.gain > 0 => 2 * HISTORY_LIMIT + i32::from(listed.gain),
                step if step == killers[0] => HISTORY_LIMIT + 2,
                step if step == killers[1] => HISTORY_LIMIT + 1,
                step => self.history[Self::history_index(side, step)].into(),
            };
        }
    }

    /// Credits the quiet step at `index` with a refutation, and blames those tried since `first`.
    pub fn credit(
        &mut self,
        steps: &StepStack<K>,
        first: usize,
        index: usize,
        side: Side,
        depth: i32,
        ply: usize,
    ) {
        let step = steps[index].step;
        if self.killers[ply][0] != step {
            self.killers[ply] = [step, self.killers[ply][0]];
        }
        let amount = (32 * depth * depth).min(HISTORY_LIMIT / 8);
        for tried in first..=index {
            let merit = &mut self.history[Self::history_index(side, steps[tried].step)];
            let change = if tried == index { amount } else { -amount };
            *merit += (change - i32::from(*merit) * amount / HISTORY_LIMIT) as i16;
        }
    }
}
