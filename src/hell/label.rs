//! An action's entry in the move list.

use super::{Action, Phase, PublicState};
use crate::chess::Move;
use crate::chess::notation::algebraic;

const WAKES: &str = " wakes it";
pub(super) const ENDINGS: &[&str] = &[WAKES];

pub(super) fn of(before: &PublicState, action: Action, after: &PublicState) -> String {
    name(before, action) + if after.lair == before.lair { "" } else { WAKES }
}

pub(super) fn name(before: &PublicState, action: Action) -> String {
    match action {
        Action::Lair(_) => "Hides".into(),
        Action::Roll(face) => format!("d3: {face}"),
        Action::Stay => "Stays".into(),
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
        let mut rivals = Vec::new();
        before.for_each_hell_move(&mut |rival| rivals.push(rival));
        format!("Convert {}", algebraic(&before.converts, mv, captures, &rivals))
    } else if before.options.converts && before.men().occupied().has(mv.to) {
        format!("Strikes {}", mv.to)
    } else {
        format!("A{}{}", if captures { "x" } else { "" }, mv.to)
    }
}
