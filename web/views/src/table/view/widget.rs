//! What the games put on the strips, in the panel and in the overlay.

use oddboard::hell::Requirement;
use oddboard::model::control::Icon;
use oddboard::model::play::screen::commands;
use oddboard::model::presenter::{Dossier, TurnStep, Widget};
use yew::prelude::*;

use super::cards;
use super::commands::{ControlButton, Controls};
use crate::ui::{Glyph, SmallBoard};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub widgets: Vec<Widget>,
}

#[component]
pub fn Widgets(Props { widgets }: &Props) -> Html {
    widgets.iter().map(widget).collect()
}

fn widget(widget: &Widget) -> Html {
    match widget {
        Widget::Badge(words) => html! { <span class="badge">{ words }</span> },
        Widget::HotBadge(words) => html! { <span class="badge hot">{ *words }</span> },
        Widget::Text(words) => html! { <p>{ *words }</p> },
        Widget::Aside(words) => html! { <p class="aside">{ words }</p> },
        Widget::Warning(words, way_out) => html! {
            <div class="warning">
                <span>{ words }</span>
                <ControlButton control={way_out.clone().widen()} />
            </div>
        },
        Widget::Steps(steps) => html! { <ol class="steps">{ for steps.iter().map(step) }</ol> },
        Widget::Checklist(lines) => {
            html! { <ul class="checklist"><li>{ "To kill it:" }</li>{ for lines.iter().map(requirement) }</ul> }
        }
        Widget::Aids(toggles) => html! { <Controls class="aids" controls={commands(toggles)} /> },
        Widget::RollingDie => html! { <b class="die rolling">{ "?" }</b> },
        Widget::FaceUp(held) => cards::spread(*held),
        Widget::FaceDown { count, label } => cards::stack(*count, label),
        Widget::Pile { label, cards } => {
            html! { <div class="pile"><span>{ label }</span>{ cards::spread(*cards) }</div> }
        }
        Widget::Dossier(Dossier { diagram, summary, warning }) => html! {
            <div class="dossier">
                <SmallBoard diagram={diagram.clone()} />
                <div>
                    <p>{ summary }</p>
                    <p class="warning">{ *warning }</p>
                </div>
            </div>
        },
        Widget::Hand(hand) => cards::hand(hand),
    }
}

fn step(step: &TurnStep) -> Html {
    match step {
        TurnStep::Done(name) => html! { <li class="done">{ name }</li> },
        TurnStep::Coming(name) => html! { <li>{ name }</li> },
        TurnStep::Adversary => html! { <li class="demon">{ "Adversary" }</li> },
    }
}

fn requirement(Requirement { name, is_met }: &Requirement) -> Html {
    let (icon, answer) = if *is_met { (Icon::Yes, "yes") } else { (Icon::Close, "no") };
    html! { <li class={is_met.then_some("met")}><Glyph {icon} />{ format!("{name}: {answer}.") }</li> }
}
