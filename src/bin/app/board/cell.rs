//! One square of the board.

use oddboard::chess::Square;
use yew::prelude::*;

use super::scene::{Sprite, place};
use super::{Layer, Props, figure};
use crate::ui;

/// "e4, white pawn, selected"
fn spoken_name(square: Square, stack: &[&Sprite], note: Option<&String>) -> String {
    let man = stack.iter().find(|sprite| sprite.look.layer == Layer::Man);
    let rest = stack.iter().filter(|sprite| sprite.look.layer != Layer::Man).map(|it| &it.name);
    let mut name = format!("{square}, {}", man.map_or("empty", |man| &man.name));
    for part in rest.chain(note).filter(|part| !part.is_empty()) {
        name = name + ", " + part;
    }
    name
}

fn sprite_view(props: &Props, sprite: &Sprite, is_lifted: bool) -> Html {
    let Sprite { square, look, .. } = *sprite;
    let motion = &props.motion;
    let slide = motion.slides.iter().find(|&&(_, to)| to == square);
    let (class, style) = match (look.layer, slide) {
        (Layer::Ghost, _) => ("vanishing", None),
        (Layer::Man, _) if is_lifted => return figure(look, "lifted", None),
        (Layer::Man, _) if motion.arrivals.has(square) => ("arriving", None),
        (Layer::Man, Some(&(from, _))) => {
            let ((x, y), (to_x, to_y)) = (place(from, props.bottom), place(square, props.bottom));
            ("sliding", Some(format!("--from:{}00% {}00%", x - to_x, y - to_y)))
        }
        (Layer::Mark, _) => return figure(look, "mark", None),
        _ => return figure(look, if is_turned(props, sprite) { "turned" } else { "" }, None),
    };
    let turn = if is_turned(props, sprite) { ";rotate:180deg" } else { "" };
    let moving = figure(look, class, Some(style.unwrap_or_default() + turn));
    html! { <span key={motion.stamp}>{ moving }</span> }
}

fn is_turned(props: &Props, sprite: &Sprite) -> bool {
    props.turns_far_men && sprite.look.side() == Some(!props.bottom)
}

pub(super) fn view(props: &Props, square: Square, has_cursor: bool, is_lifted: bool) -> Html {
    let scene = &props.scene;
    let stack = scene.on(square);
    let note = scene.notes.iter().find(|(other, _)| *other == square).map(|(_, note)| note);
    let (column, row) = place(square, props.bottom);
    // Each layer has a list of its own, so that a new mark does not restart a man's animation.
    let layer = |layer| {
        let sprites = stack.iter().filter(|sprite| sprite.look.layer == layer);
        sprites.map(|sprite| sprite_view(props, sprite, is_lifted)).collect::<Html>()
    };
    let layers = [Layer::Ground, Layer::Tint, Layer::Man, Layer::Ghost, Layer::Mark];
    let mut content = Vec::from(layers.map(layer));
    content.push(note.map(|note| ui::text("b", "note", note)).unwrap_or_default());
    let is_dark = (column + row) % 2 == 1;
    let class = [["light", "light pickable"], ["dark", "dark pickable"]];
    // The style sheet draws coordinates, which the square's name already says.
    let file = (props.has_coordinates && row == 7).then(|| square.file().to_string());
    let rank = (props.has_coordinates && column == 0).then(|| square.rank().to_string());
    html! {
        <div role="gridcell" data-square={square.to_string()} data-file={file} data-rank={rank}
            class={class[usize::from(is_dark)][usize::from(scene.pickable.has(square))]}
            aria-label={spoken_name(square, &stack, note)} tabindex={if has_cursor { "0" } else { "-1" }}>
            { content }
        </div>
    }
}
