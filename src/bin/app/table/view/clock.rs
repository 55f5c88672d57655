//! One side of the clock. It redraws itself, so that ticking costs the table nothing.

use gloo_timers::callback::Timeout;
use oddboard::chess::Color;
use oddboard::store::Clock;
use yew::prelude::*;

use crate::platform;
use crate::ui::{Button, text};

const LOW_MS: u64 = 20_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub clock: Clock,
    pub color: Color,
    pub is_paused: bool,
    pub onclick: Callback<MouseEvent>,
}

pub struct ClockFace(Option<Timeout>);

impl Component for ClockFace {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { clock, color, is_paused, onclick } = context.props();
        let left = clock.left(*color, platform::now());
        let seconds = left.div_ceil(1000);
        let style = match clock.running_for() {
            Some(running) if running != *color => "clock",
            Some(_) if left < LOW_MS => "clock running low",
            Some(_) => "clock running",
            None => "clock",
        };
        let action = if *is_paused {
            text("small", "", "Paused ")
        } else {
            text("span", "unseen", "Pause at ")
        };
        Button::new(&format!("{}:{:02}", seconds / 60, seconds % 60), "")
            .picture(action)
            .style(style)
            .calls(onclick.clone())
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        let (Props { clock, color, .. }, link) = (context.props(), context.link().clone());
        let until_next_second = (clock.left(*color, platform::now()) % 1000) as u32 + 1;
        let is_running = clock.running_for() == Some(*color);
        self.0 = is_running.then(|| Timeout::new(until_next_second, move || link.send_message(())));
    }
}
