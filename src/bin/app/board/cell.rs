//! One square of the board. As a component it is drawn again only when it changes.

use oddboard::chess::{Color, Square};
use yew::prelude::*;

use super::scene::{Sprite, place};
use super::{Layer, figure};
use crate::ui;

/// How the last action brought a man to this square.
#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    Appearing,
    SlidingFrom(Square),
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    square: Square,
    bottom: Color,
    stack: Vec<Sprite>,
    note: Option<String>,
    entrance: Option<Entrance>,
    /// The motion's stamp, if anything here moves.
    stamp: usize,
    is_pickable: bool,
    is_lifted: bool,
    has_cursor: bool,
    has_coordinates: bool,
    turns_far_men: bool,
}

impl Props {
    pub fn of(board: &super::Props, square: Square, has_cursor: bool, is_lifted: bool) -> Self {
        let super::Props { scene, motion, .. } = board;
        let stack: Vec<_> = scene.on(square).into_iter().cloned().collect();
        let slide = motion
            .slides
            .iter()
            .find(|&&(_, to)| to == square)
            .map(|&(from, _)| Entrance::SlidingFrom(from));
        let entrance = motion.arrivals.has(square).then_some(Entrance::Appearing).or(slide);
        let is_moving = entrance.is_some() || stack.iter().any(|it| it.look.layer == Layer::Ghost);
        Self {
            square,
            bottom: board.bottom,
            stack,
            note: scene
                .notes
                .iter()
                .find(|(other, _)| *other == square)
                .map(|(_, note)| note.clone()),
            entrance,
            stamp: if is_moving { motion.stamp } else { 0 },
            is_pickable: scene.pickable.has(square),
            is_lifted,
            has_cursor,
            has_coordinates: board.has_coordinates,
            turns_far_men: board.turns_far_men,
        }
    }

    /// "e4, white pawn, selected"
    fn spoken_name(&self) -> String {
        let is_man = |sprite: &&Sprite| sprite.look.layer == Layer::Man;
        let man = self.stack.iter().find(is_man);
        let rest = self.stack.iter().filter(|sprite| !is_man(sprite)).map(|sprite| &sprite.name);
        let mut name = format!("{}, {}", self.square, man.map_or("empty", |man| &man.name));
        for part in rest.chain(&self.note).filter(|part| !part.is_empty()) {
            name = name + ", " + part;
        }
        name
    }

    fn sprite(&self, &Sprite { look, .. }: &Sprite) -> Html {
        let is_turned = self.turns_far_men && look.side() == Some(!self.bottom);
        let (class, style) = match (look.layer, self.entrance) {
            (Layer::Ghost, _) => ("vanishing", String::new()),
            (Layer::Man, _) if self.is_lifted => return figure(look, "lifted", None),
            (Layer::Man, Some(Entrance::Appearing)) => ("arriving", String::new()),
            (Layer::Man, Some(Entrance::SlidingFrom(from))) => {
                let ((x, y), (to_x, to_y)) =
                    (place(from, self.bottom), place(self.square, self.bottom));
                ("sliding", format!("--from:{}00% {}00%", x - to_x, y - to_y))
            }
            (Layer::Mark, _) => return figure(look, "mark", None),
            _ => return figure(look, if is_turned { "turned" } else { "" }, None),
        };
        let style = style + if is_turned { ";rotate:180deg" } else { "" };
        html! { <span key={self.stamp}>{ figure(look, class, Some(style)) }</span> }
    }
}

pub(super) struct Cell;

impl Component for Cell {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (square, (column, row)) = (props.square, place(props.square, props.bottom));
        // Each layer has a list of its own, so that a new mark does not restart a man's animation.
        let layer = |layer| {
            let sprites = props.stack.iter().filter(|sprite| sprite.look.layer == layer);
            sprites.map(|sprite| props.sprite(sprite)).collect::<Html>()
        };
        let layers = [Layer::Ground, Layer::Tint, Layer::Man, Layer::Ghost, Layer::Mark];
        let mut content = Vec::from(layers.map(layer));
        content
            .push(props.note.as_ref().map(|note| ui::text("b", "note", note)).unwrap_or_default());
        let is_dark = (column + row) % 2 == 1;
        let class = [["light", "light pickable"], ["dark", "dark pickable"]];
        // The style sheet draws coordinates, which the square's name already says.
        let file = (props.has_coordinates && row == 7).then(|| square.file().to_string());
        let rank = (props.has_coordinates && column == 0).then(|| square.rank().to_string());
        html! {
            <div role="gridcell" data-square={square.to_string()} data-file={file} data-rank={rank}
                class={class[usize::from(is_dark)][usize::from(props.is_pickable)]}
                aria-label={props.spoken_name()} tabindex={if props.has_cursor { "0" } else { "-1" }}>
                { content }
            </div>
        }
    }
}
