//! The moves so far. A tap on one looks back at it.

use oddboard::referee::Viewer;
use yew::prelude::*;

use crate::table::{Message, Table};
use crate::ui::{on, text};

/// How many actions are listed on each side of the current one, so that a long game draws no slower.
const REACH: usize = 40;

impl Table {
    pub(super) fn move_list(&self) -> Html {
        if self.coach.is_some() {
            return Html::default();
        }
        let ply = self.ply();
        let last = if self.has_spoilers { self.game().plies().min(ply + REACH) } else { ply };
        let entries: Vec<_> =
            (ply.saturating_sub(REACH)..last).filter_map(|index| self.entry(index)).collect();
        html! { <nav class="moves" aria-label="Moves">{ entries }</nav> }
    }

    fn entry(&self, index: usize) -> Option<Html> {
        let step = self.game().step(index, Viewer::Table).filter(|step| !step.label.is_empty())?;
        let is_turning_point = self.turning_points().iter().any(|(ply, _)| *ply == index + 1);
        let has_comment = !self.game().comment(index + 1).is_empty();
        let number = self.numbering.begun_by(index).map(|number| format!("{number}. "));
        let marks = [(is_turning_point, " ★"), (has_comment, " ¶")]
            .map(|(has, mark)| if has { mark } else { "" });
        let (number, label) = (number.unwrap_or_default(), step.label + &marks.concat());
        let spoken = format!("{number}{label}, by {}", step.actor.id());
        let parts = vec![text("small", "", &number), label.into()];
        Some(html! {
            <button key={index} type="button" aria-label={spoken} class={step.actor.id()} aria-current={(index + 1 == self.ply()).then_some("step")}
                tabindex={(index + 1 != self.ply()).then_some("-1")} onclick={on(&self.send, Message::Review(Some(index + 1)))}>
                { parts }
            </button>
        })
    }
}
