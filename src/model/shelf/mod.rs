//! The page of saved games.

mod row;
mod transfer;

pub use row::{Row, Summary};
pub use transfer::MOST_BUNDLE_BYTES;

use self::transfer::ImportError;
use super::Millis;
use super::library::{Library, Receipt, SavedGame, Storage, save_of};
use super::session::{Session, TITLE_TAG, TextFile};
use super::words::count;
use crate::referee::Rng;

/// Games are replayed to be listed, so a large library opens a part at a time.
const PAGE: usize = 30;

pub struct Shelf {
    shown: usize,
    form: Option<Form>,
    /// The id and text of each deleted save, latest last.
    deleted: Vec<(String, String)>,
    report: String,
    rng: Rng,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Paste,
    Rename {
        id: String,
        title: String,
    },
    /// Warns that these games hold secrets.
    Export(Selection),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Selection {
    One(String),
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShelfCommand {
    Refresh,
    ShowMore,
    Open(Form),
    Close,
    /// With whatever was typed in the form.
    Submit(String),
    Export(Selection),
    Delete(String),
    Undo,
    Pasted(String),
    /// A file of this name is too large to be read.
    RefuseFile(String),
    /// Each file's name, and its bytes if they could be read.
    Files(Vec<(String, Option<Vec<u8>>)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShelfScreen {
    pub rows: Vec<Row>,
    pub has_more: bool,
    pub may_undo: bool,
    pub is_blocked: bool,
    pub form: Option<Form>,
    pub report: String,
}

impl Shelf {
    pub fn new(seed: u64) -> Self {
        let rng = Rng::new(seed);
        Self { shown: PAGE, form: None, deleted: Vec::new(), report: String::new(), rng }
    }

    pub fn screen(&self, library: &Library<impl Storage>) -> ShelfScreen {
        let saves = library.list();
        ShelfScreen {
            rows: saves
                .iter()
                .take(self.shown)
                .filter_map(|(id, _)| Row::of(library, id))
                .collect(),
            has_more: saves.len() > self.shown,
            may_undo: !self.deleted.is_empty(),
            is_blocked: library.is_blocked(),
            form: self.form.clone(),
            report: self.report.clone(),
        }
    }

    /// Returns a file to download, if the command makes one.
    pub fn update(
        &mut self,
        command: ShelfCommand,
        library: &mut Library<impl Storage>,
        date: Millis,
    ) -> Option<TextFile> {
        match command {
            ShelfCommand::Refresh => {}
            ShelfCommand::ShowMore => self.shown += PAGE,
            ShelfCommand::Open(form) => self.open(Some(form)),
            ShelfCommand::Close => self.open(None),
            ShelfCommand::Submit(typed) => return self.submit(&typed, library, date),
            ShelfCommand::Export(games) if holds_secrets(&games, library) => {
                self.form = Some(Form::Export(games));
            }
            ShelfCommand::Export(games) => return self.export(&games, library),
            ShelfCommand::Delete(id) => {
                self.deleted.extend(library.delete(&id).map(|text| (id, text)));
                self.report = "Deleted.".into();
            }
            ShelfCommand::Undo => {
                let (id, text) = self.deleted.pop()?;
                let restored = library.restore(&id, &text);
                self.report = restored.map_or_else(|it| it.to_string(), |()| "Restored.".into());
            }
            ShelfCommand::Pasted(_) if self.form.is_some() => {}
            ShelfCommand::Pasted(text) => self.import_text(&text, library, date),
            ShelfCommand::RefuseFile(name) => {
                self.import(Err(ImportError::HugeFile(name)), library, date);
            }
            ShelfCommand::Files(files) => {
                let sessions = self.read_files(files);
                self.import(sessions, library, date);
            }
        }
        None
    }

    fn open(&mut self, form: Option<Form>) {
        self.form = form;
        self.report.clear();
    }

    fn submit(
        &mut self,
        typed: &str,
        library: &mut Library<impl Storage>,
        date: Millis,
    ) -> Option<TextFile> {
        match self.form.take_if(|form| *form != Form::Paste) {
            Some(Form::Rename { id, .. }) => {
                self.report = rename(&id, typed.trim(), library, date).unwrap_or_default();
            }
            Some(Form::Export(games)) => return self.export(&games, library),
            _ => self.import_text(typed, library, date),
        }
        None
    }

    fn export(&mut self, games: &Selection, library: &Library<impl Storage>) -> Option<TextFile> {
        let Selection::One(id) = games else {
            let (file, left_out) = transfer::bundle(library);
            if left_out > 0 {
                self.report = format!(
                    "The file leaves out {} that cannot be read. Export each on its own.",
                    count(left_out, "save")
                );
            }
            return Some(file);
        };
        Some(match library.read(id)? {
            Ok(saved) => saved.session.record_file(),
            Err(_) => TextFile {
                name: "oddboard-damaged-save.txt".into(),
                media_type: "text/plain",
                text: library.text_of(id)?,
            },
        })
    }

    fn read_files(
        &mut self,
        files: Vec<(String, Option<Vec<u8>>)>,
    ) -> Result<Vec<Session>, ImportError> {
        let mut sessions = Vec::new();
        for (name, bytes) in files {
            let bytes = bytes.ok_or(ImportError::Unreadable);
            let games = bytes.and_then(|bytes| transfer::read_file(&bytes, &mut self.rng));
            sessions.extend(games.map_err(|cause| ImportError::File(name, Box::new(cause)))?);
        }
        Ok(sessions)
    }

    fn import_text(&mut self, text: &str, library: &mut Library<impl Storage>, date: Millis) {
        let sessions = transfer::read_text(text, &mut self.rng);
        self.import(sessions, library, date);
    }

    fn import(
        &mut self,
        sessions: Result<Vec<Session>, ImportError>,
        library: &mut Library<impl Storage>,
        date: Millis,
    ) {
        let added = sessions.and_then(|sessions| {
            let saves = sessions.iter().map(|session| save_of(session, None)).collect();
            library.add(saves, date).map(|()| sessions.len()).map_err(|_| ImportError::Full)
        });
        self.report = match added {
            Ok(games) => {
                self.form = None;
                format!("Imported {}.", count(games, "game"))
            }
            Err(cause) => {
                format!("Nothing was imported: {}.", cause.to_string().trim_end_matches('.'))
            }
        };
    }
}

fn holds_secrets(games: &Selection, library: &Library<impl Storage>) -> bool {
    let has_secrets =
        |id: &str| matches!(library.read(id), Some(Ok(saved)) if saved.session.holds_secrets());
    match games {
        Selection::One(id) => has_secrets(id),
        Selection::All => library.list().iter().any(|(id, _)| has_secrets(id)),
    }
}

/// Returns what went wrong, if anything did.
fn rename(
    id: &str,
    title: &str,
    library: &mut Library<impl Storage>,
    date: Millis,
) -> Option<String> {
    let SavedGame { mut session, clock, .. } = match library.take_up(id)? {
        Ok(saved) => saved,
        Err(damage) => return Some(damage.to_string()),
    };
    if let Err(error) = session.game.set_tag(TITLE_TAG, title) {
        return Some(error.to_string());
    }
    match library.save(save_of(&session, clock), date) {
        Receipt::Kept { fault, .. } => fault.map(|fault| fault.to_string()),
        Receipt::Overtaken(_) => Some("This game has moved on in another tab.".into()),
    }
}
