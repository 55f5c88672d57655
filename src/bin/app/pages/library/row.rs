//! One saved game in the list.

use oddboard::chess::Color;
use yew::prelude::*;

use super::shelf::Entry;
use super::{Form, Message};
use crate::ui::{Button, group, text};
use crate::{board, platform};

pub fn view(Entry { id, session }: &Entry, send: &Callback<Message>) -> Html {
    let tool = |label, icon, message| Button::new(label, icon).bare().sends(send, message);
    let mut tools = vec![
        tool("Export", "save", Message::Export(Some(id.clone()))),
        tool("Delete", "bin", Message::Delete(id.clone())),
    ];
    let (picture, title, details) = match session {
        Err(cause) => (
            Html::default(),
            "A save that cannot be read".into(),
            format!("It is kept as it is: {cause}."),
        ),
        Ok(session) => {
            let open = match session.game.result() {
                None => Button::new("Resume", "").primary().opens(&session.address()),
                Some(_) => {
                    Button::new("Review", "").opens(&format!("{}&replay=1", session.address()))
                }
            };
            tools.splice(
                ..0,
                [open, tool("Rename", "pen", Message::Open(Some(Form::Rename(id.clone()))))],
            );
            let about = session.presenter.about();
            let state = session.headline().unwrap_or_else(|| "Unfinished".into());
            let details = format!(
                "{} · {state} · {}",
                about.name,
                platform::format_date(session.save.updated as f64)
            );
            (
                board::picture(
                    &session.presenter.scene(&session.latest()),
                    Color::White,
                    about.squares,
                    "",
                ),
                session.title(),
                details,
            )
        }
    };
    let is_unsaved = session.as_ref().is_ok_and(|session| session.is_only_in_memory());
    let warning = if is_unsaved {
        "Its last moves are not saved. Export it before you close this page."
    } else {
        ""
    };
    let words = group(
        "div",
        "",
        vec![text("h2", "", &title), text("p", "aside", &details), text("p", "warning", warning)],
    );
    group("li", "sheet", vec![picture, words, group("div", "buttons", tools)])
}
