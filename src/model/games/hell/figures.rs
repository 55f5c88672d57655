//! Stones, statues, converts and the Adversary.

use crate::chess::{Color, Man, Role, role_name};
use crate::hell::PublicState;
use crate::model::scene::{Layer, Look, Paint, Scene, SquareColors};

pub const COLORS: SquareColors = SquareColors { light: "#b9927e", dark: "#80544a" };
pub const ADVERSARY: Look =
    Look::new(Layer::Man, "adversary", Paint::new("#35e06b", "#04210f", "#fff36b"));
const STONE: Look = Look::new(Layer::Man, "stone", Paint::new("#45414b", "#17151a", "#625d69"));
const PLINTH: Look = Look { layer: Layer::Ground, ..STONE };
const BADGE: Paint = Paint::new("#0b5a26", "#fff", "#fff");

fn statue(man: Man) -> Look {
    let paint = match man.color {
        Color::White => Paint::new("#a9a5ae", "#2a272e", "#57535c"),
        Color::Black => Paint::new("#6b6772", "#17151a", "#a9a5ae"),
    };
    Look::new(Layer::Man, role_name(man.role), paint)
}

fn convert(man: Man) -> Look {
    let paint = match man.color {
        Color::White => Paint::new("#d6ffe0", "#0a6b2c", "#0a6b2c"),
        Color::Black => Paint::new("#12351f", "#4bef80", "#4bef80"),
    };
    Look::new(Layer::Man, role_name(man.role), paint)
}

/// A convert's badge and its spoken name. A pawn's points the way that it goes on the screen.
fn badge(man: Man, bottom: Color) -> (Look, &'static str) {
    if man.role != Role::Pawn {
        return (Look::mark("horns", BADGE), "");
    }
    let heading = match man.color {
        Color::White => "heading for rank 8",
        Color::Black => "heading for rank 1",
    };
    (Look::mark(if man.color == bottom { "north" } else { "south" }, BADGE), heading)
}

pub fn men_and_stones(public: &PublicState, bottom: Color) -> Scene {
    let mut scene = Scene::default();
    scene.put_men(public.men());
    scene.put(public.stones - public.statues.occupied(), STONE, "stone");
    scene.put(public.statues.occupied(), PLINTH, "");
    for (square, man) in public.statues.iter() {
        scene.put([square], statue(man), &format!("stone, once a {man}"));
    }
    for (square, man) in public.converts.iter() {
        let (badge, heading) = badge(man, bottom);
        scene.put([square], convert(man), &format!("convert, once a {man}"));
        scene.put([square], badge, heading);
    }
    scene.put(public.adversary, ADVERSARY, "the Adversary");
    scene
}
