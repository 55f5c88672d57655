//! Draws the table.

mod banner;
mod clock;
mod dialogs;
mod move_list;
mod overlay;
mod panel;
mod replay;
mod result;
mod strip;
mod toolbar;

use oddboard::referee::{Seat, Step};
use yew::prelude::*;

use super::Table;
use crate::board::{Arrow, Board, Layer, Look, Scene};
use crate::presenter::{Moment, Stage};
use crate::settings;
use crate::ui::{group, text};

/// The most actions that count as having just happened.
const RECENT: usize = 6;

impl Table {
    pub(super) fn layout(&self) -> Html {
        let (moment, stage, recent) = (self.moment(), self.stage(), self.recent_steps());
        let about = self.presenter().about();
        let line = |(stamp, line): &(usize, String)| html! { <p key={*stamp}>{ line.clone() }</p> };
        let parts = vec![
            text("h1", "unseen", about.name),
            self.field(&moment, &stage),
            self.strip(Seat::of(self.bottom()), &moment, &stage),
            self.strip(Seat::of(!self.bottom()), &moment, &stage),
            self.panel(&moment, &stage, &recent),
            self.result_card(&moment),
            self.toolbar(),
            html! { <div class="unseen" role="log">{ self.news.speech.iter().map(line).collect::<Vec<_>>() }</div> },
            self.dialog_view(),
        ];
        let mode = match (self.coach, self.review) {
            (Some(_), _) => "lesson",
            (_, Some(_)) => "replay",
            _ if self.is_over() => "over",
            _ => "play",
        };
        html! { <main class="table" data-game={about.id} data-mode={mode} data-ply={self.ply().to_string()}>{ parts }</main> }
    }

    /// The last action of a person, and what has followed it.
    fn recent_steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for step in
            (0..self.ply()).rev().take(RECENT).filter_map(|it| self.game().step(it, self.viewer()))
        {
            let is_by_person = self.session.is_person(step.actor);
            steps.insert(0, step);
            if is_by_person {
                break;
            }
        }
        steps
    }

    fn scene(&self, moment: &Moment) -> Scene {
        let mut scene = self.presenter().scene(moment);
        if !scene.is_imagined {
            scene.mark_latest(self.game(), self.ply());
        }
        for &(square, man) in &self.news.ghosts {
            scene.put(square.bitboard(), Look { layer: Layer::Ghost, ..Look::man(man) }, "");
        }
        if let Some(square) = self.pending.selected {
            scene.select(square);
        }
        let hint = self.hinted_move().filter(|_| moment.is_live && !self.is_hint_private());
        scene.arrows.extend(hint.map(Arrow::advice));
        scene
    }

    /// The board, and whatever lies over it.
    fn field(&self, moment: &Moment, stage: &Stage) -> Html {
        // A new board forgets the cursor, which would give a secret choice away.
        let key = if stage.is_secret {
            1 + 2 * self.ply() + usize::from(self.has_curtain(stage))
        } else {
            0
        };
        let scene = self.scene(moment);
        let banner = self.banner(&scene);
        let board = html! {
            <Board {key} {scene} motion={self.news.motion.clone()} bottom={self.bottom()}
                squares={self.presenter().about().squares} on_gesture={&self.on_gesture}
                has_coordinates={self.settings.is_on(settings::COORDINATES)}
                turns_far_men={self.is_face_to_face() && self.settings.is_on(settings::TURNED_MEN)} />
        };
        group("div", "field-of-play", vec![board, self.cover(stage), banner])
    }

    pub(super) fn has_curtain(&self, stage: &Stage) -> bool {
        stage.is_secret && self.pending.draft.is_none()
    }

    fn cover(&self, stage: &Stage) -> Html {
        let is_turned = usize::from(self.is_turned(self.mover()));
        if let Some(words) = &self.pending.suspense {
            group("div", ["suspense", "suspense turned"][is_turned], vec![text("p", "", words)])
        } else if let Some(seat) = self.mover().filter(|_| self.has_curtain(stage)) {
            let title = format!("{} alone may look", self.session.name(seat));
            let controls =
                stage.controls.iter().map(|control| control.view(&self.intend)).collect();
            let parts = vec![
                crate::ui::icon("eye"),
                text("h2", "", &title),
                text("p", "", &stage.help),
                group("div", "buttons", controls),
            ];
            group("div", ["curtain", "curtain turned"][is_turned], parts)
        } else {
            Html::default()
        }
    }
}
