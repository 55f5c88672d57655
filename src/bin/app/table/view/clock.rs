use gloo::timers::callback::Timeout;
use oddboard::model::play::Command;
use oddboard::model::play::screen::ClockFace;
use yew::prelude::*;

use super::commands::use_commands;
use crate::browser;
use crate::ui::{Button, sending};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub face: ClockFace,
}

/// One side of the clock. It redraws itself, so that ticking costs the table nothing.
#[component]
pub fn ClockView(&Props { face }: &Props) -> Html {
    let (send, redraw, now) = (use_commands(), use_force_update(), browser::now());
    use_effect(move || {
        let tick =
            face.next_tick(now).map(|it| Timeout::new(it as u32, move || redraw.force_update()));
        || drop(tick)
    });
    let class = classes!(
        "clock",
        face.is_running().then_some("running"),
        face.is_low(now).then_some("low")
    );
    html! {
        <Button label={face.digits(now)} {class} onclick={sending(&send, Command::TogglePause)}>
            if face.is_paused {
                <small>{ "Paused " }</small>
            } else {
                <span class="unseen">{ "Pause at " }</span>
            }
        </Button>
    }
}
