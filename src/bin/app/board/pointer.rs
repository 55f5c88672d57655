//! Clicks and drags on the board, read as gestures.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oddboard::chess::{BitBoard, Color, Square};
use oddboard::model::scene::{Carry, Drags, Gesture, Grip, Place};
use web_sys::Element;
use yew::prelude::*;

use super::square_of;
use crate::browser::fingers::point_of;

pub struct Pointer {
    pub grid: NodeRef,
    /// The man that follows the pointer during a drag.
    pub carried: NodeRef,
    /// Where that man came from.
    pub lifted: Option<Square>,
    pub on_click: Callback<MouseEvent>,
    pub on_pointer: Callback<PointerEvent>,
}

struct Tracker {
    drags: Rc<RefCell<Drags>>,
    /// A drag may be followed by a click, which is no tap.
    has_dragged: Rc<Cell<bool>>,
    grid: NodeRef,
    carried: NodeRef,
    lifted: UseStateSetter<Option<Square>>,
    pickable: BitBoard,
    bottom: Color,
    on_gesture: Callback<Gesture>,
}

impl Tracker {
    fn click(&self, event: &MouseEvent) {
        // A click from a screen reader has no detail, and follows no drag.
        let is_tap = !self.has_dragged.take() || event.detail() == 0;
        let square = square_of(event).filter(|_| is_tap && !self.drags.borrow().is_carrying());
        if let Some(square) = square {
            self.on_gesture.emit(Gesture::Tap(square));
        }
    }

    fn pointer(&self, event: &PointerEvent) {
        let gesture = match event.type_().as_str() {
            "pointerdown" => return self.press(event),
            "pointermove" if event.buttons() != 0 => self.travel(event),
            _ => self.release(event),
        };
        if let Some(gesture) = gesture {
            self.on_gesture.emit(gesture);
        }
    }

    fn press(&self, event: &PointerEvent) {
        self.has_dragged.set(false);
        let from = square_of(event).filter(|&it| event.button() == 0 && self.pickable.has(it));
        if let Some(from) = from {
            let grip = Grip { pointer: event.pointer_id(), from, origin: point_of(event) };
            self.drags.borrow_mut().press(grip);
        }
    }

    fn travel(&self, event: &PointerEvent) -> Option<Gesture> {
        let point = point_of(event);
        let carry = self.drags.borrow_mut().travel(event.pointer_id(), point)?;
        let grid = self.grid.cast::<Element>()?;
        let area = grid.get_bounding_client_rect();
        // Set directly, so that following the pointer draws nothing else.
        let style = format!("translate:{}px {}px", point.x - area.left(), point.y - area.top());
        self.carried.cast::<Element>()?.set_attribute("style", &style).ok();
        let Carry::Begins(from) = carry else { return None };
        grid.set_pointer_capture(event.pointer_id()).ok();
        self.lifted.set(Some(from));
        Some(Gesture::Lift(from))
    }

    fn release(&self, event: &PointerEvent) -> Option<Gesture> {
        if !self.drags.borrow_mut().release(event.pointer_id()) {
            return None;
        }
        self.has_dragged.set(true);
        self.lifted.set(None);
        self.carried.cast::<Element>()?.remove_attribute("style").ok();
        let (point, area) =
            (point_of(event), self.grid.cast::<Element>()?.get_bounding_client_rect());
        let line = |offset: f64| (offset * 8.0 / area.width()).floor() as i32;
        let place = Place { column: line(point.x - area.left()), row: line(point.y - area.top()) };
        let to = place.square(self.bottom).filter(|_| event.type_() == "pointerup");
        Some(to.map_or(Gesture::Release, Gesture::Drop))
    }
}

#[hook]
pub fn use_pointer(pickable: BitBoard, bottom: Color, on_gesture: &Callback<Gesture>) -> Pointer {
    let (grid, carried) = (use_node_ref(), use_node_ref());
    let lifted = use_state_eq(|| None);
    let tracker = Rc::new(Tracker {
        drags: use_mut_ref(Drags::default),
        has_dragged: use_memo((), |()| Cell::default()),
        grid: grid.clone(),
        carried: carried.clone(),
        lifted: lifted.setter(),
        pickable,
        bottom,
        on_gesture: on_gesture.clone(),
    });
    let clicks = tracker.clone();
    Pointer {
        grid,
        carried,
        lifted: *lifted,
        on_click: Callback::from(move |event| clicks.click(&event)),
        on_pointer: Callback::from(move |event| tracker.pointer(&event)),
    }
}
