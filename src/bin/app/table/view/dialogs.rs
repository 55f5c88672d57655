use yew::prelude::*;

use crate::share::Share;
use crate::table::{Dialog, Message, Table};
use crate::ui::{self, Button, Same, group, text};
use crate::{pages, platform};

impl Table {
    pub(super) fn dialog_view(&self) -> Html {
        let Some(dialog) = &self.dialog else { return Html::default() };
        let about = self.presenter().about();
        let (title, class, body) = match dialog {
            Dialog::Question(question) => {
                let answers =
                    question.answers.iter().map(|answer| answer.view(&self.intend)).collect();
                let body = vec![text("p", "", &question.text), group("div", "buttons", answers)];
                (
                    question.title.as_str(),
                    if self.is_turned(question.seat) { "turned" } else { "" },
                    body,
                )
            }
            Dialog::Menu => ("Menu", "", self.menu()),
            Dialog::Rules => (about.name, "wide", pages::rules_in_brief(self.presenter())),
            Dialog::Settings => ("Settings", "", vec![self.settings.form()]),
            Dialog::Comment => ("Comment", "", self.comment_form()),
            Dialog::Share(session, note) => {
                let (ply, bottom) = (self.ply().min(session.game.plies()), self.bottom());
                (
                    "Share",
                    "wide",
                    vec![
                        html! { <Share session={Same(session.clone())} {ply} {bottom} note={*note} /> },
                    ],
                )
            }
        };
        ui::dialog(title, class, ui::on(&self.send, Message::Open(None)), body)
    }

    fn menu(&self) -> Vec<Html> {
        let is_running = !self.is_over() && self.coach.is_none() && self.pending.suspense.is_none();
        let items = [
            ("Flip the board", "flip", true, Message::Flip),
            ("Share", "share", self.coach.is_none(), Message::Share),
            ("Settings", "settings", true, Message::Open(Some(Dialog::Settings))),
            ("Rules", "help", self.review.is_some(), Message::Open(Some(Dialog::Rules))),
            ("Offer a draw", "equal", is_running && self.is_duel_of_people(), Message::AskDraw),
            (
                if self.game().variant().is_duel { "Resign" } else { "Give up" },
                "flag",
                is_running && !self.session.people().is_empty(),
                Message::AskResign,
            ),
        ];
        let items = items.into_iter().filter(|(_, _, is_shown, _)| *is_shown);
        let mut buttons: Vec<_> = items
            .map(|(label, icon, _, message)| Button::new(label, icon).sends(&self.send, message))
            .collect();
        if !self.is_embed && platform::can_go_full_screen() {
            let toggle = self.send.reform(|_| {
                platform::toggle_full_screen();
                Message::Open(None)
            });
            buttons.insert(1, Button::new("Full screen", "expand").calls(toggle));
        }
        let aids = self.presenter().about().aids.iter().map(|&aid| self.settings.switch(aid));
        buttons.extend(self.coach.iter().flat_map(|coach| coach.contents()));
        vec![group("div", "menu", buttons), group("div", "", aids.collect())]
    }

    fn comment_form(&self) -> Vec<Html> {
        let send = self.send.clone();
        let keep = Callback::from(move |text| send.emit(Message::Comment(text)));
        let done = Button::new("Done", "yes").primary().sends(&self.send, Message::Open(None));
        vec![
            html! { <ui::Notepad label="On this move" initial={self.game().comment(self.ply()).to_string()} {keep} /> },
            group("div", "buttons", vec![done]),
        ]
    }
}
