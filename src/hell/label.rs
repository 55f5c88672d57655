//! An action's entry in the move list.

use super::{Action, Phase, PublicState};
use crate::chess::Move;
use crate::chess::notation::algebraic;

pub(super) fn of(before: &PublicState, action: Action, after: &PublicState) -> String {
    match action {
        Action::Lair(_) => "Hides".into(),
        Action::Roll(face) => format!("d3: {face}"),
        Action::Stay => "Stays".into(),
        Action::Move(mv) if after.lair != before.lair => of_move(before, mv) + " wakes it",
        Action::Move(mv) => of_move(before, mv),
    }
}

fn of_move(before: &PublicState, mv: Move) -> String {
    let captures = before.occupied().has(mv.to);
    if before.phase == Phase::Players {
        let mut rivals = Vec::new();
        before.for_each_player_move(|rival| rivals.push(rival));
        algebraic(before.men(), mv, captures, &rivals)
    } else if before.adversary != Some(mv.from) {
        format!("Convert {}", algebraic(&before.converts, mv, captures, &[]))
    } else if before.options.converts && before.men().occupied().has(mv.to) {
        format!("Strikes {}", mv.to)
    } else {
        format!("A{}{}", if captures { "x" } else { "" }, mv.to)
    }
}
