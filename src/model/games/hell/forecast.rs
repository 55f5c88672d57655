//! What may follow a player's move, before it is made.

use super::aids::{self, ATTACKED, THREATENED};
use super::figures::men_and_stones;
use crate::chess::{Color, Move, Role};
use crate::hell::{Action, Phase, PublicState};
use crate::model::scene::{Arrow, Scene};
use crate::model::words::percent;

/// The state after `mv`, if no lair lies under it.
fn after(public: &PublicState, mv: Move) -> PublicState {
    let mut after = *public;
    after.make(Action::Move(mv), None);
    after
}

pub fn exists(public: &PublicState, mv: Move) -> bool {
    match public.adversary {
        None => public.stones.has(mv.to),
        Some(_) => !after(public, mv).forecast().is_empty(),
    }
}

/// The board after `mv`, with the odds of the Adversary's answer.
pub fn scene(public: &PublicState, mv: Move, bottom: Color) -> Scene {
    let mut after = after(public, mv);
    let is_asleep = public.adversary.is_none();
    if is_asleep {
        after.position.board.take(mv.to);
    }
    let mut scene = Scene { is_imagined: true, ..men_and_stones(&after, bottom) };
    scene.arrows.push(Arrow::advice(mv));
    if is_asleep {
        aids::show_probe(&mut scene, &after, mv.to);
    }
    for (square, odds) in after.forecast() {
        let mark = if after.men().occupied().has(square) { THREATENED } else { ATTACKED };
        scene.put([square], mark, "");
        scene.notes.push((square, percent(odds)));
    }
    scene
}

/// The same in words.
pub fn words(public: &PublicState, mv: Move) -> String {
    if public.adversary.is_none() {
        let odds = percent(1.0 / f64::from(public.stones.len()));
        return format!(
            "This stone is the lair at odds of {odds}. The marks show what it would then attack."
        );
    }
    let after = after(public, mv);
    let forecast = after.forecast();
    let prey = forecast.iter().filter_map(|&(square, odds)| {
        Some(format!("the {} on {square} ({})", after.men().at(square)?, percent(odds)))
    });
    match (prey.collect::<Vec<_>>().join(" or "), &forecast[..]) {
        (prey, _) if !prey.is_empty() => format!("It will take {prey}."),
        (_, &[(square, _)]) if Some(square) == after.adversary => {
            "It will have to stay where it is.".into()
        }
        _ => "It will take no man. The odds of each square are on the board.".into(),
    }
}

/// Why `mv` puts a king in danger, if it does.
pub fn king_warning(public: &PublicState, mv: Move) -> Option<String> {
    let after = after(public, mv);
    let kings = after.men().role(Role::King);
    if public.adversary.is_none() {
        let digs = kings.has(mv.to) && public.stones.has(mv.to);
        return digs.then(|| {
            "If this stone is the lair, the king is lost and his army turns to stone.".into()
        });
    }
    let by_dice = after.forecast().into_iter().map(|(square, _)| square);
    let offers = if after.phase == Phase::Players { Vec::new() } else { after.offers() };
    let by_choice = offers.into_iter().filter_map(|offer| match offer {
        Action::Move(mv) => Some(mv.to),
        _ => None,
    });
    let king = by_dice.chain(by_choice).find(|&square| kings.has(square))?;
    Some(format!("After this move, Hell can take the {} on {king}.", after.men().at(king)?))
}
