use oddboard::model::control::{Icon, Style};
use oddboard::model::shelf::{Form, ShelfCommand};
use yew::prelude::*;

use crate::ui::{Button, Modal, Status, TextBox, TextField, sending};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Form,
    pub report: String,
    pub send: Callback<ShelfCommand>,
}

#[component]
pub fn FormDialog(Props { form, report, send }: &Props) -> Html {
    let typed = use_state(|| match form {
        Form::Rename { title, .. } => title.clone(),
        _ => String::new(),
    });
    let on_edit = use_callback(typed.setter(), |text, typed| typed.set(text));
    let value = (*typed).clone();
    let submit = sending(send, ShelfCommand::Submit(value.clone()));
    let (title, verb, content) = match form {
        Form::Paste => (
            "Paste a game",
            "Import",
            html! { <TextBox label="A record, a link or an exported library" {value} {on_edit} /> },
        ),
        Form::Rename { .. } => {
            ("Rename", "Rename", html! { <TextField label="Name" {value} {on_edit} /> })
        }
        Form::Export(_) => (
            "Export with secrets?",
            "Export",
            html! { <p>{ "A running game's record holds every secret. Whoever opens the file can read them." }</p> },
        ),
    };
    html! {
        <Modal {title} on_close={sending(send, ShelfCommand::Close)}>
            { content }
            <Status words={report.clone()} />
            <div class="buttons">
                <Button label={verb} icon={Icon::Yes} style={Style::Primary} onclick={submit} />
            </div>
        </Modal>
    }
}
