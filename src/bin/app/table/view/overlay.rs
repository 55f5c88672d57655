//! The reveal overlay: the one place where a running game's secrets enter the page.

use oddboard::chess::{Color, color_name};
use oddboard::referee::Seat;
use yew::prelude::*;

use crate::presenter::exposing;
use crate::table::peeking::Peek;
use crate::table::{Message, Table};
use crate::ui::{Button, group, icon, on, text};

impl Table {
    fn may_peek(&self, color: Color) -> bool {
        let is_person = self.session.computer(Seat::of(color)).is_none();
        let is_learner = self.coach.is_none_or(|coach| coach.learner == Seat::of(color));
        is_person && is_learner && !self.is_over()
    }

    pub(super) fn reveal_button(&self, color: Color) -> Html {
        let reveal = self.presenter().about().reveal.filter(|_| self.may_peek(color));
        let Some((label, picture)) = reveal else { return Html::default() };
        let send = self.send.reform(move |peek| Message::Peek(color, peek));
        let touched = send.clone();
        // A hold must end wherever the finger lifts, and a mouse must click.
        let onpointerdown = move |event: PointerEvent| {
            if event.pointer_type() != "mouse" {
                touched.emit(Peek::Touch);
            }
        };
        let clicked = send.clone();
        let onclick = move |event: MouseEvent| {
            if event.detail() == 0 || !crate::platform::was_touched() {
                clicked.emit(Peek::Toggle);
            }
        };
        let is_open = self.pending.overlay.owner == Some(color);
        html! {
            <button type="button" class="button peek" aria-expanded={is_open.to_string()} {onclick} {onpointerdown}
                onpointerup={on(&send, Peek::Lift)} onpointercancel={on(&send, Peek::Interrupt)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}>
                { vec![icon(picture), text("span", "", label), text("span", "unseen", &format!(" of {}: secret, and a screen reader will say it aloud", color_name(color)))] }
            </button>
        }
    }

    pub(super) fn overlay(&self, color: Color) -> Html {
        let (overlay, seat) = (&self.pending.overlay, Seat::of(color));
        if overlay.owner != Some(color) || !self.may_peek(color) {
            return Html::default();
        }
        let mut moment = self.moment_for(exposing(seat));
        moment.is_turned = self.is_turned(Some(seat));
        let has_hint = self.pending.hint.is_some() && self.mover() == Some(seat);
        moment.hint = self.hinted_move().filter(|_| has_hint);
        let title = format!("For {} only", self.session.name(seat));
        let close = Button::new("Hide", "close")
            .bare()
            .sends(&self.send, Message::Peek(color, Peek::Toggle));
        let head =
            vec![text("h2", "", &title), if overlay.is_held { Html::default() } else { close }];
        let mut parts = vec![group("div", "dialog-head", head)];
        parts.extend(has_hint.then(|| text("p", "tip", &self.hint_words())));
        parts.extend(self.presenter().overlay(&moment, color));
        group("div", "overlay", parts)
    }
}
