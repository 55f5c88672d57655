//! Puts every press in the page before [`Fingers`], ahead of any control.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use oddboard::model::Millis;
use oddboard::model::fingers::{Contact, Fingers, Point, Ruling};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent, MouseEventInit, PointerEvent};

const CONTROLS: &str = "a, button, summary, label, input, select, textarea, dialog";
/// These stay the same control whatever their words become.
const STEADY: &str = "dialog, .clock, [aria-pressed], [aria-expanded]";

/// An element may be reused for another purpose, so its words count too.
#[derive(Clone, PartialEq)]
struct Control {
    element: Element,
    words: Option<String>,
}

thread_local! {
    static FINGERS: RefCell<Fingers<Option<Control>>> = RefCell::default();
}

pub fn point_of(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}

fn contact_of(event: &PointerEvent) -> Contact {
    Contact {
        pointer: event.pointer_id(),
        point: point_of(event),
        time: event.time_stamp() as Millis,
    }
}

fn element_at(Point { x, y }: Point) -> Option<Element> {
    document().element_from_point(x as f32, y as f32)
}

fn control_of(target: &Element) -> Option<Control> {
    if target.has_attribute("data-square") {
        return Some(Control { element: target.clone(), words: None });
    }
    let element = target.closest(CONTROLS).ok()??;
    let words = (element.matches(STEADY) == Ok(false)).then(|| element.text_content()).flatten();
    Some(Control { element, words })
}

fn control_at(point: Point) -> Option<Control> {
    control_of(&element_at(point)?)
}

fn click_at(point: Point) -> Option<bool> {
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    init.set_detail(1);
    let click = MouseEvent::new_with_mouse_event_init_dict("click", &init).ok()?;
    let target = element_at(point)?;
    // A made click brings no focus with it, and a field is no use without.
    if target.matches("input, select, textarea") == Ok(true) {
        target.unchecked_ref::<HtmlElement>().focus().ok();
    }
    target.dispatch_event(&click).ok()
}

fn rule_on(event: &Event, fingers: &mut Fingers<Option<Control>>) -> Ruling {
    let pointer: &PointerEvent = event.unchecked_ref();
    match event.type_().as_str() {
        "pointerdown" => {
            // The browser has just searched this point, and a tap has no time to do so again.
            let contact = contact_of(pointer);
            let target = || control_of(&event.target()?.dyn_into().ok()?);
            fingers.press(contact, pointer.is_primary(), |it| {
                if it == contact.point { target() } else { control_at(it) }
            })
        }
        "pointerup" => fingers.lift(contact_of(pointer), control_at),
        "pointercancel" => {
            fingers.cancel(pointer.pointer_id());
            Ruling::Allow
        }
        // A key's click and a screen reader's have no detail.
        _ if event.is_trusted() && pointer.detail() > 0 => fingers.click(),
        _ => Ruling::Allow,
    }
}

fn enforce(event: &Event) {
    match FINGERS.with_borrow_mut(|fingers| rule_on(event, fingers)) {
        Ruling::Allow => {}
        Ruling::Swallow => {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
        Ruling::Click => _ = click_at(point_of(event.unchecked_ref())),
    }
}

pub fn watch() {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for name in ["pointerdown", "pointerup", "pointercancel", "click"] {
        EventListener::new_with_options(&window(), name, first, enforce).forget();
    }
}
