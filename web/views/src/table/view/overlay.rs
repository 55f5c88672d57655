//! The reveal overlay and its button.

use oddboard::chess::{Color, color_name};
use oddboard::model::control::{Icon, Style};
use oddboard::model::play::screen::OverlayScreen;
use oddboard::model::play::{Command, Peek};
use oddboard::model::presenter::Reveal;
use yew::prelude::*;

use super::commands::use_commands;
use super::widget::Widgets;
use crate::browser::input::InputKind;
use crate::ui::{Button, Glyph, sending};

#[derive(Properties, PartialEq)]
pub struct RevealProps {
    pub color: Color,
    pub reveal: Reveal,
    pub is_open: bool,
    pub latches: bool,
}

/// A finger holds it; a mouse, a key or a screen reader toggles it.
#[component]
pub fn RevealButton(&RevealProps { color, reveal, is_open, latches }: &RevealProps) -> Html {
    let peek = use_commands().reform(move |peek| Command::Peek(color, peek));
    let onpointerdown = {
        let peek = peek.clone();
        move |event: PointerEvent| {
            if InputKind::of(&event) == InputKind::Touch {
                peek.emit(Peek::Touch);
            }
        }
    };
    let onclick = {
        let peek = peek.clone();
        move |event: MouseEvent| {
            if event.detail() == 0 || InputKind::last() != InputKind::Touch {
                peek.emit(Peek::Toggle);
            }
        }
    };
    html! {
        <button
            type="button"
            class={classes!("button", "peek", latches.then_some("latching"))}
            aria-expanded={is_open.to_string()}
            {onclick}
            {onpointerdown}
            onpointerup={sending(&peek, Peek::Lift)}
            onpointercancel={sending(&peek, Peek::Interrupt)}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            <Glyph icon={reveal.icon} />
            <span>{ reveal.label }</span>
            <span class="unseen">
                { format!(" of {}: secret, and a screen reader will say it aloud", color_name(color)) }
            </span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct OverlayProps {
    pub color: Color,
    pub overlay: OverlayScreen,
    pub element: NodeRef,
}

#[component]
pub fn OverlayView(OverlayProps { color, overlay, element }: &OverlayProps) -> Html {
    let hide = sending(&use_commands(), Command::Peek(*color, Peek::Toggle));
    html! {
        <div ref={element} class="overlay">
            <div class="dialog-head">
                <h2>{ &overlay.title }</h2>
                if !overlay.is_held {
                    <Button label="Hide" icon={Icon::Close} style={Style::Bare} onclick={hide} />
                }
            </div>
            if let Some(hint) = &overlay.hint {
                <p class="tip">{ hint }</p>
            }
            <Widgets widgets={Vec::from_iter(overlay.content.clone())} />
        </div>
    }
}
