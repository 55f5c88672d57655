use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Button, group, on};
use crate::platform;

/// A modal dialog. The browser keeps the focus inside it.
pub fn dialog(title: &str, class: &str, on_close: Callback<()>, children: Vec<Html>) -> Html {
    let (title, class) = (title.to_string(), class.to_string());
    html! { <Dialog key={title.clone()} title={title.clone()} {class} {on_close} body={group("div", "dialog-body", children)} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    title: String,
    class: String,
    on_close: Callback<()>,
    body: Html,
}

struct Dialog {
    element: NodeRef,
    opener: Option<HtmlElement>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let opener = platform::document().active_element().and_then(|it| it.dyn_into().ok());
        Self { element: NodeRef::default(), opener }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { title, class, on_close, body } = context.props();
        let close = on_close.clone();
        // Only the backdrop has the dialog itself as its target.
        let onclick = move |event: MouseEvent| {
            event.target_dyn_into::<HtmlDialogElement>().inspect(|_| close.emit(()));
        };
        html! {
            <dialog ref={&self.element} class={class.clone()} aria-label={title.clone()} oncancel={on(on_close, ())} {onclick}>
                { group("div", "dialog-head", vec![super::text("h2", "", title), Button::new("Close", "close").bare().sends(on_close, ())]) }
                { body.clone() }
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        if let Some(dialog) = self.element.cast::<HtmlDialogElement>().filter(|it| !it.open()) {
            dialog.show_modal().ok();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.element.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
        self.opener.take().map(|opener| opener.focus());
    }
}
