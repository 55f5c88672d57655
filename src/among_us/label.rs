//! An action's entry in the move list.

use super::{Action, MoveKind, PublicState, Report};
use crate::chess::notation::algebraic;
use crate::chess::{Move, Played, Role};

pub(super) fn of(before: &PublicState, action: Action, report: Report) -> String {
    match (action, report.played) {
        (Action::Move(mv), Some(played)) => of_move(before, mv, played, report),
        (Action::Kick(square), _) => {
            let was_imposter = report.killed_imposter_of.is_some();
            format!("Kicks {square}: {}", if was_imposter { "imposter" } else { "innocent" })
        }
        (Action::Pick(_), _) => "Picks".into(),
        _ => "Stalemate".into(),
    }
}

fn of_move(before: &PublicState, mv: Move, played: Played, report: Report) -> String {
    let (position, us) = (&before.position, before.turn());
    let mut rivals = Vec::new();
    if played.man.role != Role::Pawn {
        position.legal_sets(before.pawns(us), |set| set.for_each(|rival| rivals.push(rival)));
    }
    let notation = algebraic(&position.board, mv, played.captured.is_some(), &rivals);
    let accusation = if before.kind_of(mv) == MoveKind::Accusation { "Accuses " } else { "" };
    let imposter = if played.man.color != us { "Imposter " } else { "" };
    let death = if report.promotion_failed { " dies" } else { "" };
    format!("{accusation}{imposter}{notation}{death}")
}
