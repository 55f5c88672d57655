//! The page of saved games.

mod arrivals;
mod driver;
mod finder;
mod form;
mod outcome;
mod row;

use std::rc::Rc;

use oddboard::model::control::{Icon, Style};
use oddboard::model::library::Fault;
use oddboard::model::shelf::{Form, Selection, ShelfCommand};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::driver::Driver;
use self::finder::Finder;
use self::form::FormDialog;
use self::outcome::Outcome;
use self::row::RowView;
use crate::apart::RosterView;
use views::pages::Page;
use views::ui::{Button, Glyph, LinkButton, sending};

const EMPTY: &str = "No games yet. Every game that you play is saved here. You can also drop or paste \
    a record or a link on this page.";

#[component]
pub fn LibraryPage() -> Html {
    let redraw = use_force_update();
    let driver = use_memo((), |()| Driver::start(redraw));
    let send = use_callback((), {
        // The page alone owns the driver, which stops its work when dropped.
        let driver = Rc::downgrade(&*driver);
        move |command, ()| {
            if let Some(driver) = driver.upgrade() {
                driver.send(command);
            }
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
    let screen = driver.screen();
    let on = |command| sending::<_, MouseEvent>(&send, command);
    let is_busy = screen.progress.is_some();
    let outcome = html! { <Outcome progress={screen.progress} report={screen.report.clone()} send={&send} /> };
    html! {
        <Page title="Library">
            <div class="buttons transfers">
                <label class="button">
                    <Glyph icon={Icon::Books} />
                    { "Import files" }
                    <input class="unseen" type="file" multiple=true {onchange} />
                </label>
                <Button label="Paste" icon={Icon::Copy} onclick={on(ShelfCommand::Open(Form::Paste))} />
                <LinkButton label="New study" icon={Icon::Pen} href="#edit" />
                <Button label="Export all" icon={Icon::Save} disabled={!screen.may_export || is_busy} onclick={on(ShelfCommand::Export(Selection::All))} />
            </div>
            if screen.is_blocked {
                <p class="warning">{ Fault::Blocked.to_string() }</p>
            }
            <RosterView
                imports_ended={screen.imports_ended}
                if_empty={screen.is_empty.then(|| html! { <p class="aside">{ EMPTY }</p> })}
            />
            if !screen.is_empty {
                <Finder filter={screen.filter} send={&send} />
                <div class="tally">
                    <p class="aside" role="status" aria-busy={screen.is_searching.to_string()}>{ screen.tally }</p>
                    if screen.selected.is_some() {
                        <Button label="Select all" disabled={screen.is_searching} onclick={on(ShelfCommand::SelectAll)} />
                    }
                    <Button label={if screen.selected.is_some() { "Done" } else { "Select" }} onclick={on(ShelfCommand::ToggleSelecting)} />
                </div>
            }
            <ul class="shelf">
                for row in screen.rows {
                    <RowView key={row.id.clone()} row={row.clone()} send={&send} />
                }
            </ul>
            if screen.has_more {
                <Button label="Show older games" onclick={on(ShelfCommand::ShowMore)} />
            }
            <div class="outcome">
                if screen.form.is_none() {
                    { outcome.clone() }
                }
                if let Some(games) = screen.selected.filter(|_| !is_busy) {
                    <div class="buttons selection">
                        <b>{ format!("{games} selected") }</b>
                        <Button label="Export" disabled={games == 0} onclick={on(ShelfCommand::Export(Selection::Selected))} />
                        <Button label="Delete" style={Style::Danger} disabled={games == 0} onclick={on(ShelfCommand::Delete(Selection::Selected))} />
                    </div>
                } else if screen.may_undo && !is_busy {
                    <Button label="Undo delete" icon={Icon::Undo} onclick={on(ShelfCommand::Undo)} />
                } else if !screen.report.is_empty() && screen.form.is_none() && !is_busy {
                    <Button label="Dismiss" icon={Icon::Close} style={Style::Bare} onclick={on(ShelfCommand::Close)} />
                }
            </div>
            if let Some(form) = screen.form {
                <FormDialog {form} {is_busy} send={&send}>{ outcome }</FormDialog>
            }
        </Page>
    }
}
