//! The studio: the screens that a first game does not need, in a module that is fetched on demand.

mod analyst;
mod apart;
mod diagram;
mod editor;
mod files;
mod form_modal;
mod library;
mod progress;
mod puzzles;
mod review;
mod share;
mod slices;
mod table;
mod tabletop;
mod workshop;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Once;

use js_sys::Function;
use views::browser::{self, crash, input, storage};
use views::studio::Errand;
use wasm_bindgen::prelude::*;
use yew::AppHandle;
use yew::prelude::*;

use self::apart::ApartPage;
use self::editor::EditorPage;
use self::library::LibraryPage;
use self::progress::{DailyPage, ProgressPage, ResultDialog};
use self::puzzles::{ListPage, PuzzlePage};
use self::review::ReviewPage;
use self::share::ShareDialog;
use self::tabletop::TabletopPage;
use self::workshop::{RuleSetPage, WorkshopPage};

thread_local! {
    static SHOWN: RefCell<Option<Shown>> = RefCell::default();
}

struct Shown {
    app: AppHandle<Studio>,
    is_closed: Rc<Cell<bool>>,
}

#[derive(Properties, PartialEq)]
struct Props {
    /// Yew mounts an app even if it was destroyed while it waited to be, and then for good.
    is_closed: Rc<Cell<bool>>,
    errand: Errand,
    on_close: Callback<()>,
}

#[component]
fn Studio(Props { is_closed, errand, on_close }: &Props) -> Html {
    if is_closed.get() {
        return Html::default();
    }
    match errand.clone() {
        Errand::Library => html! { <LibraryPage /> },
        Errand::Puzzle => html! { <PuzzlePage /> },
        Errand::Puzzles => html! { <ListPage /> },
        Errand::Editor => html! { <EditorPage /> },
        Errand::Review => html! { <ReviewPage /> },
        Errand::Progress => html! { <ProgressPage /> },
        Errand::Daily => html! { <DailyPage /> },
        Errand::Workshop => html! { <WorkshopPage /> },
        Errand::RuleSet => html! { <RuleSetPage /> },
        Errand::Tabletop => html! { <TabletopPage /> },
        Errand::Apart => html! { <ApartPage /> },
        Errand::Share(subject) => match subject.daily_result() {
            Some(daily) => html! { <ResultDialog {daily} {on_close} /> },
            None => html! { <ShareDialog {subject} {on_close} /> },
        },
    }
}

/// Shows an [`Errand`] until [`close`] is called. `on_close` asks the app to call that.
#[wasm_bindgen]
pub fn open(errand: &[u8], on_close: Function) {
    static FIRST_TIME: Once = Once::new();
    FIRST_TIME.call_once(|| {
        input::watch();
        if browser::is_embed() {
            browser::become_embed();
        }
    });
    crash::watch();
    crash::forget_game();
    storage::reopen();
    let is_closed = Rc::new(Cell::new(false));
    let props = Props {
        is_closed: is_closed.clone(),
        errand: postcard::from_bytes(errand).expect("both modules are of one release"),
        on_close: Callback::from(move |()| _ = on_close.call0(&JsValue::NULL)),
    };
    let app = yew::Renderer::with_root_and_props(browser::element("studio"), props).render();
    SHOWN.set(Some(Shown { app, is_closed }));
}

#[wasm_bindgen]
pub fn close() {
    if let Some(Shown { app, is_closed }) = SHOWN.take() {
        is_closed.set(true);
        app.destroy();
    }
}
