//! What a run of captures on one square comes to.

use super::Score;
use crate::chess::{BitBoard, Board, Color, Move, Role, Square};

#[inline(always)]
pub fn worth(role: Role) -> Score {
    [100, 320, 330, 500, 950, 5_000][role as usize]
}

/// The material that `mv` nets if both sides go on capturing on its square for as long as it pays.
pub fn exchange(board: &Board, mv: Move) -> Score {
    let Some(mover) = board.at(mv.from) else { return 0 };
    let taken = board.at(mv.to).map_or(0, |man| worth(man.role));
    let occupied = board.occupied() - mv.from.bitboard();
    taken - recapture(board, mv.to, occupied, !mover.color, mover.role)
}

/// Whether [`exchange`] is negative, which most captures settle without playing it out.
#[inline(always)]
pub(super) fn loses_material(board: &Board, mv: Move) -> bool {
    let worth_on = |square| board.at(square).map_or(0, |man| worth(man.role));
    worth_on(mv.from) > worth_on(mv.to) && exchange(board, mv) < 0
}

/// What `side` gains by taking the `target` on `square` with its cheapest man, or by declining.
fn recapture(
    board: &Board,
    square: Square,
    occupied: BitBoard,
    side: Color,
    target: Role,
) -> Score {
    let attackers = board.attackers(square, occupied) & occupied & board.color(side);
    for role in Role::ALL {
        if let Some(from) = (attackers & board.role(role)).next_square() {
            let answer = recapture(board, square, occupied - from.bitboard(), !side, role);
            return (worth(target) - answer).max(0);
        }
    }
    0
}
