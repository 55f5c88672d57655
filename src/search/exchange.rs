//! What a run of captures on one square comes to.

use super::Score;
use crate::chess::{BitBoard, Board, Color, Move, Position, Role, Square};

pub fn worth(role: Role) -> Score {
    match role {
        Role::Pawn => 100,
        Role::Knight => 320,
        Role::Bishop => 330,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 5_000,
    }
}

/// What a move takes or promotes to, a little less for a dearer man so that the cheapest is
/// tried first.
pub fn spoils(position: &Position, mv: Move) -> Score {
    let taken = position.board.at(mv.to).map_or(0, |man| worth(man.role));
    let mover = position.board.at(mv.from).map_or(0, |man| man.role as Score);
    (taken + mv.promotion.map_or(0, worth) - mover).max(0)
}

/// The material that `mv` nets if both sides go on capturing on its square for as long as it pays.
pub fn exchange(board: &Board, mv: Move) -> Score {
    let Some(mover) = board.at(mv.from) else { return 0 };
    let taken = board.at(mv.to).map_or(0, |man| worth(man.role));
    let occupied = board.occupied() - mv.from.bitboard();
    taken - recapture(board, mv.to, occupied, !mover.color, mover.role)
}

/// Whether [`exchange`] is negative, which most captures settle without playing it out.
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
