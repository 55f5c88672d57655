use oddboard::model::shelf::{Form, ShelfCommand};
use views::ui::{TextBox, TextField, sending};
use yew::prelude::*;

use crate::form_modal::FormModal;

const SECRETS: &str = "A running game's file holds every secret, and decides the cards and rolls to \
    come. Whoever opens it can read them.";

const STUDY: &str = "A study shows its comments, side lines and every secret. This game will not \
    go on, but Play from here starts a new one from any of its positions.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Form,
    pub is_busy: bool,
    pub send: Callback<ShelfCommand>,
    /// What came of submitting it.
    pub children: Html,
}

#[component]
pub fn FormDialog(Props { form, is_busy, send, children }: &Props) -> Html {
    let typed = use_state(|| match form {
        Form::Rename { title, .. } => title.clone(),
        _ => String::new(),
    });
    let on_edit = use_callback(typed.setter(), |text, typed| typed.set(text));
    let value = (*typed).clone();
    let on_submit = sending(send, ShelfCommand::Submit(value.clone()));
    let (title, label, content) = match form {
        Form::Paste => (
            "Paste a game".into(),
            "Import",
            html! { <TextBox label="A record, a link or an exported library" {value} {on_edit} /> },
        ),
        Form::Rename { .. } => {
            ("Rename".into(), "Rename", html! { <TextField label="Name" {value} {on_edit} /> })
        }
        Form::Study(_) => {
            ("Make it a study?".into(), "Make it a study", html! { <p>{ STUDY }</p> })
        }
        Form::Export => ("Export with secrets?".into(), "Export", html! { <p>{ SECRETS }</p> }),
        Form::Delete(games) => (
            format!("Delete {games} games?"),
            "Delete",
            html! { <p>{ "You can undo this until you leave the page." }</p> },
        ),
    };
    html! {
        <FormModal
            {title}
            {label}
            is_deletion={matches!(form, Form::Delete(_))}
            is_busy={*is_busy}
            outcome={children.clone()}
            {on_submit}
            on_close={sending(send, ShelfCommand::Close)}
        >
            { content }
        </FormModal>
    }
}
