//! The page of saved games. A command only starts long work, which [`Shelf::step`] then does.

mod amendment;
mod bundle;
mod command;
mod deleted;
mod entry;
mod export;
mod extras;
mod import;
mod listing;
mod row;
mod screen;

use std::collections::HashSet;

pub use bundle::MOST_BUNDLE_BYTES;
pub use command::{Form, Selection, ShelfCommand};
pub use entry::{Filter, State};
pub use row::{Row, Summary};
pub use screen::{Progress, ShelfScreen};

use self::amendment::Amendment;
use self::deleted::Deleted;
use self::export::Export;
use self::extras::Extras;
use self::import::{Import, ImportError, Source};
use self::listing::Listing;
use super::library::{Library, Storage};
use super::progress::results::Gathering;
use super::session::TextFile;
use super::words::count;
use super::{Millis, apart};
use crate::referee::{Rng, listed};
use crate::store::Address;

const RESTORED_UNSAVED: &str =
    "Restored, but not saved: storage is full. Export it, or delete other games to make room.";

pub struct Shelf {
    listing: Listing,
    filter: Filter,
    /// `None` unless games are being selected.
    selected: Option<HashSet<String>>,
    form: Option<Form>,
    /// What each deletion took, latest last.
    deleted: Vec<Vec<Deleted>>,
    /// The first is under way.
    imports: Vec<Import>,
    imports_ended: usize,
    export: Option<Export>,
    report: String,
    rng: Rng,
}

impl Shelf {
    pub fn new(library: &Library<impl Storage>, seed: u64) -> Self {
        Self {
            listing: Listing::new(library),
            filter: Filter::default(),
            selected: None,
            form: None,
            deleted: Vec::new(),
            imports: Vec::new(),
            imports_ended: 0,
            export: None,
            report: String::new(),
            rng: Rng::new(seed),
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
            ShelfCommand::Reread(ids) => self.listing.reread(ids.into_iter().collect(), library),
            ShelfCommand::RereadAll => self.listing.reread_all(library),
            ShelfCommand::Filter(filter) => self.set_filter(filter),
            ShelfCommand::ShowMore => self.listing.show_more(),
            ShelfCommand::ToggleSelecting => {
                self.selected = self.selected.is_none().then(HashSet::new);
                self.report.clear();
            }
            ShelfCommand::Toggle(id) => {
                let selected = self.selected.as_mut()?;
                if !selected.remove(&id) {
                    selected.insert(id);
                }
            }
            ShelfCommand::SelectAll => {
                self.selected = Some(self.listing.found().cloned().collect())
            }
            ShelfCommand::Open(form) => self.open(Some(form)),
            ShelfCommand::Close => self.open(None),
            ShelfCommand::Submit(typed) => return self.submit(typed, library, date),
            ShelfCommand::Export(games) => {
                let extras = matches!(games, Selection::All).then(|| Extras::of(library));
                self.export = Some(Export::new(self.ids_of(&games), extras.unwrap_or_default()));
            }
            ShelfCommand::Delete(games) => match self.ids_of(&games) {
                ids if ids.len() > 1 => self.open(Some(Form::Delete(ids.len()))),
                ids => self.delete(ids, library),
            },
            ShelfCommand::Undo => self.undo(library),
            ShelfCommand::Pasted(_) if self.form.is_some() => {}
            ShelfCommand::Pasted(text) => self.import(vec![Source::Text(text)], date),
            ShelfCommand::RefuseFile(name) => {
                self.begin_report();
                self.refuse(&ImportError::File(name, Box::new(ImportError::TooLarge)));
            }
            ShelfCommand::Files(files) => {
                self.import(
                    files.into_iter().map(|(name, it)| Source::File(name, it)).collect(),
                    date,
                );
            }
            ShelfCommand::Cancel => self.cancel(library),
        }
        None
    }

    /// Where to go instead, if `command` pastes a friend's link. That is opened, not imported.
    pub fn detour(&self, command: &ShelfCommand) -> Option<Address> {
        let text = match (command, &self.form) {
            (ShelfCommand::Pasted(text), None)
            | (ShelfCommand::Submit(text), Some(Form::Paste)) => text,
            _ => return None,
        };
        // A record or a backup may quote such a link in a comment.
        apart::link_in(text)
            .filter(|_| !text.contains("[Game") && !text.contains("oddboard-library"))
    }

    pub fn has_work(&self) -> bool {
        self.listing.is_sifting() || !self.imports.is_empty() || self.is_exporting()
    }

    /// An export that is ready waits only for its warning to be answered.
    fn is_exporting(&self) -> bool {
        self.export.is_some() && self.form != Some(Form::Export)
    }

    /// Does about one game's worth of work. Returns a file to download, if that finishes one.
    pub fn step(&mut self, library: &mut Library<impl Storage>) -> Option<TextFile> {
        if self.listing.is_sifting() {
            self.listing.step(library);
        } else if !self.imports.is_empty() {
            self.step_import(library);
        } else if self.is_exporting() {
            let export = self.export.as_mut()?;
            export.step(library);
            match (export.is_ready(), export.holds_secrets) {
                (false, _) => {}
                (true, true) => self.form = Some(Form::Export),
                (true, false) => return self.finish_export(),
            }
        }
        None
    }

    /// In the order of the list.
    fn ids_of(&self, games: &Selection) -> Vec<String> {
        let is_meant = |id: &&String| match games {
            Selection::One(one) => one == *id,
            Selection::Selected => self.selected.as_ref().is_some_and(|ids| ids.contains(*id)),
            Selection::All => true,
        };
        self.listing.all().filter(is_meant).cloned().collect()
    }

    fn set_filter(&mut self, filter: Filter) {
        self.listing.set_filter(&filter);
        self.filter = filter;
        // Otherwise a game could be deleted that the list no longer shows.
        self.selected.iter_mut().for_each(HashSet::clear);
    }

    fn open(&mut self, form: Option<Form>) {
        if std::mem::replace(&mut self.form, form) == Some(Form::Export) {
            self.export = None;
        }
        self.report.clear();
    }

    fn submit(
        &mut self,
        typed: String,
        library: &mut Library<impl Storage>,
        date: Millis,
    ) -> Option<TextFile> {
        match self.form.take()? {
            Form::Rename { id, .. } => {
                self.amend(id, Amendment::Title(typed.trim()), library, date)
            }
            Form::Study(id) => self.amend(id, Amendment::Study, library, date),
            Form::Export => return self.finish_export(),
            Form::Delete(_) => self.delete(self.ids_of(&Selection::Selected), library),
            Form::Paste => {
                // It stays open until the import succeeds, so that a slip can be mended.
                self.form = Some(Form::Paste);
                self.import(vec![Source::Text(typed)], date);
            }
        }
        None
    }

    fn amend(
        &mut self,
        id: String,
        amendment: Amendment,
        library: &mut Library<impl Storage>,
        date: Millis,
    ) {
        // Making a study of a game does not undo its result.
        Gathering::new(library, std::slice::from_ref(&id)).finish(library);
        self.report = amendment.make(&id, library, date).unwrap_or_default();
        // A game that had parted from another tab's copy now has a new id.
        let listed: HashSet<_> = self.listing.all().cloned().collect();
        let new = library.ids().into_iter().filter(|id| !listed.contains(id));
        self.listing.reread(new.chain([id]).collect(), library);
    }

    fn finish_export(&mut self) -> Option<TextFile> {
        let export = self.export.take()?;
        self.report = format!("Exported {}.", listed(export.contents(), "and"));
        Some(export.into_file())
    }

    fn delete(&mut self, ids: Vec<String>, library: &mut Library<impl Storage>) {
        Gathering::new(library, &ids).finish(library);
        let saves: Vec<_> = ids.iter().filter_map(|id| Deleted::take(id, library)).collect();
        self.report = format!("Deleted {}.", count(saves.len(), "game"));
        self.deleted.extend(Some(saves).filter(|saves| !saves.is_empty()));
        self.selected = None;
        self.listing.reread(ids.into_iter().collect(), library);
    }

    fn undo(&mut self, library: &mut Library<impl Storage>) {
        let Some(saves) = self.deleted.pop() else { return };
        let unsaved = saves.iter().filter(|it| it.restore(library).is_err()).count();
        self.report = match unsaved {
            1.. if !library.is_blocked() => RESTORED_UNSAVED.into(),
            _ => format!("Restored {}.", count(saves.len(), "game")),
        };
        self.listing.reread(saves.into_iter().map(|it| it.id).collect(), library);
    }

    fn import(&mut self, sources: Vec<Source>, date: Millis) {
        self.begin_report();
        self.imports.push(Import::new(sources, date, self.rng.next_u64()));
    }

    fn step_import(&mut self, library: &mut Library<impl Storage>) {
        let outcome = self.imports[0].step(library);
        if matches!(outcome, Ok(false)) {
            return;
        }
        let import = self.imports.remove(0);
        self.imports_ended += 1;
        if let Err(cause) = outcome {
            import.take_back(library);
            self.refuse(&cause);
        } else {
            self.form.take_if(|form| *form == Form::Paste && !import.has_left_games_out());
            self.add_to_report(&import.report());
        }
        self.listing.reread(import.changed_ids(), library);
    }

    fn refuse(&mut self, cause: &ImportError) {
        let cause = cause.to_string();
        self.add_to_report(&format!("Nothing was imported: {}.", cause.trim_end_matches('.')));
    }

    /// Imports that were queued are reported together.
    fn begin_report(&mut self) {
        if self.imports.is_empty() {
            self.report.clear();
        }
    }

    fn add_to_report(&mut self, words: &str) {
        self.report = format!("{} {words}", self.report).trim_start().into();
    }

    fn cancel(&mut self, library: &mut Library<impl Storage>) {
        if self.export.take().is_some() {
            self.report = "Cancelled. Nothing was exported.".into();
        }
        for import in std::mem::take(&mut self.imports) {
            self.imports_ended += 1;
            import.take_back(library);
            self.listing.reread(import.changed_ids(), library);
            self.report = "Cancelled. Nothing was imported.".into();
        }
    }
}
