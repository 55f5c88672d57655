//! Turns a panic into a page that leads back to the game.

use std::cell::RefCell;

use crate::platform;

thread_local! {
    static GAME: RefCell<(String, String)> = RefCell::default();
}

/// Notes the game on the table, and an address that resumes it.
pub fn remember(record: String, address: String) {
    GAME.set((record, address));
}

pub fn watch() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let (record, address) = GAME.take();
        platform::report_crash(&panic.to_string(), &record, &address);
    }));
}
