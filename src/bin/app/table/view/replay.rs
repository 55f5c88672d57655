//! What looking back adds to the panel: comments, turning points, viewpoints and charts.

use std::fmt::Write;

use oddboard::referee::{Tone, Viewer};
use yew::prelude::*;

use crate::presenter::Chart;
use crate::table::{Dialog, Message, Table, Viewpoint};
use crate::ui::{self, Button, group, text};

impl Table {
    /// They give secrets away, so they are spoilers.
    pub(super) fn turning_points(&self) -> &[(usize, String)] {
        if self.has_spoilers { &self.hindsight.turning_points } else { &[] }
    }

    pub(super) fn annotations(&self) -> Html {
        let Some(ply) = self.review else { return Html::default() };
        let here = self.turning_points().iter().filter(|(at, _)| *at == ply);
        // The panel's report already says what the table saw.
        let seen = self
            .game()
            .step(ply.wrapping_sub(1), Viewer::Table)
            .map(|step| step.words(Tone::Plain))
            .unwrap_or_default();
        let line = |words| {
            text("p", "turning-point", if seen.contains(words) { "A turning point" } else { words })
        };
        let mut parts: Vec<_> = here.map(|(_, words)| line(words.as_str())).collect();
        parts.push(text("p", "comment", self.game().comment(ply)));
        group("div", "contents", parts)
    }

    pub(super) fn replay_tools(&self) -> Html {
        let Some(ply) = self.review else { return Html::default() };
        let send = &self.send;
        if !self.is_over() {
            let back = Button::new("Back to the game", "play")
                .primary()
                .sends(send, Message::Review(None));
            return group("div", "buttons", vec![back]);
        }
        let next = self.turning_points().iter().map(|(at, _)| *at).find(|&at| at > ply);
        let comment =
            Button::new("Comment", "pen").sends(send, Message::Open(Some(Dialog::Comment)));
        let buttons = vec![
            Button::new("Next turning point", "")
                .enabled(next.is_some())
                .sends(send, Message::Review(next)),
            if self.is_embed { Html::default() } else { comment },
            Button::new("Play from here", "branch")
                .enabled(ply < self.game().plies())
                .sends(send, Message::Branch),
            Button::new("Result", "flag").sends(send, Message::Review(None)),
        ];
        let look = send.reform(|id: String| {
            Message::Look(Viewpoint::from_id(&id).unwrap_or(Viewpoint::Table))
        });
        let applies = |&(id, _): &(&str, &str)| match Viewpoint::from_id(id) {
            Some(Viewpoint::Player(_)) => self.presenter().about().reveal.is_some(),
            Some(Viewpoint::All) => self.has_spoilers,
            _ => true,
        };
        let choices = &Viewpoint::CHOICES.into_iter().filter(applies).collect::<Vec<_>>();
        let mut parts = vec![
            group("div", "buttons", buttons),
            ui::choice("Secrets shown", choices, self.viewpoint.id(), look),
        ];
        parts.push(ui::switch(
            "Spoilers",
            self.has_spoilers,
            ui::on(send, Message::ToggleSpoilers),
        ));
        if self.has_spoilers {
            parts.extend(self.hindsight.charts.iter().map(|chart| plot(chart, ply)));
        }

        group("div", "replay-tools", parts)
    }
}

/// One small area chart a row, with a line at the current ply.
fn plot(chart: &Chart, ply: usize) -> Html {
    /// Longer series are thinned to about this many points.
    const POINTS: usize = 200;
    let percent = |value: f32| (value * 100.0 + 0.5) as u32;
    let row = |(name, values): &(String, Vec<f32>)| {
        let last = values.len().saturating_sub(1);
        let mut area = String::from("M0 100");
        for (x, &value) in values.iter().enumerate().step_by(last / POINTS + 1) {
            write!(area, "H{x}V{}", 100 - percent(value).min(100)).ok();
        }
        let now = values.get(ply.min(last)).map_or(0, |&value| percent(value));
        let curve = html! {
            <svg viewBox={format!("0 0 {} 100", last + 1)} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("{area}h1V100z")} /><path class="now" d={format!("M{}.5 0v100", ply.min(last))} />
            </svg>
        };
        group("li", "", vec![text("span", "", name), curve, text("span", "", &format!("{now}%"))])
    };
    let rows = group("ul", "", chart.rows.iter().map(row).collect());
    group("figure", "chart", vec![text("figcaption", "", &chart.title), rows])
}
