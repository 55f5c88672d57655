//! The library's games with friends elsewhere.

use gloo::events::EventListener;
use gloo::utils::window;
use oddboard::model::apart::{Roster, RosterCommand, RosterForm, SeatRow};
use oddboard::model::control::{Icon, Style};
use oddboard::model::library::is_seat_key;
use views::browser::glue::format_date;
use views::browser::with_library;
use views::ui::{Button, LinkButton, SmallBoard, TextField, sending};
use yew::prelude::*;

use crate::form_modal::FormModal;

const DELETING: &str = "Your seat cannot be made again, and this cannot be undone. Your friend is \
    not told, so resign first if they are waiting.";

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Each may have brought seats.
    pub imports_ended: usize,
    /// What to show where there are no games of any kind.
    pub if_empty: Option<Html>,
}

#[component]
pub fn RosterView(Props { imports_ended, if_empty }: &Props) -> Html {
    let (roster, redraw) = (use_mut_ref(|| with_library(|it| Roster::of(it))), use_force_update());
    let send = use_callback((), {
        let roster = roster.clone();
        move |command, ()| {
            with_library(|library| roster.borrow_mut().update(command, library));
            redraw.force_update();
        }
    });
    use_effect_with((*imports_ended, send.clone()), |(imports_ended, send)| {
        if *imports_ended > 0 {
            send.emit(RosterCommand::Reread);
        }
        let send = send.clone();
        let listener = EventListener::new(&window(), "storage", move |event| {
            let key = js_sys::Reflect::get(event, &"key".into()).ok().and_then(|it| it.as_string());
            if key.is_none_or(|key| is_seat_key(&key)) {
                send.emit(RosterCommand::Reread);
            }
        });
        || drop(listener)
    });
    let Roster { rows, form, report } = roster.borrow().clone();
    if rows.is_empty() {
        return if_empty.clone().unwrap_or_default();
    }
    html! {
        <section class="roster" aria-label="Games with friends elsewhere">
            <ul class="shelf">for row in rows { { row_view(row, &send) } }</ul>
            <p class="warning" role="alert">{ Some(report).filter(|it| !it.is_empty()) }</p>
            if let Some(form) = form {
                <FormDialog {form} {send} />
            }
        </section>
    }
}

fn row_view(row: SeatRow, send: &Callback<RosterCommand>) -> Html {
    let tool = |label: &'static str, icon: Icon, form| {
        html! { <Button {label} {icon} style={Style::Bare} onclick={sending(send, RosterCommand::Open(form))} /> }
    };
    html! {
        <li class="sheet" key={row.id.clone()}>
            if let Some(diagram) = row.thumbnail.clone() {
                <SmallBoard {diagram} />
            }
            <div>
                <h2><bdi>{ &row.title }</bdi></h2>
                if let Some(standing) = row.standing {
                    <p class={classes!("standing", standing.needs_you().then_some("due"))}>{ standing.words() }</p>
                    <p class="aside">{ format!("{} · {}", row.details, format_date(row.updated as f64)) }</p>
                } else {
                    <p class="aside">{ &row.details }</p>
                }
            </div>
            <div class="buttons">
                if let Some(standing) = row.standing {
                    <LinkButton
                        label={if standing.is_running() { "Resume" } else { "Open" }}
                        style={if standing.needs_you() { Style::Primary } else { Style::Plain }}
                        href={row.address.to_string()}
                    />
                    { tool("Name your friend", Icon::Pen, RosterForm::Name { id: row.id.clone(), name: row.friends_name.clone() }) }
                }
                { tool("Delete", Icon::Bin, RosterForm::Delete { id: row.id.clone() }) }
            </div>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    form: RosterForm,
    send: Callback<RosterCommand>,
}

#[component]
fn FormDialog(FormProps { form, send }: &FormProps) -> Html {
    let typed = use_state(|| match form {
        RosterForm::Name { name, .. } => name.clone(),
        RosterForm::Delete { .. } => String::new(),
    });
    let on_edit = use_callback(typed.setter(), |text, typed| typed.set(text));
    let on_submit = sending(send, RosterCommand::Submit((*typed).clone()));
    let on_close = sending(send, RosterCommand::Close);
    match form {
        RosterForm::Name { .. } => html! {
            <FormModal title="Name your friend" label="Save" {on_submit} {on_close}>
                <TextField label="Name" value={(*typed).clone()} {on_edit} />
            </FormModal>
        },
        RosterForm::Delete { .. } => html! {
            <FormModal title="Delete this game?" label="Delete" is_deletion=true {on_submit} {on_close}>
                <p>{ DELETING }</p>
            </FormModal>
        },
    }
}
