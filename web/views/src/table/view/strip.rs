//! A player's own edge of the table.

use oddboard::chess::{Man, Role};
use oddboard::model::play::screen::{Captives, Edge, Strip};
use oddboard::model::play::{Command, Peek};
use oddboard::model::scene::Look;
use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use super::clock::ClockView;
use super::commands::{Controls, use_commands};
use super::overlay::{OverlayView, RevealButton};
use super::widget::Widgets;
use crate::ui::Figure;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub strip: Strip,
    #[prop_or_default]
    pub overlay: NodeRef,
}

#[component]
pub fn StripView(Props { strip, overlay }: &Props) -> Html {
    let (send, element) = (use_commands(), use_node_ref());
    let corner = strip.corner.as_ref();
    let edge = match strip.edge {
        Edge::Near => "near",
        Edge::Far => "far",
        Edge::Facing => "far turned",
        Edge::Third => "third",
    };
    // An overlay that a key opened shuts when the focus moves on.
    let onfocusout = corner.map(|corner| {
        let (color, element) = (corner.color, element.clone());
        move |event: FocusEvent| {
            let next = event.related_target().and_then(|it| it.dyn_into::<Node>().ok());
            if element.get().zip(next).is_some_and(|(strip, next)| !strip.contains(Some(&next))) {
                send.emit(Command::Peek(color, Peek::Interrupt));
            }
        }
    });
    let class = classes!(
        "strip",
        edge,
        strip.is_acting.then_some("acting"),
        corner.and_then(|it| it.clock).map(|_| "timed"),
        corner.and_then(|it| it.overlay.as_ref()).map(|_| "revealing"),
    );
    html! {
        <section
            ref={element}
            {class}
            data-seat={strip.seat.id()}
            aria-label={format!("{} player", strip.seat.name())}
            {onfocusout}
        >
            <div class="lines">
                <div class="heading">
                    if let Some(corner) = corner {
                        <Figure look={Look::man(Man::new(corner.color, Role::King))} class="portrait" />
                    }
                    <b class="name" translate="no">{ &strip.name }</b>
                    if let Some(score) = &strip.score {
                        <span class="score"><span class="unseen">{ "Score " }</span>{ score }</span>
                    }
                    if let Some(corner) = corner {
                        <span class="badges"><Widgets widgets={corner.badges.clone()} /></span>
                        { corner.captives.as_ref().map(captured_men) }
                    }
                </div>
                <p class="prompt">{ &strip.prompt }</p>
                <p class="help">{ &strip.help }</p>
            </div>
            <div class="reminders">
                <p class="echo">{ strip.echo.clone() }</p>
                <Widgets widgets={strip.reminders.clone()} />
            </div>
            if let Some(face) = corner.and_then(|corner| corner.clock) {
                <ClockView {face} />
            }
            <div class="controls">
                <Controls class="contents" controls={strip.controls.clone()} />
                if let Some((corner, reveal)) = corner.and_then(|it| Some((it, it.reveal?))) {
                    <RevealButton color={corner.color} {reveal} is_open={corner.overlay.is_some()} latches={corner.latches} />
                }
            </div>
            if let Some((corner, content)) = corner.and_then(|it| Some((it, it.overlay.clone()?))) {
                <OverlayView color={corner.color} overlay={content} element={overlay} />
            }
        </section>
    }
}

fn captured_men(captives: &Captives) -> Html {
    html! {
        <span class="captives" role="img" aria-label={captives.spoken.clone()}>
            for &(man, count) in &captives.men {
                <i data-count={(count > 1).then(|| count.to_string())}><Figure look={Look::man(man)} /></i>
            }
        </span>
    }
}
