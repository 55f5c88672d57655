//! The page of saved games.

mod arrivals;
mod form;
mod row;

use oddboard::model::control::Icon;
use oddboard::model::library::Fault;
use oddboard::model::shelf::{Form, Selection, Shelf, ShelfCommand};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::form::FormDialog;
use self::row::RowView;
use super::frame::Page;
use crate::browser::{self, files, with_library};
use crate::ui::{Button, Glyph, Status, sending};

const EMPTY: &str = "No games yet. Every game that you play is saved here. You can also drop or paste \
    a record on this page.";

#[component]
pub fn LibraryPage() -> Html {
    let shelf = use_mut_ref(|| Shelf::new(browser::random()));
    let redraw = use_force_update();
    let send = use_callback((), {
        let shelf = shelf.clone();
        move |command, ()| {
            let file = with_library(|it| shelf.borrow_mut().update(command, it, browser::date()));
            file.iter().for_each(files::download);
            redraw.force_update();
        }
    });
    use_effect_with(send.clone(), |send| {
        let listeners = arrivals::listen(send);
        || drop(listeners)
    });
    let onchange = use_callback(send.clone(), |event: Event, send| {
        let field: HtmlInputElement = event.target_unchecked_into();
        arrivals::read_files(field.files(), send);
        // Otherwise choosing the same file again would be no change.
        field.set_value("");
    });
    let screen = with_library(|library| shelf.borrow().screen(library));
    html! {
        <Page title="Library">
            <div class="buttons">
                <label class="button">
                    <Glyph icon={Icon::Books} />
                    { "Import files" }
                    <input class="unseen" type="file" multiple=true {onchange} />
                </label>
                <Button label="Paste" icon={Icon::Copy} onclick={sending(&send, ShelfCommand::Open(Form::Paste))} />
                <Button
                    label="Export all"
                    icon={Icon::Save}
                    disabled={screen.rows.is_empty()}
                    onclick={sending(&send, ShelfCommand::Export(Selection::All))}
                />
            </div>
            if screen.is_blocked {
                <p class="warning">{ Fault::Blocked.to_string() }</p>
            }
            <div class="outcome">
                <Status words={if screen.form.is_some() { String::new() } else { screen.report.clone() }} />
                if screen.may_undo {
                    <Button label="Undo delete" icon={Icon::Undo} onclick={sending(&send, ShelfCommand::Undo)} />
                }
            </div>
            if screen.rows.is_empty() {
                <p class="aside">{ EMPTY }</p>
            }
            <ul class="shelf">
                for row in screen.rows {
                    <RowView key={row.id.clone()} row={row.clone()} send={&send} />
                }
            </ul>
            if screen.has_more {
                <Button label="Show older games" onclick={sending(&send, ShelfCommand::ShowMore)} />
            }
            if let Some(form) = screen.form {
                <FormDialog {form} report={screen.report} send={&send} />
            }
        </Page>
    }
}
