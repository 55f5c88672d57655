//! The card that ends a game. It leaves the board in view.

use yew::prelude::*;

use crate::presenter::{Intent, Moment};
use crate::table::{Message, Table};
use crate::ui::{Button, group, text};

impl Table {
    /// Why the game ended, in a sentence.
    pub(in crate::table) fn cause(&self) -> String {
        let Some(result) = self.game().result() else { return String::new() };
        let last = self.game().actor_of(self.game().plies().saturating_sub(1));
        let loser = last
            .and_then(|actor| actor.seat())
            .map(|seat| self.session.name(seat))
            .unwrap_or_default();
        self.presenter().epilogue(&self.session.latest()).cause.unwrap_or_else(|| {
            match result.ending.id() {
                "resigned" => format!("{loser} resigned."),
                "timeout" => format!("{loser} ran out of time."),
                "agreed" => "The players agreed to it.".into(),
                "repetition" => "The same position stood three times.".into(),
                "fifty-moves" => "Fifty moves each passed with no progress.".into(),
                reason => crate::ui::sentence(reason),
            }
        })
    }

    pub(super) fn result_card(&self, moment: &Moment) -> Html {
        let headline =
            self.session.headline().filter(|_| self.review.is_none() && self.coach.is_none());
        let Some(headline) = headline else { return Html::default() };
        let epilogue = self.presenter().epilogue(moment);
        let rematch = Button::new(self.presenter().about().rematch, "again").primary();
        let mut buttons = vec![rematch.sends(&self.intend, Intent::Rematch(&[]))];
        buttons.extend(epilogue.controls.iter().map(|control| control.view(&self.intend)));
        buttons.push(Button::new("Replay", "play").sends(&self.send, Message::Review(Some(0))));
        buttons.push(Button::new("Share", "share").sends(&self.send, Message::Share));
        let parts = vec![
            group("div", "verdict", vec![text("h2", "", &headline), text("p", "", &self.cause())]),
            group("ul", "", epilogue.revelations.iter().map(|line| text("li", "", line)).collect()),
            group("div", "buttons", buttons),
        ];
        html! { <section class="result" aria-label="Result">{ parts }</section> }
    }
}
