//! The board. It knows no rules: it is told a [`Scene`] and reports each [`Gesture`].

mod cell;
mod input;
mod picture;
mod scene;
mod selection;

use oddboard::chess::{BitBoard, Color, Square};
pub use picture::{Squares, escape, figure, picture, poster};
pub use scene::{Arrow, Layer, Look, Scene, place};
pub use selection::{Choice, Gesture, choose};
use yew::prelude::*;

use cell::Cell;
use input::{Drag, Input};
use scene::square_at;

/// What the last action set in motion.
#[derive(Clone, Default, PartialEq)]
pub struct Motion {
    /// Differs from one action to the next, which restarts the animation.
    pub stamp: usize,
    pub slides: Vec<(Square, Square)>,
    pub arrivals: BitBoard,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub motion: Motion,
    pub bottom: Color,
    pub squares: Squares,
    pub has_coordinates: bool,
    pub turns_far_men: bool,
    pub on_gesture: Callback<Gesture>,
}

pub struct Board {
    grid: NodeRef,
    /// The man that follows the pointer during a drag.
    carried: NodeRef,
    /// The square that the Tab key stops on.
    cursor: Square,
    drag: Option<Drag>,
    /// A drag may be followed by a click, which is no tap.
    ignores_click: bool,
}

impl Component for Board {
    type Message = Input;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let cursor = Square::E2.relative_to(context.props().bottom);
        Self {
            grid: NodeRef::default(),
            carried: NodeRef::default(),
            cursor,
            drag: None,
            ignores_click: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        self.handle(context.props(), input)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let lifted = self.drag.as_ref().filter(|drag| drag.is_lifted).map(|drag| drag.from);
        let row = |row| {
            let squares = (0..8).filter_map(|column| square_at(column, row, props.bottom));
            let cells =
                squares.map(|it| cell::Props::of(props, it, it == self.cursor, Some(it) == lifted));
            let cells = cells.map(|cell| html! { <Cell ..cell /> });
            html! { <div role="row">{ cells.collect::<Vec<_>>() }</div> }
        };
        let arrow = |&arrow: &Arrow| html! { <path d={picture::arrow_path(arrow, props.bottom)} fill={arrow.color} /> };
        let carried = lifted.and_then(|from| {
            props.scene.on(from).into_iter().find(|it| it.look.layer == Layer::Man)
        });
        let [light, dark] = props.squares;
        let bottom = props.bottom;
        let onkeydown = link.batch_callback(move |event| input::read_key(&event, bottom));
        let pointer = link.callback(Input::Pointer);
        html! {
            <div class="board" style={format!("--light:{light};--dark:{dark}")}>
                <div ref={&self.grid} role="grid" aria-label="Board"
                    onclick={link.callback(Input::Click)} {onkeydown}
                    onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer}>
                    { (0..8).map(row).collect::<Vec<_>>() }
                </div>
                <svg class="arrows" viewBox="0 0 800 800" aria-hidden="true">
                    { props.scene.arrows.iter().map(arrow).collect::<Vec<_>>() }
                </svg>
                <div ref={&self.carried} class="carried">{ carried.map(|man| figure(man.look, "", None)) }</div>
            </div>
        }
    }
}
