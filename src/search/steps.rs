//! The steps of every state on the line being searched, on one stack.

use std::ops::{Index, IndexMut};

use super::exchange::loses_material;
use super::{Score, worth};
use crate::chess::{BitBoard, Move, MoveSet, Position, Role, Square, step};

/// A chance in 255.
pub type Odds = u8;
pub const CERTAIN: Odds = Odds::MAX;

/// An action inside the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchStep {
    pub mv: Move,
    /// Zero for a plain move; a game gives other values its own meanings.
    pub kind: u8,
}

impl SearchStep {
    pub(super) const NONE: Self = Self::without_move(0);

    #[inline(always)]
    pub const fn plain(mv: Move) -> Self {
        Self { mv, kind: 0 }
    }

    pub const fn without_move(kind: u8) -> Self {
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
pub struct ListedStep {
    pub step: SearchStep,
    /// The material that the step wins at once.
    pub gain: i16,
    /// The chance that the side to move has this step at all.
    pub odds: Odds,
    pub(super) priority: i32,
}

#[derive(Default)]
pub struct StepStack(Vec<ListedStep>);

impl StepStack {
    #[inline(always)]
    pub fn push(&mut self, step: SearchStep, gain: Score, odds: Odds) {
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
                    _ => Self::spoils(position, mv),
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

    /// What a move takes or promotes to, a little less for a dearer man so that the cheapest is
    /// tried first.
    #[inline(always)]
    pub fn spoils(position: &Position, mv: Move) -> Score {
        let taken = position.board.at(mv.to).map_or(0, |man| worth(man.role));
        let mover = position.board.at(mv.from).map_or(0, |man| man.role as Score);
        (taken + mv.promotion.map_or(0, worth) - mover).max(0)
    }

    #[inline(always)]
    pub fn end(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub(super) fn truncate(&mut self, end: usize) {
        self.0.truncate(end);
    }

    /// Brings the most promising step from `index` on to `index`. Most states need only their first
    /// few, which makes this cheaper than sorting.
    #[inline(always)]
    pub(super) fn select(&mut self, index: usize) -> ListedStep {
        let rest = &mut self.0[index..];
        let (mut best, mut highest) = (0, i32::MIN);
        for (offset, listed) in rest.iter().enumerate() {
            if listed.priority > highest {
                (best, highest) = (offset, listed.priority);
            }
        }
        rest.swap(0, best);
        rest[0]
    }
}

impl Index<usize> for StepStack {
    type Output = ListedStep;

    #[inline(always)]
    fn index(&self, index: usize) -> &ListedStep {
        &self.0[index]
    }
}

impl IndexMut<usize> for StepStack {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut ListedStep {
        &mut self.0[index]
    }
}
