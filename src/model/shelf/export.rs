//! Games leaving the library, one at a time.

use super::Progress;
use super::bundle::Bundle;
use super::extras::Extras;
use crate::model::library::{Library, SavedGame, Storage, save_of};
use crate::model::session::TextFile;
use crate::model::words::count;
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
    pub fn new(ids: Vec<String>, extras: Extras) -> Self {
        let mut export = Self { ids, holds_secrets: extras.holds_secrets(), ..Self::default() };
        export.bundle.extras = extras;
        export
    }

    fn is_one_game(&self) -> bool {
        self.ids.len() == 1 && self.bundle.extras.is_empty()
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
            // Nothing can show that its game is over.
            self.holds_secrets = true;
            return self.bundle.unreadable.push((id.clone(), text));
        };
        self.holds_secrets |= session.holds_secrets();
        self.name = self.is_one_game().then(|| session.file_name());
        let Save { revision, updated, record, .. } = stored;
        self.bundle.add(Save { revision, updated, record, ..save_of(&session, clock) });
    }

    /// "3 games", "your progress"
    pub fn contents(&self) -> Vec<String> {
        let Bundle { games, unreadable, extras, .. } = &self.bundle;
        let games = Some(games.len() + unreadable.len()).filter(|&it| it > 0 || extras.is_empty());
        let extras = extras.nouns().into_iter().map(String::from);
        games.map(|it| count(it, "game")).into_iter().chain(extras).collect()
    }

    pub fn into_file(self) -> TextFile {
        match &self.bundle.unreadable[..] {
            // Plain text is what a person can mend.
            [(_, text)] if self.is_one_game() => TextFile {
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
