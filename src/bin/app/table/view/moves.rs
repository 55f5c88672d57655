//! The moves so far. A tap on one looks back at it.

use gloo::events::EventListener;
use gloo::utils::window;
use oddboard::model::play::Command;
use oddboard::model::play::screen::MoveEntry;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::commands::use_commands;
use crate::browser;
use crate::ui::sending;

/// `scrollIntoView` would also scroll a page that embeds this one.
fn centre_on_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let current = list.query_selector("[aria-current]").ok()?.or(list.last_element_child())?;
    let current: HtmlElement = current.dyn_into().ok()?;
    let left = current.offset_left() - list.client_width() / 2;
    let top = current.offset_top() - list.client_height() / 2;
    list.scroll_to_with_x_and_y(left.into(), top.into());
    Some(())
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: Vec<MoveEntry>,
}

#[component]
pub fn MoveList(Props { moves }: &Props) -> Html {
    let list = use_node_ref();
    use_effect({
        let (drawn, resized) = (list.clone(), list.clone());
        move || {
            // Measuring before the frame would force a second layout.
            browser::before_paint(move || _ = centre_on_current(&drawn));
            let resize =
                EventListener::new(&window(), "resize", move |_| _ = centre_on_current(&resized));
            || drop(resize)
        }
    });
    html! {
        <nav ref={list} class="moves" aria-label="Moves">
            for entry in moves {
                <Entry key={entry.ply} entry={entry.clone()} />
            }
        </nav>
    }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    entry: MoveEntry,
}

#[component]
fn Entry(EntryProps { entry }: &EntryProps) -> Html {
    let MoveEntry { ply, actor, number, label, is_current } = entry;
    let onclick = sending(&use_commands(), Command::Review(*ply));
    let number = number.map(|number| format!("{number}. ")).unwrap_or_default();
    html! {
        <button
            type="button"
            class={actor.id()}
            aria-label={format!("{number}{label}, by {}", actor.id())}
            aria-current={is_current.then_some("step")}
            tabindex={(!is_current).then_some("-1")}
            {onclick}
        >
            <small>{ &number }</small>
            { label }
        </button>
    }
}
