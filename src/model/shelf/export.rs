//! Games leaving the library, one at a time.

use super::Progress;
use super::bundle::Bundle;
use crate::model::library::{Library, SavedGame, Storage, save_of};
use crate::model::session::TextFile;
use crate::store::Save;

#[derive(Default)]
pub struct Export {
    ids: Vec<String>,
    done: usize,
    bundle: Bundle,
    /// The file's name, if it holds a single game.
    name: Option<String>,
    pub holds_secrets: bool,
}

impl Export {
    pub fn new(ids: Vec<String>) -> Self {
        Self { ids, ..Self::default() }
    }

    pub fn is_ready(&self) -> bool {
        self.done == self.ids.len()
    }

    pub fn progress(&self) -> Progress {
        Progress { words: "Exporting…", done: self.done, total: self.ids.len() }
    }

    /// Each game is replayed, as one bad record among the games would spoil the whole file.
    pub fn step(&mut self, library: &Library<impl Storage>) {
        let Some(id) = self.ids.get(self.done) else { return };
        self.done += 1;
        let Some(text) = library.text_of(id) else { return };
        let (Some(Ok(SavedGame { session, clock, .. })), Ok(stored)) =
            (library.read(id), Save::read(&text))
        else {
            return self.bundle.unreadable.push((id.clone(), text));
        };
        self.holds_secrets |= session.holds_secrets();
        self.name = (self.ids.len() == 1).then(|| session.file_name());
        let Save { revision, updated, record, .. } = stored;
        self.bundle.add(Save { revision, updated, record, ..save_of(&session, clock) });
    }

    pub fn games(&self) -> usize {
        self.bundle.games.len() + self.bundle.unreadable.len()
    }

    pub fn into_file(self) -> TextFile {
        match &self.bundle.unreadable[..] {
            // Plain text is what a person can mend.
            [(_, text)] if self.ids.len() == 1 => TextFile {
                name: "oddboard-damaged-save.txt".into(),
                media_type: "text/plain",
                text: text.clone(),
            },
            _ => TextFile {
                name: format!("{}.json", self.name.as_deref().unwrap_or("oddboard-library")),
                media_type: "application/json",
                text: self.bundle.write(),
            },
        }
    }
}
