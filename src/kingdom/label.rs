//! An action's entry in the move list.

use super::{Action, Phase, PublicState};
use crate::chess::notation::algebraic;
use crate::chess::{Move, Role, role_letter};

/// Empty for a card of the deal, which the list leaves out.
pub(super) fn of(before: &PublicState, action: Action) -> String {
    match action {
        Action::Move(mv) => of_move(before, mv),
        Action::Club(mv) => format!("Club {}", of_move(before, mv)),
        Action::Card(_) if before.phase == Phase::Deal => String::new(),
        Action::Card(_) => "Draws".into(),
        Action::Tower(square) => format!("Tower {square}"),
        Action::Raise { role, square, .. } => format!("Raises {}{square}", role_letter(role)),
        Action::Ace => "Ace".into(),
        Action::Roll(face) => format!("Rolls {face}"),
        Action::Spade(square) => format!("Spade {square}"),
        Action::Heart => "Heart".into(),
        Action::Skip => "Skips".into(),
        Action::Stalemate => "Stalemate".into(),
    }
}

fn of_move(before: &PublicState, mv: Move) -> String {
    let (position, prefix) = match before.phase {
        Phase::HeartMove => (before.borrowed_position(), "Forces "),
        Phase::Advance(_) => (before.position, "Advances "),
        _ => (before.position, ""),
    };
    let is_pawn = position.board.role(Role::Pawn).has(mv.from);
    let rivals = if is_pawn { Vec::new() } else { position.legal_moves() };
    format!("{prefix}{}", algebraic(&position.board, mv, position.victim(mv).is_some(), &rivals))
}
