//! The saves in order, sifted a step at a time so that no library is too large to list.

use std::collections::HashSet;
use std::rc::Rc;

use super::entry::{Entry, Filter};
use super::row::Summary;
use crate::model::library::{Library, Storage};

/// A row needs its game replayed, so a large library is shown a part at a time.
const PAGE: usize = 30;

pub struct Listing {
    /// The latest first.
    entries: Vec<Entry>,
    /// With its words in lower case.
    filter: Filter,
    shown: usize,
    /// How many entries have been held to the filter.
    sifted: usize,
    /// The places of those that passed.
    found: Vec<usize>,
}

impl Listing {
    pub fn new(library: &Library<impl Storage>) -> Self {
        let (entries, filter) = (Vec::new(), Filter::default());
        let mut listing = Self { entries, filter, shown: PAGE, sifted: 0, found: Vec::new() };
        listing.reread_all(library);
        listing
    }

    pub fn reread_all(&mut self, library: &Library<impl Storage>) {
        self.entries.clear();
        self.reread(library.ids().into_iter().collect(), library);
    }

    pub fn reread(&mut self, ids: HashSet<String>, library: &Library<impl Storage>) {
        self.entries.retain(|entry| !ids.contains(&entry.id));
        self.entries.extend(ids.into_iter().filter_map(|id| Entry::read(id, library)));
        self.entries
            .sort_unstable_by(|a, b| b.updated.cmp(&a.updated).then_with(|| a.id.cmp(&b.id)));
        self.sift_afresh();
    }

    pub fn set_filter(&mut self, filter: &Filter) {
        self.filter = Filter { words: filter.words.trim().to_lowercase(), ..*filter };
        self.shown = PAGE;
        self.sift_afresh();
    }

    pub fn show_more(&mut self) {
        self.shown += PAGE;
        self.sift_afresh();
    }

    fn sift_afresh(&mut self) {
        self.sifted = 0;
        self.found.clear();
    }

    pub fn is_sifting(&self) -> bool {
        self.sifted < self.entries.len()
    }

    /// Sifts on until it has had to read a save.
    pub fn step(&mut self, library: &Library<impl Storage>) {
        while let Some(entry) = self.entries.get_mut(self.sifted) {
            let Some(passes) = entry.passes(&self.filter, library) else { return };
            let lacks_summary = passes && self.found.len() < self.shown && entry.summary.is_none();
            self.found.extend(passes.then_some(self.sifted));
            self.sifted += 1;
            if lacks_summary {
                entry.summary = library.read(&entry.id).map(|it| Rc::new(Summary::of(it)));
                return;
            }
        }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &String> {
        self.entries.iter().map(|entry| &entry.id)
    }

    pub fn found(&self) -> impl ExactSizeIterator<Item = &String> {
        self.found.iter().map(|&place| &self.entries[place].id)
    }

    pub fn shown(&self) -> impl Iterator<Item = (&String, &Rc<Result<Summary, String>>)> {
        let entries = self.found.iter().take(self.shown).map(|&place| &self.entries[place]);
        entries.filter_map(|entry| Some((&entry.id, entry.summary.as_ref()?)))
    }

    pub fn has_more(&self) -> bool {
        self.found.len() > self.shown
    }
}
