use std::cell::Cell;

use gloo::utils::document;
use oddboard::model::control::{Icon, Style};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Button, sending};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Only the backdrop has the dialog itself as its target.
fn is_on_backdrop(event: &Event) -> bool {
    event.target_dyn_into::<HtmlDialogElement>().is_some()
}

/// A modal dialog. The browser keeps the focus inside it, and it gives the focus back.
#[component]
pub fn Modal(Props { title, class, on_close, children }: &Props) -> Html {
    let element = use_node_ref();
    // Noted at once, as a key may move the focus before the dialog is on the screen.
    let opener = use_memo((), |()| document().active_element()?.dyn_into::<HtmlElement>().ok());
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>().expect("it has been rendered");
        dialog.show_modal().ok();
        move || {
            dialog.close();
            if let Some(opener) = &*opener {
                opener.focus().ok();
            }
        }
    });
    // A text selection that is dragged out of the dialog also ends in a click on the backdrop.
    let was_pressed_outside = use_memo((), |()| Cell::new(false));
    let onpointerdown = {
        let was_pressed_outside = was_pressed_outside.clone();
        move |event: PointerEvent| was_pressed_outside.set(is_on_backdrop(&event))
    };
    let onclick = {
        let on_close = on_close.clone();
        move |event: MouseEvent| {
            if was_pressed_outside.get() && is_on_backdrop(&event) {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog
            ref={element}
            class={class.clone()}
            aria-label={title}
            oncancel={sending(on_close, ())}
            {onpointerdown}
            {onclick}
        >
            <div class="dialog-head">
                <h2>{ title }</h2>
                <Button label="Close" icon={Icon::Close} style={Style::Bare} onclick={sending(on_close, ())} />
            </div>
            <div class="dialog-body">{ children.clone() }</div>
        </dialog>
    }
}
