//! Clicks, pointers and keys, read as gestures.

use oddboard::chess::{Color, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::scene::{place, square_at};
use super::{Board, Gesture, Props};

/// How far a pointer must travel, in pixels, to be dragging rather than tapping.
const DRAG_DISTANCE: i32 = 10;

pub enum Input {
    Click(MouseEvent),
    Pointer(PointerEvent),
    Cursor(Square),
    Choose(Square),
}

pub(super) struct Drag {
    pub from: Square,
    pub is_lifted: bool,
    pointer: i32,
    origin: (i32, i32),
}

fn square_of(event: &Event) -> Option<Square> {
    let cell = event.target_dyn_into::<Element>()?.closest("[data-square]").ok()??;
    cell.get_attribute("data-square")?.parse().ok()
}

impl Board {
    /// Returns whether the board must be drawn again.
    pub(super) fn handle(&mut self, props: &Props, input: Input) -> bool {
        match input {
            Input::Click(event) => {
                // A click from a screen reader has no detail, and follows no drag.
                let is_tap = !std::mem::take(&mut self.ignores_click) || event.detail() == 0;
                if let Some(square) = square_of(&event).filter(|_| is_tap) {
                    props.on_gesture.emit(Gesture::Tap(square));
                }
                false
            }
            Input::Pointer(event) if event.type_() == "pointerdown" => self.press(props, &event),
            Input::Pointer(event) => self.follow(props, &event).is_some(),
            Input::Cursor(square) => std::mem::replace(&mut self.cursor, square) != square,
            Input::Choose(square) => {
                props.on_gesture.emit(Gesture::Tap(square));
                false
            }
        }
    }

    fn press(&mut self, props: &Props, event: &PointerEvent) -> bool {
        if !event.is_primary() || event.button() != 0 {
            return false;
        }
        self.ignores_click = false;
        let from = square_of(event).filter(|&square| props.scene.pickable.has(square));
        let (pointer, origin) = (event.pointer_id(), (event.client_x(), event.client_y()));
        let drag = from.map(|from| Drag { from, is_lifted: false, pointer, origin });
        std::mem::replace(&mut self.drag, drag).is_some_and(|lost| lost.is_lifted)
    }

    /// `Some` when a man is lifted or put down.
    fn follow(&mut self, props: &Props, event: &PointerEvent) -> Option<()> {
        let drag = self.drag.as_mut().filter(|drag| drag.pointer == event.pointer_id())?;
        let (grid, carried) = (self.grid.cast::<Element>()?, self.carried.cast::<Element>()?);
        let area = grid.get_bounding_client_rect();
        let (x, y) = (event.client_x() - area.left() as i32, event.client_y() - area.top() as i32);
        if event.type_() != "pointermove" || event.buttons() == 0 {
            carried.remove_attribute("style").ok();
            self.drag.take().filter(|drag| drag.is_lifted)?;
            let width = (area.width() as i32).max(1);
            let to = square_at((x * 8).div_euclid(width), (y * 8).div_euclid(width), props.bottom);
            let to = to.filter(|_| event.type_() == "pointerup");
            props.on_gesture.emit(to.map_or(Gesture::Release, Gesture::Drop));
            return Some(());
        }
        let travel =
            (event.client_x() - drag.origin.0).abs() + (event.client_y() - drag.origin.1).abs();
        if !drag.is_lifted && travel < DRAG_DISTANCE {
            return None;
        }
        // Set directly, so that following the pointer draws nothing else.
        carried.set_attribute("style", &format!("translate:{x}px {y}px")).ok();
        if std::mem::replace(&mut drag.is_lifted, true) {
            return None;
        }
        self.ignores_click = true;
        grid.set_pointer_capture(drag.pointer).ok();
        props.on_gesture.emit(Gesture::Lift(drag.from));
        Some(())
    }
}

/// Moves the focus at once, as the next key may come before the board has handled this one.
pub(super) fn read_key(event: &KeyboardEvent, bottom: Color) -> Option<Input> {
    let square = square_of(event).filter(|_| !event.alt_key() && !event.meta_key())?;
    let (column, row) = place(square, bottom);
    let (column, row) = match event.key().as_str() {
        "ArrowLeft" => (column - 1, row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row - 1),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (7, row),
        "Enter" | " " => {
            event.prevent_default();
            return Some(Input::Choose(square));
        }
        _ => return None,
    };
    event.prevent_default();
    let next = square_at(column, row, bottom)?;
    let board = event.target_dyn_into::<Element>()?.closest(".board").ok()??;
    let cell = board.query_selector(&format!("[data-square={next}]")).ok()??;
    cell.unchecked_into::<HtmlElement>().focus().ok()?;
    Some(Input::Cursor(next))
}
