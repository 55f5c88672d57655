//! The game with converts, where Hell chooses too and alpha-beta serves both sides.

use super::prospects::{count, prospects};
use super::{after, discourtesy};
use crate::chess::{Color, Move, Role, attacks, king_steps};
use crate::hell::{Action, Phase, Table};
use crate::search::{
    CERTAIN, Choice, Mind, Node, Scope, Score, Search, Step, Steps, WIN, centrality, hash, worth,
};

const STAY: u8 = 1;

pub(super) fn choose(table: &Table, mind: &mut Mind) -> Option<Action> {
    let choice = |action| {
        let mut choice = Choice::certain(action, after(table, action));
        if table.side() {
            choice.bias = -discourtesy(table, action);
        }
        choice
    };
    Search::new(mind, Vec::new())
        .choose(table.side(), table.offers().into_iter().map(choice).collect())
}

/// What Hell has, and how closely it presses the kings.
fn siege(table: &Table) -> Score {
    let mut score = 0;
    for role in Role::ALL {
        score += count(table.converts.role(role)) * worth(role).min(500) / 8;
    }
    let hunters = table.occupied() - table.men().occupied() - table.stones;
    for king in table.men().role(Role::King) {
        let refuges = attacks::king(king) - table.adversary_reach() - table.men().occupied();
        score -= 4 * count(refuges) + 4 * centrality(king);
        for hunter in hunters {
            score += 7 - Score::from(king_steps(hunter, king));
        }
    }
    score
}

impl Node for Table {
    /// Whether the players are to move; once the game is over, they are.
    #[inline(always)]
    fn side(&self) -> bool {
        !matches!(self.phase, Phase::Adversary(_))
    }

    fn key(&self) -> u64 {
        let ([a, b, c, d], [e, f, g, h]) = (self.men().words(), self.converts.words());
        let square = self.adversary.map_or(64, |square| square as u8);
        let turn = u8::from(self.position.turn == Color::White);
        let rest = [square, turn, self.moves_before_adversary, self.is_digging.into()];
        hash(&[a, b, c, d, e, f, g, h, self.stones.0, u32::from_le_bytes(rest).into()])
    }

    fn reversible_steps(&self) -> usize {
        0
    }

    #[inline(always)]
    fn ending(&self) -> Option<Score> {
        self.outcome().map(|_| if self.phase == Phase::KingsLost { -WIN } else { WIN })
    }

    fn score_when_stuck(&self) -> Score {
        self.evaluate()
    }

    /// The players are pressed when the Adversary has a king in sight, and Hell when it could be
    /// killed where it stands.
    fn is_pressed(&self) -> bool {
        if self.side() {
            !self.adversary_reach().is_disjoint(self.men().role(Role::King))
        } else {
            self.can_kill(self.position.turn)
        }
    }

    fn evaluate(&self) -> Score {
        let score = prospects(self) - siege(self);
        if self.side() { score } else { -score }
    }

    fn list(&self, scope: Scope, steps: &mut Steps) {
        let (prey, first) = (if self.side() { &self.converts } else { self.men() }, steps.end());
        let mut push = |mv: Move| {
            let mut gain = 0;
            if prey.occupied().has(mv.to) || self.adversary == Some(mv.to) {
                gain = worth(prey.at(mv.to).map_or(Role::King, |man| man.role)) / 3;
            }
            if gain > 0 || scope == Scope::All {
                steps.push(Step::plain(mv), gain, CERTAIN);
            }
        };
        if self.side() {
            return self.for_each_player_move(push);
        }
        for action in self.offers() {
            if let Action::Move(mv) = action {
                push(mv);
            }
        }
        if steps.end() == first && scope == Scope::All {
            steps.push(Step::without_move(STAY), 0, CERTAIN);
        }
    }

    #[inline(always)]
    fn play(&mut self, step: Step) {
        self.make(if step.kind == STAY { Action::Stay } else { Action::Move(step.mv) }, None);
    }

    fn passed(&self) -> Option<Self> {
        None
    }
}
