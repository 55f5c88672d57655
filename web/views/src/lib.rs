//! Yew's views of [`oddboard::model`], and the browser that runs its effects.
//!
//! The app's module is made of all of it. The studio's takes the public parts.

pub mod board;
pub mod browser;
pub mod pages;
mod shell;
pub mod studio;
mod table;
pub mod ui;

pub use table::{Annex, ShareRequest, Table, Widgets, card_picture, use_commands, verdict_badge};

/// Takes over the page.
pub fn start() {
    browser::crash::watch();
    browser::input::watch();
    browser::fingers::watch();
    yew::Renderer::<shell::Shell>::with_root(browser::element("app")).render();
    browser::glue::watch_for_translation();
    browser::glue::keep_offline_copy();
}
