//! The Oddboard app. One WebAssembly module serves both the page and the computer's worker.

mod board;
mod computer;
mod crash;
mod games;
mod host;
mod pages;
mod platform;
mod presenter;
mod route;
mod session;
mod settings;
mod share;
mod shell;
mod storage;
mod table;
mod ui;

fn main() {
    // A worker has no window. It only calls `computer::think`.
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    crash::watch();
    platform::watch_input();
    let root = document.get_element_by_id("app").expect("index.html has the app's element");
    yew::Renderer::<shell::Shell>::with_root(root).render();
}
