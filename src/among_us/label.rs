//! An action's entry in the move list.

use super::{Action, MoveKind, PublicState, Report};
use crate::chess::notation::algebraic;
use crate::chess::{Move, Role};

const GUILTY: &str = ": imposter";
const INNOCENT: &str = ": innocent";
const DIES: &str = " dies";
pub(super) const ENDINGS: &[&str] = &[GUILTY, INNOCENT, DIES];

pub(super) fn of(before: &PublicState, action: Action, report: Report) -> String {
    let ending = match action {
        Action::Kick(_) if report.killed_imposter_of.is_some() => GUILTY,
        Action::Kick(_) => INNOCENT,
        _ if report.promotion_failed => DIES,
        _ => "",
    };
    name(before, action) + ending
}

pub(super) fn name(before: &PublicState, action: Action) -> String {
    match action {
        Action::Move(mv) => of_move(before, mv),
        Action::Kick(square) => format!("Kicks {square}"),
        Action::Pick(_) => "Picks".into(),
        Action::Stalemate => "Stalemate".into(),
    }
}

fn of_move(before: &PublicState, mv: Move) -> String {
    let (position, us) = (&before.position, before.turn());
    let mut rivals = Vec::new();
    if !position.board.role(Role::Pawn).has(mv.from) {
        position.legal_sets(before.pawns(us), |set| set.for_each(|rival| rivals.push(rival)));
    }
    let notation = algebraic(&position.board, mv, position.victim(mv).is_some(), &rivals);
    let accusation = if before.kind_of(mv) == MoveKind::Accusation { "Accuses " } else { "" };
    let imposter = if position.board.color(us).has(mv.from) { "" } else { "Imposter " };
    format!("{accusation}{imposter}{notation}")
}
