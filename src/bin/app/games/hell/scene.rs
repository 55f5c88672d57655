//! Stones, statues, converts and the Adversary.

use oddboard::chess::{BitBoard, Color, Move, Role, role_name};
use oddboard::hell::{Action, Hell, Kill, Phase, PublicState};

use super::aids;
use super::turn::{Preview, Probe};
use crate::board::{Layer, Look, Scene};
use crate::presenter::{Aim, Moment};

pub const ADVERSARY: Look = Look::new(Layer::Man, "adversary", ["#35e06b", "#04210f", "#fff36b"]);
const STONE: Look = Look::new(Layer::Man, "stone", ["#45414b", "#17151a", "#625d69"]);
const PLINTH: Look = Look { layer: Layer::Ground, ..STONE };
const LAIR: Look = Look::new(Layer::Tint, "sigil", ["none", "#5dff8f", "none"]);
const STATUE_PAINT: [[&str; 3]; 2] =
    [["#a9a5ae", "#2a272e", "#57535c"], ["#6b6772", "#17151a", "#a9a5ae"]];
const CONVERT_PAINT: [[&str; 3]; 2] =
    [["#d6ffe0", "#0a6b2c", "#0a6b2c"], ["#12351f", "#4bef80", "#4bef80"]];
const BADGE_PAINT: [&str; 3] = ["#0b5a26", "#fff", "#fff"];

/// The acting seat's moves, apart by whether they take a man of the mover's own colour.
pub fn moves(table: &PublicState, takes_own: bool) -> Vec<Move> {
    let own = if table.phase == Phase::Players {
        table.men().color(table.position.turn)
    } else {
        BitBoard::EMPTY
    };
    let wanted = |offer| match offer {
        Action::Move(mv) if own.has(mv.to) == takes_own => Some(mv),
        _ => None,
    };
    table.offers().into_iter().filter_map(wanted).collect()
}

pub fn men_and_stones(table: &PublicState) -> Scene {
    let mut scene = Scene::default();
    scene.put_men(table.men());
    scene.put(table.stones - table.statues.occupied(), STONE, "stone");
    scene.put(table.statues.occupied(), PLINTH, "");
    for (square, man) in table.statues.iter() {
        let statue = Look::new(Layer::Man, role_name(man.role), STATUE_PAINT[man.color as usize]);
        scene.put(square.bitboard(), statue, &format!("stone, once a {man}"));
    }
    for (square, man) in table.converts.iter() {
        let convert = Look::new(Layer::Man, role_name(man.role), CONVERT_PAINT[man.color as usize]);
        let (badge, heading) = match man.role {
            Role::Pawn => [("north", "heading for rank 8"), ("south", "heading for rank 1")]
                [man.color as usize],
            _ => ("horns", ""),
        };
        scene.put(square.bitboard(), convert, &format!("convert, once a {man}"));
        scene.put(square.bitboard(), Look::new(Layer::Mark, badge, BADGE_PAINT), heading);
    }
    scene.put(table.adversary.into_iter().collect(), ADVERSARY, "the Adversary");
    scene
}

/// A pawn's badge points the way that it goes on the screen.
fn turn_headings(scene: &mut Scene) {
    for sprite in &mut scene.sprites {
        sprite.look.art = match sprite.look.art {
            "north" => "south",
            "south" => "north",
            other => other,
        };
    }
}

pub fn of(moment: &Moment) -> Scene {
    let mut scene = unturned(moment);
    if moment.bottom == Color::Black {
        turn_headings(&mut scene);
    }
    scene
}

fn unturned(moment: &Moment) -> Scene {
    let table = moment.table::<Hell>();
    if let Some(Preview(mv)) = moment.draft() {
        return aids::forecast(&table, mv);
    }
    let mut scene = men_and_stones(&table);
    let sleeping =
        moment.truth::<Hell>().and_then(|truth| truth.lair()).filter(|_| table.lair.is_none());
    scene.put(sleeping.into_iter().collect(), Look { layer: Layer::Mark, ..LAIR }, "the lair");
    scene.put(
        table.lair.filter(|_| table.options.kill == Kill::Lair).into_iter().collect(),
        LAIR,
        "the lair",
    );
    aids::show(&mut scene, moment, &table);
    if !moment.is_live {
        return scene;
    }
    if let Some(aim) = moment.draft::<Aim>() {
        aim.show(&mut scene, &table.position, &moves(&table, true));
        return scene;
    }
    if let Some(Probe(stone)) = moment.draft() {
        aids::show_probe(&mut scene, &table, stone);
    }
    scene.moves = moves(&table, false);
    scene.pickable = match table.phase {
        Phase::Players => table.men().color(table.position.turn),
        _ => table.converts.occupied() | table.adversary.into_iter().collect::<BitBoard>(),
    };
    scene
}
