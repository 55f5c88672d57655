//! Calls on the studio, the module that is fetched only when something in it is wanted.
//!
//! It draws beside the app's element, because two copies of Yew cannot share one's events.

use oddboard::model::subject::Subject;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::storage;
use crate::pages::Page;
use crate::ui::{Button, Modal};

#[wasm_bindgen(raw_module = "./studio-door.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStudioLoaded)]
    fn is_loaded() -> bool;
    #[wasm_bindgen(js_name = loadStudio, catch)]
    async fn load() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = openStudio)]
    fn open(errand: &[u8], on_close: &JsValue);
    #[wasm_bindgen(js_name = closeStudio)]
    fn close();
}

/// What the studio is to show. It crosses between the modules as bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Library,
    Puzzle,
    Puzzles,
    Editor,
    Review,
    Progress,
    Daily,
    Workshop,
    RuleSet,
    Tabletop,
    Apart,
    Share(Subject),
}

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    Awaited,
    Failed,
    Here,
}

/// Has the studio do `errand` while the component lives. Until it can, gives what to show instead.
#[hook]
fn use_studio(errand: &Errand, on_close: Callback<()>) -> Option<Html> {
    let arrival = use_state_eq(|| if is_loaded() { Arrival::Here } else { Arrival::Awaited });
    use_effect_with(*arrival, {
        let (errand, setter) = (errand.clone(), arrival.setter());
        move |&arrival| {
            match arrival {
                Arrival::Awaited => spawn_local(async move {
                    setter.set(load().await.map_or(Arrival::Failed, |()| Arrival::Here));
                }),
                Arrival::Failed => {}
                Arrival::Here => open(
                    &postcard::to_allocvec(&errand).expect("an errand is plain data"),
                    &Closure::<dyn Fn()>::new(move || on_close.emit(())).into_js_value(),
                ),
            }
            move || _ = (arrival == Arrival::Here).then(close)
        }
    });
    match *arrival {
        Arrival::Awaited => Some(html! { <p class="aside" role="status">{ "Loading…" }</p> }),
        Arrival::Failed => Some(html! {
            <div class="form">
                <p class="warning" role="alert">
                    { "This part of Oddboard could not be downloaded. Check the connection, or reload the page." }
                </p>
                <div class="buttons">
                    <Button label="Try again" onclick={move |_| arrival.set(Arrival::Awaited)} />
                </div>
            </div>
        }),
        Arrival::Here => None,
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct PageProps {
    pub errand: Errand,
}

#[component]
pub(crate) fn StudioPage(PageProps { errand }: &PageProps) -> Html {
    use_effect_with((), |()| storage::reopen);
    let meanwhile = use_studio(errand, Callback::noop());
    meanwhile.map(|it| html! { <Page title="Oddboard">{ it }</Page> }).unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub(crate) struct ShareProps {
    pub subject: Subject,
    pub on_close: Callback<()>,
}

#[component]
pub(crate) fn ShareDialog(ShareProps { subject, on_close }: &ShareProps) -> Html {
    let meanwhile = use_studio(&Errand::Share(subject.clone()), on_close.clone());
    meanwhile.map(|it| html! { <Modal title="Share" {on_close}>{ it }</Modal> }).unwrap_or_default()
}
