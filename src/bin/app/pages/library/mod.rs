//! The page of saved games.

mod row;
pub mod shelf;
mod transfer;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};
use yew::prelude::*;

use self::shelf::Entry;
use super::page;
use crate::platform;
use crate::session::TITLE_TAG;
use crate::storage::{self, Fault};
use crate::ui::{self, Button, group, text};

/// Games are replayed to be listed, so a large library opens a part at a time.
const PAGE: usize = 30;

#[derive(Clone)]
pub enum Form {
    Paste,
    Rename(String),
    /// Warns that these games, or with `None` all, hold secrets.
    Export(Option<String>),
}

#[derive(Clone)]
pub enum Message {
    Refresh,
    ShowMore,
    Open(Option<Form>),
    Edit(String),
    Submit,
    Export(Option<String>),
    Delete(String),
    Undo,
    Files(Vec<File>),
    Read(Vec<String>, Vec<Option<Vec<u8>>>),
    Pasted(String),
}

pub struct Library {
    entries: Vec<Entry>,
    total: usize,
    shown: usize,
    form: Option<Form>,
    typed: String,
    /// The id and text of each deleted save, latest last.
    deleted: Vec<(String, String)>,
    report: String,
    send: Callback<Message>,
    _listeners: [EventListener; 4],
}

fn files_of(list: Option<FileList>) -> Message {
    Message::Files(
        list.iter()
            .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)))
            .collect(),
    )
}

impl Library {
    fn refresh(&mut self) {
        let saves = shelf::saves();
        self.total = saves.len();
        self.entries = saves.iter().take(self.shown).map(|(id, _)| Entry::open(id)).collect();
    }

    fn rename(&mut self, id: &str) -> Result<(), String> {
        let mut session = Entry::open(id).session?;
        session.game.set_tag(TITLE_TAG, self.typed.trim()).map_err(|error| error.to_string())?;
        session.store().map_err(|fault| fault.advice().into())
    }

    fn submit(&mut self) {
        match self.form.clone() {
            Some(Form::Paste) => return self.import(shelf::read_text(&self.typed)),
            Some(Form::Rename(id)) => self.report = self.rename(&id).err().unwrap_or_default(),
            Some(Form::Export(id)) => self.export(id.as_deref()),
            None => {}
        }
        self.form = None;
    }

    fn undo(&mut self) {
        let Some((id, text)) = self.deleted.pop() else { return };
        let key = storage::game_key(&id);
        // Another tab may have played on, and so saved the game again.
        let restored =
            if storage::read(&key).is_some() { Ok(()) } else { storage::write(&key, &text) };
        self.report = restored.map_or_else(|fault| fault.advice(), |()| "Restored.").into();
    }

    fn dialog(&self, form: &Form) -> Html {
        let edit = self.send.reform(Message::Edit);
        let (title, field, verb) = match form {
            Form::Paste => (
                "Paste a game",
                ui::text_box("A record, a link or an exported library", &self.typed, Some(edit)),
                "Import",
            ),
            Form::Rename(_) => ("Rename", ui::text_field("Name", &self.typed, edit), "Rename"),
            Form::Export(_) => (
                "Export with secrets?",
                text(
                    "p",
                    "",
                    "A running game's record holds every secret. Whoever opens the file can read them.",
                ),
                "Export",
            ),
        };
        let submit = Button::new(verb, "yes").primary().sends(&self.send, Message::Submit);
        ui::dialog(
            title,
            "",
            ui::on(&self.send, Message::Open(None)),
            vec![field, ui::status(&self.report), group("div", "buttons", vec![submit])],
        )
    }
}

impl Component for Library {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let listen = |name, read: fn(&Event) -> Option<Message>| {
            let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&platform::window(), name, options, move |event| {
                read(event).map_or((), |it| send.emit(it))
            })
        };
        let listeners = [
            listen("storage", |_| Some(Message::Refresh)),
            listen("dragover", |event| {
                event.prevent_default();
                None
            }),
            listen("drop", |event| {
                event.prevent_default();
                Some(files_of(event.unchecked_ref::<DragEvent>().data_transfer()?.files()))
            }),
            listen("paste", |event| {
                let text = event
                    .unchecked_ref::<web_sys::ClipboardEvent>()
                    .clipboard_data()?
                    .get_data("text")
                    .ok();
                text.filter(|text| !text.is_empty()).map(Message::Pasted)
            }),
        ];
        let (entries, deleted, typed, report) = Default::default();
        let mut library = Self {
            entries,
            total: 0,
            shown: PAGE,
            form: None,
            typed,
            deleted,
            report,
            send,
            _listeners: listeners,
        };
        library.refresh();
        library
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Refresh => {}
            Message::ShowMore => self.shown += PAGE,
            Message::Open(form) => {
                let title =
                    |id| Entry::open(id).session.map(|session| session.title()).unwrap_or_default();
                self.typed =
                    if let Some(Form::Rename(id)) = &form { title(id) } else { String::new() };
                (self.form, self.report) = (form, String::new());
            }
            Message::Edit(typed) => {
                self.typed = typed;
                return true;
            }
            Message::Submit => self.submit(),
            Message::Export(id) => self.ask_export(id),
            Message::Delete(id) => {
                self.deleted.push((id.clone(), shelf::text_of(&id)));
                storage::remove(&storage::game_key(&id));
                storage::retry();
                self.report = "Deleted.".into();
            }
            Message::Undo => self.undo(),
            Message::Files(files) => self.choose_files(files),
            Message::Read(names, contents) => self.import_files(&names, contents),
            Message::Pasted(_) if self.form.is_some() => return false,
            Message::Pasted(text) => self.import(shelf::read_text(&text)),
        }
        self.refresh();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let send = &self.send;
        let onchange = send.reform(|event: Event| {
            let field: HtmlInputElement = event.target_unchecked_into();
            let files = files_of(field.files());
            // Otherwise choosing the same file again would be no change.
            field.set_value("");
            files
        });
        let tools = vec![
            html! { <label class="button">{ ui::icon("books") }{ "Import files" }<input class="unseen" type="file" multiple=true {onchange} /></label> },
            Button::new("Paste", "copy").sends(send, Message::Open(Some(Form::Paste))),
            Button::new("Export all", "save")
                .enabled(self.total > 0)
                .sends(send, Message::Export(None)),
        ];
        let undo = (!self.deleted.is_empty())
            .then(|| Button::new("Undo delete", "undo").sends(send, Message::Undo));
        let more = (self.total > self.shown)
            .then(|| Button::new("Show older games", "").sends(send, Message::ShowMore));
        let empty = "No games yet. Every game that you play is saved here. You can also drop or paste a record on this page.";
        let body = vec![
            group("div", "buttons", tools),
            text("p", "warning", if storage::is_blocked() { Fault::Blocked.advice() } else { "" }),
            group(
                "div",
                "outcome",
                vec![
                    ui::status(if self.form.is_some() { "" } else { &self.report }),
                    undo.unwrap_or_default(),
                ],
            ),
            text("p", "aside", if self.total == 0 { empty } else { "" }),
            group("ul", "shelf", self.entries.iter().map(|entry| row::view(entry, send)).collect()),
            more.unwrap_or_default(),
            self.form.as_ref().map(|form| self.dialog(form)).unwrap_or_default(),
        ];
        page("Library", None, body)
    }
}
