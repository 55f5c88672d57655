//! What a person last used: a key, a mouse or a finger.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::glue;

#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    Key,
    Mouse,
    /// A finger or a pen.
    Touch,
}

thread_local! {
    static LAST: Cell<InputKind> = const { Cell::new(InputKind::Mouse) };
}

impl InputKind {
    pub fn of(event: &PointerEvent) -> Self {
        if event.pointer_type() == "mouse" { Self::Mouse } else { Self::Touch }
    }

    pub fn last() -> Self {
        LAST.get()
    }
}

pub fn watch() {
    let listen = |name, hear: fn(&Event)| {
        let early = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), name, early, hear).forget();
    };
    listen("pointerdown", |event| LAST.set(InputKind::of(event.unchecked_ref())));
    listen("keydown", |_| LAST.set(InputKind::Key));
    for name in ["pointerup", "click", "keydown"] {
        listen(name, |_| glue::unlock_sound());
    }
}
