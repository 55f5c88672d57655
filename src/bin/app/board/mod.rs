//! The board. It knows no rules: it shows a [`LiveBoard`] and reports each [`Gesture`].

mod cell;
mod keys;
mod pointer;

use oddboard::chess::Square;
use oddboard::model::scene::{Gesture, LiveBoard, Place, SquareColors};
use web_sys::Element;
use yew::prelude::*;

use self::cell::{Cell, CellProps};
use self::keys::KeyAction;
use self::pointer::use_pointer;
use crate::ui::Figure;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: LiveBoard,
    pub on_gesture: Callback<Gesture>,
}

fn square_of(event: &Event) -> Option<Square> {
    let cell = event.target_dyn_into::<Element>()?.closest("[data-square]").ok()??;
    cell.get_attribute("data-square")?.parse().ok()
}

#[component]
pub fn Board(Props { board, on_gesture }: &Props) -> Html {
    let LiveBoard { scene, bottom, colors: SquareColors { light, dark }, .. } = board;
    let pointer = use_pointer(scene.pickable, *bottom, on_gesture);
    // The square that the Tab key stops on.
    let cursor = use_state_eq(|| Square::E2.relative_to(*bottom));
    let onkeydown = {
        let (bottom, cursor, on_gesture) = (*bottom, cursor.setter(), on_gesture.clone());
        move |event| match keys::act(&event, bottom) {
            Some(KeyAction::Focused(square)) => cursor.set(square),
            Some(KeyAction::Chose(square)) => on_gesture.emit(Gesture::Tap(square)),
            None => {}
        }
    };
    let cells_of = |row| {
        let squares = (0..8).filter_map(move |column| Place { column, row }.square(*bottom));
        squares.map(|it| CellProps::of(board, it, it == *cursor, Some(it) == pointer.lifted))
    };
    let carried = pointer.lifted.and_then(|from| Some(scene.content_of(from).man()?.look));
    html! {
        <div class="board" style={format!("--light:{light};--dark:{dark}")}>
            <div
                ref={&pointer.grid}
                role="grid"
                aria-label="Board"
                onclick={&pointer.on_click}
                onpointerdown={&pointer.on_pointer}
                onpointermove={&pointer.on_pointer}
                onpointerup={&pointer.on_pointer}
                onpointercancel={&pointer.on_pointer}
                {onkeydown}
            >
                for row in 0..8 {
                    <div role="row">
                        for cell in cells_of(row) {
                            <Cell ..cell />
                        }
                    </div>
                }
            </div>
            <svg class="arrows" viewBox="0 0 800 800" aria-hidden="true">
                for arrow in &scene.arrows {
                    <path d={arrow.path(*bottom)} fill={arrow.color} />
                }
            </svg>
            <div ref={&pointer.carried} class="carried">
                if let Some(look) = carried {
                    <Figure {look} />
                }
            </div>
        </div>
    }
}
