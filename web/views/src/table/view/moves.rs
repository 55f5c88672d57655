//! The moves so far. A tap on one looks back at it.

use gloo::events::EventListener;
use gloo::utils::window;
use oddboard::chess::Color;
use oddboard::model::play::Command;
use oddboard::model::play::screen::{MoveEntry, MoveRow, SideLine};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::commands::use_commands;
use crate::browser;
use crate::ui::sending;

/// `scrollIntoView` would also scroll a page that embeds this one.
fn centre_on_current(list: &NodeRef, is_at_start: bool) -> Option<()> {
    let list = list.cast::<Element>()?;
    let end = if is_at_start { list.first_element_child() } else { list.last_element_child() };
    let current = list.query_selector("[aria-current]").ok()?.or(end)?;
    let current: HtmlElement = current.dyn_into().ok()?;
    let left = current.offset_left() - list.client_width() / 2;
    let top = current.offset_top() + (current.offset_height() - list.client_height()) / 2;
    list.scroll_to_with_x_and_y(left.into(), top.into());
    Some(())
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: Vec<MoveRow>,
    pub is_at_start: bool,
}

#[component]
pub fn MoveList(&Props { ref moves, is_at_start }: &Props) -> Html {
    let list = use_node_ref();
    use_effect({
        let (drawn, resized) = (list.clone(), list.clone());
        move || {
            // Measuring before the frame would force a second layout.
            browser::before_paint(move || _ = centre_on_current(&drawn, is_at_start));
            let resize = EventListener::new(&window(), "resize", move |_| {
                _ = centre_on_current(&resized, is_at_start)
            });
            || drop(resize)
        }
    });
    html! {
        <nav ref={list} class="moves" aria-label="Moves" translate="no">
            for row in moves {
                <Row key={row.entries().next().map_or(0, |first| first.spot.ply())} row={row.clone()} />
            }
        </nav>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    row: MoveRow,
}

#[component]
fn Row(RowProps { row }: &RowProps) -> Html {
    let send = use_commands();
    // On a phone there are no columns to show that a row begins with Black's turn.
    let stop = if row.turns[Color::White].is_empty() { '…' } else { '.' };
    let number = row.number.map(|number| format!("{number}{stop} ")).unwrap_or_default();
    html! {
        <>
            if row.entries().next().is_some() {
                <div class="move">
                    <small aria-hidden="true">{ &number }</small>
                    for turn in &row.turns.0 {
                        <span>{ for turn.iter().map(|entry| button(entry, &number, &send)) }</span>
                    }
                </div>
            }
            { remark(row.comment()) }
            { for row.side_lines.iter().map(|line| side_line(line, &send)) }
        </>
    }
}

fn remark(words: &str) -> Option<Html> {
    (!words.is_empty()).then(|| html! { <p dir="auto" translate="yes">{ words }</p> })
}

fn side_line(
    SideLine { depth, is_opening, intro, entries, is_cut }: &SideLine,
    send: &Callback<Command>,
) -> Html {
    html! {
        <div
            class={classes!("side-line", is_opening.then_some("opening"))}
            style={format!("--depth:{depth}")}
            role="group"
            aria-label={format!("Side line, level {depth}")}
        >
            { remark(intro) }
            for (number, entry) in entries {
                { button(entry, number, send) }
                { remark(&entry.comment) }
            }
            <small>{ is_cut.then_some("…") }</small>
        </div>
    }
}

fn button(entry: &MoveEntry, number: &str, send: &Callback<Command>) -> Html {
    let MoveEntry { spot, actor, label, is_current, comment } = entry;
    html! {
        <button
            type="button"
            class={classes!(actor.id(), (!comment.is_empty()).then_some("remarked"))}
            data-number={(!spot.line().is_main()).then(|| number.to_string())}
            aria-label={format!("{number}{label}, by {}", actor.id())}
            aria-current={is_current.then_some("step")}
            tabindex={(!is_current).then_some("-1")}
            onclick={sending(send, Command::Visit(spot.clone()))}
        >
            { label }
        </button>
    }
}
