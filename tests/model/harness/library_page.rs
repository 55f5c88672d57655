//! The library's page, in a tab of its own.

use std::collections::BTreeMap;

use oddboard::model::library::{Library, Storage, id_under};
use oddboard::model::session::TextFile;
use oddboard::model::shelf::{Form, Selection, Shelf, ShelfCommand, ShelfScreen};

use super::Browser;
use crate::memory_storage::MemoryStorage;

pub struct LibraryPage {
    pub browser: Browser,
    pub library: Library<MemoryStorage>,
    pub shelf: Shelf,
}

impl LibraryPage {
    pub fn open(browser: &Browser) -> Self {
        Self::over(browser.library(), browser)
    }

    /// Reached from a table, whose `library` may hold games in memory.
    pub fn over(library: Library<MemoryStorage>, browser: &Browser) -> Self {
        let shelf = Shelf::new(&library, browser.seed());
        let mut page = Self { browser: browser.clone(), library, shelf };
        page.finish_work();
        page
    }

    /// Gives a command, but no time for the work that it starts.
    pub fn begin(&mut self, command: ShelfCommand) -> Option<TextFile> {
        self.shelf.update(command, &mut self.library, self.browser.date())
    }

    pub fn step(&mut self) -> Option<TextFile> {
        self.shelf.step(&mut self.library)
    }

    pub fn finish_work(&mut self) -> Option<TextFile> {
        let mut file = None;
        while self.shelf.has_work() {
            file = self.step().or(file);
        }
        file
    }

    pub fn send(&mut self, command: ShelfCommand) -> Option<TextFile> {
        let file = self.begin(command);
        self.finish_work().or(file)
    }

    pub fn screen(&self) -> ShelfScreen {
        self.shelf.screen(&self.library)
    }

    pub fn titles(&self) -> Vec<String> {
        let summaries = self.screen().rows.into_iter().map(|row| (*row.summary).clone());
        summaries.map(|it| it.map_or_else(|damage| damage, |game| game.title)).collect()
    }

    /// Returns the report.
    pub fn import(&mut self, text: &str) -> String {
        self.send(ShelfCommand::Pasted(text.into()));
        self.screen().report
    }

    /// Accepts any warning.
    pub fn export(&mut self, games: Selection) -> String {
        let file = self.send(ShelfCommand::Export(games));
        file.or_else(|| self.send(ShelfCommand::Submit(String::new()))).unwrap().text
    }

    pub fn rename(&mut self, id: &str, title: &str) {
        self.send(ShelfCommand::Open(Form::Rename { id: id.into(), title: String::new() }));
        self.send(ShelfCommand::Submit(title.into()));
    }

    /// Each stored save's text, by its id.
    pub fn saves(&self) -> BTreeMap<String, String> {
        let storage = &self.browser.storage;
        let save = |key: &String| Some((id_under(key)?.into(), storage.read(key)?));
        storage.keys().iter().filter_map(save).collect()
    }
}
