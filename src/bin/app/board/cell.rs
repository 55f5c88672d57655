//! One square of the board. As a component it is drawn again only when it changes.

use oddboard::chess::{Color, Square};
use oddboard::model::scene::{Layer, LiveBoard, Look, Place, SquareContent};
use yew::prelude::*;

use crate::ui::Figure;

/// How the last action brought a man to this square.
#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    Appearing,
    SlidingFrom(Square),
}

#[derive(Properties, PartialEq)]
pub struct CellProps {
    content: SquareContent,
    bottom: Color,
    entrance: Option<Entrance>,
    /// The motion's stamp, if anything here moves.
    stamp: usize,
    is_pickable: bool,
    is_lifted: bool,
    has_cursor: bool,
    has_coordinates: bool,
    turns_far_men: bool,
}

impl CellProps {
    pub fn of(board: &LiveBoard, square: Square, has_cursor: bool, is_lifted: bool) -> Self {
        let LiveBoard { scene, motion, .. } = board;
        let content = scene.content_of(square);
        let slide = motion.slides.iter().find(|&&(_, to)| to == square);
        let slide = slide.map(|&(from, _)| Entrance::SlidingFrom(from));
        let entrance = motion.arrivals.has(square).then_some(Entrance::Appearing).or(slide);
        let has_ghost = content.stack.iter().any(|sprite| sprite.look.layer == Layer::Ghost);
        Self {
            content,
            bottom: board.bottom,
            entrance,
            stamp: if entrance.is_some() || has_ghost { motion.stamp } else { 0 },
            is_pickable: scene.pickable.has(square),
            is_lifted,
            has_cursor,
            has_coordinates: board.has_coordinates,
            turns_far_men: board.turns_far_men,
        }
    }

    fn figure(&self, look: Look) -> Html {
        let turned = (self.turns_far_men && look.side == Some(!self.bottom)).then_some("turned");
        let key = self.stamp;
        match (look.layer, self.entrance) {
            (Layer::Man, _) if self.is_lifted => html! { <Figure {look} class="lifted" /> },
            (Layer::Man, Some(Entrance::Appearing)) => {
                html! { <Figure {key} {look} class={classes!("arriving", turned)} /> }
            }
            (Layer::Man, Some(Entrance::SlidingFrom(from))) => {
                let [from, to] = [from, self.content.square].map(|it| Place::of(it, self.bottom));
                let style =
                    format!("--from:{}00% {}00%", from.column - to.column, from.row - to.row);
                html! { <Figure {key} {look} class={classes!("sliding", turned)} {style} /> }
            }
            (Layer::Ghost, _) => {
                html! { <Figure {key} {look} class={classes!("vanishing", turned)} /> }
            }
            (Layer::Mark, _) => html! { <Figure {look} class="mark" /> },
            _ => html! { <Figure {look} class={classes!(turned)} /> },
        }
    }
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let SquareContent { square, stack, note } = &props.content;
    let place = Place::of(*square, props.bottom);
    // Each layer has a list of its own, so that a new mark does not restart a man's animation.
    let layer = |layer| {
        let looks = stack.iter().map(|sprite| sprite.look).filter(|look| look.layer == layer);
        looks.map(|look| props.figure(look)).collect::<Html>()
    };
    // The style sheet draws coordinates, which the square's name already says.
    let file = (props.has_coordinates && place.row == 7).then(|| square.file().to_string());
    let rank = (props.has_coordinates && place.column == 0).then(|| square.rank().to_string());
    let shade = if place.is_dark() { "dark" } else { "light" };
    html! {
        <div
            role="gridcell"
            class={classes!(shade, props.is_pickable.then_some("pickable"))}
            data-square={square.to_string()}
            data-file={file}
            data-rank={rank}
            aria-label={props.content.spoken_name()}
            tabindex={if props.has_cursor { "0" } else { "-1" }}
        >
            { for Layer::ALL.map(layer) }
            if let Some(note) = note {
                <b class="note">{ note }</b>
            }
        </div>
    }
}
