//! What looking back adds to the panel.

use oddboard::model::play::Command;
use oddboard::model::play::screen::{Plot, PlotRow, Retrospect};
use oddboard::model::presenter::Viewpoint;
use yew::prelude::*;

use super::commands::{Controls, use_commands};
use crate::ui::{Segments, Toggle, sending};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub retrospect: Retrospect,
}

#[component]
pub fn RetrospectView(Props { retrospect }: &Props) -> Html {
    let send = use_commands();
    match retrospect.clone() {
        Retrospect::Glance(controls) => html! { <Controls {controls} /> },
        Retrospect::Replay(tools) => html! {
            <div class="replay-tools">
                <Controls controls={tools.controls} />
                <Segments<Viewpoint>
                    label="Secrets shown"
                    options={Vec::from_iter(tools.viewpoints.iter().map(|&it| (it, it.label().into())))}
                    current={tools.viewpoint}
                    on_choose={send.reform(Command::Look)}
                />
                <Toggle label="Spoilers" is_on={tools.has_spoilers} onclick={sending(&send, Command::ToggleSpoilers)} />
                for Plot { title, rows } in tools.plots {
                    <figure class="chart">
                        <figcaption>{ title }</figcaption>
                        <ul>{ for rows.iter().map(series) }</ul>
                    </figure>
                }
            </div>
        },
    }
}

fn series(row: &PlotRow) -> Html {
    let steps: String = row.points.iter().map(|(ply, it)| format!("H{ply}V{}", 100 - it)).collect();
    html! {
        <li>
            <span>{ &row.name }</span>
            <svg viewBox={format!("0 0 {} 100", row.last_ply + 1)} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0 100{steps}h1V100z")} />
                <path class="now" d={format!("M{}.5 0v100", row.current_ply)} />
            </svg>
            <span>{ format!("{}%", row.current_percent) }</span>
        </li>
    }
}
