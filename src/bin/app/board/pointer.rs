//! Clicks and drags on the board, read as gestures.

use std::cell::RefCell;
use std::rc::Rc;

use oddboard::chess::{BitBoard, Color, Square};
use oddboard::model::scene::{Gesture, Place};
use web_sys::Element;
use yew::prelude::*;

use super::square_of;

/// How far a pointer must travel, in pixels, to be dragging rather than tapping.
const DRAG_DISTANCE: i32 = 10;

pub struct Pointer {
    pub grid: NodeRef,
    /// The man that follows the pointer during a drag.
    pub carried: NodeRef,
    /// Where that man came from.
    pub lifted: Option<Square>,
    pub on_click: Callback<MouseEvent>,
    pub on_pointer: Callback<PointerEvent>,
}

struct Drag {
    from: Square,
    is_lifted: bool,
    pointer: i32,
    origin: (i32, i32),
}

#[derive(Default)]
struct Grip {
    drag: Option<Drag>,
    /// A drag may be followed by a click, which is no tap.
    ignores_click: bool,
}

struct Tracker {
    grip: Rc<RefCell<Grip>>,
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
        let is_tap =
            !std::mem::take(&mut self.grip.borrow_mut().ignores_click) || event.detail() == 0;
        if let Some(square) = square_of(event).filter(|_| is_tap) {
            self.on_gesture.emit(Gesture::Tap(square));
        }
    }

    fn press(&self, event: &PointerEvent) {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        let from = square_of(event).filter(|&square| self.pickable.has(square));
        let (pointer, origin) = (event.pointer_id(), (event.client_x(), event.client_y()));
        let drag = from.map(|from| Drag { from, is_lifted: false, pointer, origin });
        self.grip.replace(Grip { drag, ignores_click: false });
        self.lifted.set(None);
    }

    fn follow(&self, event: &PointerEvent) -> Option<Gesture> {
        let grip = &mut *self.grip.borrow_mut();
        let drag = grip.drag.as_mut().filter(|drag| drag.pointer == event.pointer_id())?;
        let (grid, carried) = (self.grid.cast::<Element>()?, self.carried.cast::<Element>()?);
        let area = grid.get_bounding_client_rect();
        let (x, y) = (event.client_x() - area.left() as i32, event.client_y() - area.top() as i32);
        if event.type_() != "pointermove" || event.buttons() == 0 {
            carried.remove_attribute("style").ok();
            grip.drag.take().filter(|drag| drag.is_lifted)?;
            self.lifted.set(None);
            let width = (area.width() as i32).max(1);
            let place = Place { column: (x * 8).div_euclid(width), row: (y * 8).div_euclid(width) };
            let to = place.square(self.bottom).filter(|_| event.type_() == "pointerup");
            return Some(to.map_or(Gesture::Release, Gesture::Drop));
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
        grip.ignores_click = true;
        grid.set_pointer_capture(drag.pointer).ok();
        self.lifted.set(Some(drag.from));
        Some(Gesture::Lift(drag.from))
    }

    fn pointer(&self, event: &PointerEvent) {
        if event.type_() == "pointerdown" {
            self.press(event);
        } else if let Some(gesture) = self.follow(event) {
            self.on_gesture.emit(gesture);
        }
    }
}

#[hook]
pub fn use_pointer(pickable: BitBoard, bottom: Color, on_gesture: &Callback<Gesture>) -> Pointer {
    let (grid, carried) = (use_node_ref(), use_node_ref());
    let lifted = use_state_eq(|| None);
    let tracker = Rc::new(Tracker {
        grip: use_mut_ref(Grip::default),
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
