use yew::prelude::*;

use crate::platform;
use crate::table::{Dialog, Message, Table};
use crate::ui::{Button, group, slider};

impl Table {
    pub(super) fn toolbar(&self) -> Html {
        let open = |label, icon, dialog| {
            Button::new(label, icon).sends(&self.send, Message::Open(Some(dialog)))
        };
        let middle = if self.review.is_some() {
            self.stepper()
        } else {
            let may_hint = self.is_live() && self.coach.is_none() && !self.stage().is_secret;
            let may_take_back = self.takeback_target().is_some() && self.pending.suspense.is_none();
            vec![
                Button::new("Take back", "undo")
                    .enabled(may_take_back)
                    .sends(&self.send, Message::AskTakeback),
                Button::new("Hint", "hint").enabled(may_hint).sends(&self.send, Message::AskHint),
                open("Rules", "help", Dialog::Rules),
            ]
        };
        let parts = vec![
            self.way_out(),
            group("span", "contents", middle),
            open("Menu", "menu", Dialog::Menu),
        ];
        html! { <nav class="toolbar" aria-label="Game">{ parts }</nav> }
    }

    fn way_out(&self) -> Html {
        if !self.is_embed {
            return Button::new("Home", "home").opens("#");
        }
        // A link would put the record, secrets and all, into the page.
        Button::new("Full screen", "expand").sends(&self.send, Message::BreakOut)
    }

    /// Carries an embedded game over to the app in a tab of its own.
    pub(in crate::table) fn break_out(&mut self) {
        let mut address = self.session.link_with_seats();
        if let Some(ply) = self.review {
            address = address.with("replay", "1").with("ply", &ply.to_string());
            address = address
                .with("view", self.viewpoint.id())
                .with("spoilers", if self.has_spoilers { "1" } else { "0" });
        }
        let url = format!("{}{address}", platform::home_url());
        if !matches!(platform::window().open_with_url_and_target(&url, "_blank"), Ok(Some(_))) {
            self.refuse("This page allows no new tab. Use Menu, Share for a link.");
        }
    }

    fn stepper(&self) -> Vec<Html> {
        let (ply, last) = (self.ply(), self.game().plies());
        let step = |label, icon, style, to| {
            Button::new(label, icon).style(style).sends(&self.send, Message::Review(Some(to)))
        };
        vec![
            step("Start", "first", "roomy", 0),
            step("Back", "back", "", ply.saturating_sub(1)),
            slider(
                "Position in the game",
                ply,
                last,
                self.send.reform(|ply| Message::Review(Some(ply))),
            ),
            step("Next", "next", "", ply + 1),
            step("End", "last", "roomy", last),
        ]
    }
}
