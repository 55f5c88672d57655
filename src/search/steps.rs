//! The steps of every state on the line being searched, on one stack.

use std::ops::{Index, IndexMut};

use super::exchange::loses_material;
use super::{Score, spoils};
use crate::chess::{BitBoard, Move, MoveSet, Position, Role, Square, step};

/// A chance in 255.
pub type Odds = u8;
pub const CERTAIN: Odds = Odds::MAX;

/// A game's own kinds of step.
pub trait StepKind: Copy + Eq {
    /// An ordinary move.
    const PLAIN: Self;
}

/// For a game that has only ordinary moves.
impl StepKind for () {
    const PLAIN: Self = ();
}

/// An action inside the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchStep<K> {
    pub mv: Move,
    pub kind: K,
}

impl<K: StepKind> SearchStep<K> {
    pub(super) const NONE: Self = Self::without_move(K::PLAIN);

    pub const fn plain(mv: Move) -> Self {
        Self { mv, kind: K::PLAIN }
    }

    pub const fn without_move(kind: K) -> Self {
        Self { mv: step(Square::A1, Square::A1), kind }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    /// Only the steps that win material.
    Gaining,
}

#[derive(Clone, Copy)]
pub struct ListedStep<K> {
    pub step: SearchStep<K>,
    /// The material that the step wins at once.
    pub gain: i16,
    /// The chance that the side to move has this step at all.
    pub odds: Odds,
    pub(super) priority: i32,
}

pub struct StepStack<K>(Vec<ListedStep<K>>);

impl<K> Default for StepStack<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: StepKind> StepStack<K> {
    pub fn push(&mut self, step: SearchStep<K>, gain: Score, odds: Odds) {
        self.0.push(ListedStep { step, gain: gain as i16, odds, priority: 0 });
    }

    /// Lists the ordinary chess moves. A capture that loses the exchange counts as quiet.
    pub fn push_chess_moves(&mut self, position: &Position, scope: Scope) {
        let board = &position.board;
        position.legal_sets(BitBoard::EMPTY, |set| {
            let gaining = set.to & (board.occupied() | set.promotes_on);
            MoveSet { to: gaining, ..set }.for_each(|mv| {
                let gain = match mv.promotion {
                    Some(Role::Rook | Role::Bishop | Role::Knight) => 0,
                    _ if loses_material(board, mv) => 0,
                    _ => spoils(position, mv),
                };
                if gain > 0 || scope == Scope::All {
                    self.push(SearchStep::plain(mv), gain, CERTAIN);
                }
            });
            if scope == Scope::All {
                for to in set.to - gaining {
                    self.push(SearchStep::plain(step(set.from, to)), 0, CERTAIN);
                }
            }
        });
    }

    pub fn end(&self) -> usize {
        self.0.len()
    }

    pub(super) fn truncate(&mut self, end: usize) {
        self.0.truncate(end);
    }

    /// Brings the most promising step from `index` on to `index`. Most states need only their first
    /// few, which makes this cheaper than sorting.
    pub(super) fn select(&mut self, index: usize) -> ListedStep<K> {
        let rest = &mut self.0[index..];
        let (mut best, mut highest) = (0, i32::MIN);
        for (offset, listed) in rest.iter().enumerate() {
            if listed.priority > highest {
                best = offset;
                highest = listed.priority;
            }
        }
        rest.swap(0, best);
        rest[0]
    }
}

impl<K> Index<usize> for StepStack<K> {
    type Output = ListedStep<K>;

    fn index(&self, index: usize) -> &ListedStep<K> {
        &self.0[index]
    }
}

impl<K> IndexMut<usize> for StepStack<K> {
    fn index_mut(&mut self, index: usize) -> &mut ListedStep<K> {
        &mut self.0[index]
    }
}
