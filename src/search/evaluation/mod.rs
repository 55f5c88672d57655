//! How good a placement of men is, as in chess.

mod army;
mod squares;
mod weights;

pub use squares::centrality;

use self::army::Army;
use self::squares::count;
use self::weights::Weight;
use super::Score;
use crate::chess::{Board, Color, Role};

/// The sum of the pieces' forces at the start, which falls to nothing as they are traded.
const OPENING: Score = 24;

/// A sum of terms, with all pieces on the board and with none.
#[derive(Clone, Copy, Default)]
struct Tally {
    early: Score,
    late: Score,
}

impl Tally {
    fn add(&mut self, count: impl Into<Score>, (early, late): Weight) {
        let count = count.into();
        self.early += count * Score::from(early);
        self.late += count * Score::from(late);
    }
}

/// The score for `us`, who are to move.
pub fn evaluate(board: &Board, us: Color) -> Score {
    let (Some(king), Some(enemy_king)) = (board.king(us), board.king(!us)) else { return 0 };
    let (mut ours, mut theirs) =
        (Army::survey(board, us, king, enemy_king), Army::survey(board, !us, enemy_king, king));
    ours.add_threats(board, &theirs);
    theirs.add_threats(board, &ours);
    ours.tally.add(1, weights::TEMPO);

    let stage = (force(board, us) + force(board, !us)).min(OPENING);
    let (early, late) =
        (ours.tally.early - theirs.tally.early, ours.tally.late - theirs.tally.late);
    let score = (early * stage + late * (OPENING - stage)) / OPENING;
    let leader = if score > 0 { us } else { !us };
    let cannot_break_through = board.men(leader, Role::Pawn).is_empty()
        && force(board, leader) - force(board, !leader) < 2;
    if cannot_break_through { score / 4 } else { score }
}

fn force(board: &Board, color: Color) -> Score {
    count(board.men(color, Role::Knight) | board.men(color, Role::Bishop))
        + 2 * count(board.men(color, Role::Rook))
        + 4 * count(board.men(color, Role::Queen))
}
