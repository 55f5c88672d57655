//! A player's own edge of the table.

use oddboard::chess::{Color, Man, Role, role_name};
use oddboard::referee::{Actor, Seat};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::clock::ClockFace;
use crate::board::{Look, figure};
use crate::presenter::{Moment, Stage};
use crate::table::peeking::Peek;
use crate::table::{Message, Table};
use crate::ui::{group, on, text};

impl Table {
    pub(super) fn strip(&self, seat: Seat, moment: &Moment, stage: &Stage) -> Html {
        let is_acting = self.game().actor_at(self.ply()) == Some(Actor::Seat(seat));
        let is_asked = is_acting && moment.is_live && !self.has_curtain(stage);
        let headline = self.session.headline().filter(|_| self.is_turned(Some(seat)));
        let prompt = match self.session.computer(seat) {
            _ if self.is_over() => headline.as_deref().unwrap_or_default(),
            _ if !is_acting || self.review.is_some() => "",
            Some(_) => "Thinking…",
            None if self.mover().is_none() => "",
            None => &stage.prompt,
        };
        let name = self.session.name(seat);
        let mut heading = vec![text("b", "name", &name), self.score(seat)];
        let (mut portrait, mut ends) = (Html::default(), Vec::new());
        if is_asked {
            ends.extend(stage.controls.iter().map(|control| control.view(&self.intend)));
        }
        let mut ends = vec![group("span", "contents", ends)];
        if let Some(color) = seat.color() {
            portrait = figure(Look::man(Man::new(color, Role::King)), "portrait", None);
            heading.push(group("span", "badges", self.presenter().badges(moment, color)));
            heading.push(self.captives(moment, color));
            ends.push(self.reveal_button(color));
        }
        let lines = vec![
            group("div", "heading", heading),
            text("p", "prompt", prompt),
            text("p", "help", if is_asked { &stage.help } else { "" }),
        ];
        let parts = vec![
            portrait,
            group("div", "lines", lines),
            seat.color().map(|color| self.clock(color)).unwrap_or_default(),
            group("div", "controls", ends),
            seat.color().map(|color| self.overlay(color)).unwrap_or_default(),
        ];
        let edge = match seat.color() {
            None => "third",
            Some(color) if color == self.bottom() => "near",
            Some(_) if self.is_turned(Some(seat)) => "far turned",
            Some(_) => "far",
        };
        // An overlay that a key opened shuts when the focus moves on.
        let onfocusout = self.send.filter_reform(move |event: FocusEvent| {
            let next: Element = event.related_target()?.dyn_into().ok()?;
            let has_left = next.closest(&format!("[data-seat={}]", seat.id())).ok()?.is_none();
            has_left.then_some(Message::Peek(seat.color()?, Peek::Interrupt))
        });
        let onfocusout = move |event| onfocusout.emit(event).unwrap_or_default();
        let class = format!("strip {edge}{}", if is_acting { " acting" } else { "" });
        html! { <section {class} {onfocusout} data-seat={seat.id()} aria-label={format!("{} player", seat.name())}>{ parts }</section> }
    }

    fn score(&self, seat: Seat) -> Html {
        let is_known = self.has_spoilers || self.review.is_none();
        let score = if is_known { self.session.score() } else { self.session.save.score };
        let half = |points: u32| match (points / 2, points % 2) {
            (0, 1) => "½".into(),
            (whole, odd) => format!("{whole}{}", if odd == 1 { "½" } else { "" }),
        };
        let shown = match seat.color() {
            _ if score == [0, 0] || self.coach.is_some() => return Html::default(),
            Some(color) if self.game().variant().is_duel => half(score[color as usize]),
            Some(_) => format!("{}–{}", half(score[0]), half(score[1])),
            None => half(score[1]),
        };
        group("span", "score", vec![text("span", "unseen", "Score "), shown.into()])
    }

    /// In a duel, the men that a player has taken; in a team, those lost.
    fn captives(&self, moment: &Moment, color: Color) -> Html {
        let is_duel = self.game().variant().is_duel;
        let owner = if is_duel { !color } else { color };
        let lost = self.presenter().losses(moment, owner);
        if lost.is_empty() {
            return Html::default();
        }
        let names: Vec<_> = lost.iter().map(|&role| role_name(role)).collect();
        let label = format!("{}: {}", if is_duel { "Taken" } else { "Lost" }, names.join(", "));
        let men: Vec<_> =
            lost.iter().map(|&role| figure(Look::man(Man::new(owner, role)), "", None)).collect();
        html! { <span class="captives" role="img" aria-label={label}>{ men }</span> }
    }

    fn clock(&self, color: Color) -> Html {
        let Some(clock) = self.session.save.clock else { return Html::default() };
        let is_paused = self.is_paused && !self.is_over();
        html! { <ClockFace {clock} {color} {is_paused} onclick={on(&self.send, Message::TogglePause)} /> }
    }
}
