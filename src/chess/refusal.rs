//! One-line reasons why a move is not allowed.

use super::{Man, Move, Position, Role, attacks, color_name, pawn_pushes, role_name};

/// Why `mv` is none of `offered`, where only its promotion is at fault.
pub fn why_misspelt(mv: Move, offered: &[Move]) -> Option<String> {
    let meant = offered.iter().find(|other| (other.from, other.to) == (mv.from, mv.to))?;
    (!offered.contains(&mv)).then(|| match meant.promotion {
        Some(_) => "a promotion needs its piece: q, r, b or n".into(),
        None => "that move is not a promotion".into(),
    })
}

/// Why `mv` is not a legal chess move.
pub fn why_illegal(position: &Position, mv: Move) -> String {
    let (board, us) = (&position.board, position.turn);
    let Some(man) = board.at(mv.from) else {
        return format!("there is no man on {}", mv.from);
    };
    if man.color != us {
        return format!("the {} on {} is not {}'s", role_name(man.role), mv.from, color_name(us));
    }
    if let Some(cause) = why_misspelt(mv, &position.legal_moves()) {
        return cause;
    }
    if position.is_castling(mv) {
        return "castling needs the right, a clear path, and no check on the way".into();
    }
    let mut reach = attacks::of(man, mv.from, board.occupied());
    if man.role == Role::Pawn {
        let skipped = position.skipped.map(|square| square.bitboard()).unwrap_or_default();
        reach = reach & (board.occupied() | skipped) | pawn_pushes(mv.from, us, board.occupied());
    }
    match board.at(mv.to) {
        _ if !reach.has(mv.to) => {
            format!("the {} on {} cannot reach {}", role_name(man.role), mv.from, mv.to)
        }
        Some(Man { role: Role::King, .. }) => "a king cannot be captured".into(),
        Some(Man { color, role }) if color == us && position.keeps_king_safe(mv) => {
            format!("{}'s own {} is on {}", color_name(us), role_name(role), mv.to)
        }
        _ => format!("{}'s king would be in check", color_name(us)),
    }
}
