//! Aids to reading the Adversary, all worked out from public facts.

use crate::chess::{BitBoard, Square};
use crate::hell::{Phase, PublicState};
use crate::model::control::{Control, Icon, Picture};
use crate::model::presenter::{Intent, Moment, Widget};
use crate::model::scene::{Layer, Look, Paint, Scene};
use crate::model::settings::{Change, Settings, Switch};

pub const ALL: [Switch; 4] =
    [Switch::HellAttacks, Switch::HellChecklist, Switch::HellRoom, Switch::HellForecast];

pub const ATTACKED: Look = Look::new(Layer::Tint, "hatch", Paint::plain("none", "#5dff8fa6"));
pub const THREATENED: Look = Look::mark("ring", Paint::plain("none", "#ff4438"));
const IN_ROOM: Look = Look::new(Layer::Tint, "frame", Paint::plain("#59c8ff30", "#59c8ffaa"));
const SEALED: Look = Look::mark("cross", Paint::plain("none", "#ffffffb0"));
/// Not the Adversary's own figure, which would look as if it had been found.
const IMAGINED: Look = Look::mark("frame", Paint::plain("#1c1a1f99", "#5dff8f"));

/// Buttons that also serve as the key to the marks. Only a forecast says anything of a sleeper.
pub fn toggles(settings: &Settings, is_awake: bool) -> Widget {
    let toggle = |label: &str, picture, aid| {
        let is_on = settings.is_on(aid);
        Control::new(label, Intent::Set(Change::Turn(aid, !is_on))).picture(picture).pressed(is_on)
    };
    let forecast = toggle("Forecast", Picture::Icon(Icon::Die), Switch::HellForecast);
    if !is_awake {
        return Widget::Aids(vec![forecast]);
    }
    Widget::Aids(vec![
        toggle("Attacks", Picture::Key(THREATENED), Switch::HellAttacks),
        toggle("Checklist", Picture::Icon(Icon::Yes), Switch::HellChecklist),
        toggle("Room", Picture::Key(IN_ROOM), Switch::HellRoom),
        forecast,
    ])
}

fn show_reach(scene: &mut Scene, public: &PublicState, reach: BitBoard) {
    scene.put(reach - public.occupied(), ATTACKED, "attacked");
    scene.put(reach & public.men().occupied(), THREATENED, "attacked");
}

fn show_room(scene: &mut Scene, public: &PublicState, adversary: Square) {
    let room = public.room(adversary);
    let reach = |from| public.options.movement.reach(from, public.walls());
    let seen = room.iter().fold(room, |seen, from| seen | reach(from));
    let ways_out = seen - public.converts.occupied() - adversary.bitboard();
    scene.put(room, IN_ROOM, "in its room");
    // With no player left, the test for a seal would pass everywhere.
    if public.phase != Phase::KingsLost {
        scene.put(ways_out.iter().filter(|&square| public.is_sealed(square)), SEALED, "sealed");
    }
}

pub fn show(scene: &mut Scene, moment: &Moment, public: &PublicState) {
    let Some(adversary) = public.adversary else { return };
    if moment.is_on(Switch::HellAttacks) {
        show_reach(scene, public, public.adversary_reach() | public.converts_reach());
    }
    if moment.is_on(Switch::HellRoom) || public.phase == Phase::Trapped {
        show_room(scene, public, adversary);
    }
}

/// What the Adversary would attack if it lay under `stone`.
pub fn show_probe(scene: &mut Scene, public: &PublicState, stone: Square) {
    show_reach(scene, public, public.options.movement.reach(stone, public.walls()));
    scene.put([stone], IMAGINED, "if this were the lair");
    scene.notes.push((stone, "Lair?".into()));
}
