//! Puts the focus where a keyboard user needs it.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::input::InputKind;

fn is_lost() -> bool {
    let is_on_nothing = document().active_element().is_some_and(|active| active == *body());
    InputKind::last() == InputKind::Key && document().has_focus() == Ok(true) && is_on_nothing
}

/// After each render, gives a lost focus to the first stop in `home`.
#[hook]
pub fn use_focus_home(home: &NodeRef) {
    let home = home.clone();
    use_effect(move || {
        let first_stop = || {
            let home = home.cast::<Element>()?;
            let stop = home.query_selector(".button, [data-square][tabindex='0']").ok()??;
            stop.dyn_into::<HtmlElement>().ok()
        };
        if let Some(stop) = is_lost().then(first_stop).flatten() {
            let options = web_sys::FocusOptions::new();
            options.set_prevent_scroll(true);
            stop.focus_with_options(&options).ok();
        }
    });
}
