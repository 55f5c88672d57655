//! Aids to reading the Adversary, all worked out from the table.

use oddboard::chess::{BitBoard, Move, Role, Square};
use oddboard::hell::{Action, Phase, PublicState};
use yew::Html;

use super::scene::{ADVERSARY, men_and_stones};
use crate::board::{Arrow, Layer, Look, Scene, figure};
use crate::presenter::Moment;
use crate::settings::{Settings, Switch};
use crate::ui::{Button, group};

pub const ATTACKS: Switch = Switch::new("hell-attacks", "Show what it attacks", true);
pub const CHECKLIST: Switch = Switch::new("hell-checklist", "Show the kill checklist", true);
pub const ROOM: Switch = Switch::new("hell-room", "Show its room and sealed squares", false);
pub const FORECAST: Switch =
    Switch::new("hell-forecast", "Forecast each move before I make it", false);
pub const ALL: [Switch; 4] = [ATTACKS, CHECKLIST, ROOM, FORECAST];

pub const ATTACKED: Look = Look::new(Layer::Tint, "hatch", ["none", "#5dff8fa6", "none"]);
const THREATENED: Look = Look::new(Layer::Mark, "ring", ["none", "#ff4438", "none"]);
const IN_ROOM: Look = Look::new(Layer::Tint, "frame", ["#59c8ff30", "#59c8ffaa", "none"]);
const SEALED: Look = Look::new(Layer::Mark, "cross", ["none", "#ffffffb0", "none"]);

/// Buttons that also serve as the key to the marks.
pub fn toggles(settings: &Settings) -> Html {
    let key = |look| figure(look, "key", None);
    let toggles = vec![
        settings.toggle(Button::new("Attacks", "").picture(key(THREATENED)), ATTACKS),
        settings.toggle(Button::new("Checklist", "yes"), CHECKLIST),
        settings.toggle(Button::new("Room", "").picture(key(IN_ROOM)), ROOM),
        settings.toggle(Button::new("Forecast", "die"), FORECAST),
    ];
    group("div", "aids", toggles)
}

fn show_reach(scene: &mut Scene, table: &PublicState, reach: BitBoard) {
    scene.put(reach - table.walls(), ATTACKED, "attacked");
    scene.put(reach & table.men().occupied(), THREATENED, "attacked");
}

pub fn show(scene: &mut Scene, moment: &Moment, table: &PublicState) {
    let Some(adversary) = table.adversary else { return };
    if moment.is_on(ATTACKS) {
        show_reach(scene, table, table.adversary_reach());
    }
    if moment.is_on(ROOM) || table.phase == Phase::Trapped {
        let room = table.room(adversary);
        let seen = room
            .iter()
            .fold(room, |seen, from| seen | table.options.movement.reach(from, table.walls()));
        scene.put(room, IN_ROOM, "in its room");
        let sealed = (seen - table.converts.occupied() - adversary.bitboard())
            .iter()
            .filter(|&it| table.is_sealed(it));
        scene.put(sealed.collect(), SEALED, "sealed");
    }
}

/// What the Adversary would attack if it lay under `stone`.
pub fn show_probe(scene: &mut Scene, table: &PublicState, stone: Square) {
    show_reach(scene, table, table.options.movement.reach(stone, table.walls()));
    let ghost =
        Look { layer: Layer::Mark, paint: ["#35e06b99", "#04210f99", "#fff36b"], ..ADVERSARY };
    scene.put(stone.bitboard(), ghost, "if this were the lair");
}

/// The table after `mv`, if no lair lies under it.
pub fn after(table: &PublicState, mv: Move) -> PublicState {
    let mut after = *table;
    after.make(Action::Move(mv), None);
    after
}

pub fn percent(odds: f64) -> String {
    let tenths = (odds * 1000.0 + 0.5) as u32;
    match tenths % 10 {
        0 => format!("{}%", tenths / 10),
        tenth => format!("{}.{tenth}%", tenths / 10),
    }
}

/// The board after `mv`, with the odds of the Adversary's answer.
pub fn forecast(table: &PublicState, mv: Move) -> Scene {
    let mut after = after(table, mv);
    if table.adversary.is_none() {
        after.position.board.take(mv.to);
    }
    let mut scene = Scene { is_imagined: true, ..men_and_stones(&after) };
    scene.arrows.push(Arrow::advice(mv));
    if table.adversary.is_none() {
        show_probe(&mut scene, &after, mv.to);
    }
    for (square, odds) in after.forecast() {
        scene.put(
            square.bitboard(),
            if after.men().occupied().has(square) { THREATENED } else { ATTACKED },
            "",
        );
        scene.notes.push((square, percent(odds)));
    }
    scene
}

/// The same in words.
pub fn forecast_words(table: &PublicState, mv: Move) -> String {
    if table.adversary.is_none() {
        let odds = percent(1.0 / f64::from(table.stones.len()));
        return format!(
            "This stone is the lair at odds of {odds}. The marks show what it would then attack."
        );
    }
    let after = after(table, mv);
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
pub fn king_warning(table: &PublicState, mv: Move) -> Option<String> {
    let after = after(table, mv);
    let kings = after.men().role(Role::King);
    if table.adversary.is_none() {
        let digs = kings.has(mv.to) && table.stones.has(mv.to);
        return digs.then(|| {
            "If this stone is the lair, the king is lost and his army turns to stone.".into()
        });
    }
    let by_dice = after.forecast().into_iter().map(|(square, _)| square);
    let offers = if after.phase == Phase::Players { Vec::new() } else { after.offers() };
    let by_choice = offers
        .into_iter()
        .filter_map(|offer| if let Action::Move(mv) = offer { Some(mv.to) } else { None });
    let king = by_dice.chain(by_choice).find(|&square| kings.has(square))?;
    Some(format!("After this move, Hell can take the {} on {king}.", after.men().at(king)?))
}
