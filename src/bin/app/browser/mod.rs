//! Everything that the app asks of the browser, apart from drawing.

pub mod computer;
pub mod crash;
pub mod files;
pub mod glue;
pub mod host;
pub mod input;
pub mod storage;

use gloo::utils::{document, history, window};
use oddboard::model::Millis;
use oddboard::model::play::Device;
use oddboard::referee::Rng;
use oddboard::store::Address;
pub use storage::with_library;
use wasm_bindgen::prelude::*;

/// The time since 1970, for dating saves.
pub fn date() -> Millis {
    js_sys::Date::now() as Millis
}

/// A reading of the clock that games are timed by.
pub fn now() -> Millis {
    date()
}

pub fn before_paint(work: impl FnOnce() + 'static) {
    window().request_animation_frame(Closure::once_into_js(work).unchecked_ref()).ok();
}

pub fn random() -> u64 {
    getrandom::u64().expect("every browser has a random source")
}

pub fn rng() -> Rng {
    Rng::new(random())
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn is_touch_device() -> bool {
    matches_media("(pointer: coarse)")
}

/// Whether this is an iPad or iPhone showing the app in a browser tab.
pub fn is_uninstalled_on_apple() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Macintosh.
    let is_apple = ["iPad", "iPhone", "Macintosh"].iter().any(|name| agent.contains(name));
    is_apple && navigator.max_touch_points() > 1 && !matches_media("(display-mode: standalone)")
}

pub fn device() -> Device {
    let href = window().location().href().unwrap_or_default();
    let page = href.split(['#', '?']).next().unwrap_or_default();
    Device {
        home_url: page.trim_end_matches("index.html").into(),
        is_touch: is_touch_device(),
        can_go_full_screen: document().fullscreen_enabled(),
    }
}

pub fn address() -> Address {
    Address::received(&window().location().hash().unwrap_or_default())
}

pub fn go_to(address: &Address) {
    window().location().set_hash(&address.to_string()).ok();
}

/// Changes the address without opening it.
pub fn relabel(address: &Address) {
    history().replace_state_with_url(&JsValue::NULL, "", Some(&address.to_string())).ok();
}

/// Says whether the browser allowed it.
pub fn open_tab(url: &str) -> bool {
    matches!(window().open_with_url_and_target(url, "_blank"), Ok(Some(_)))
}
