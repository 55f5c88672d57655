//! What the page shows.

use super::{Extras, Filter, Form, Row, Selection, Shelf};
use crate::model::library::{Library, Storage};
use crate::model::words::count;

#[derive(Clone, Debug, PartialEq)]
pub struct ShelfScreen {
    /// Of games.
    pub is_empty: bool,
    pub may_export: bool,
    pub filter: Filter,
    /// "12 of 600 games"
    pub tally: String,
    /// Whether more games may yet pass the filter.
    pub is_searching: bool,
    pub rows: Vec<Row>,
    pub has_more: bool,
    /// How many games are selected, while any may be.
    pub selected: Option<usize>,
    pub may_undo: bool,
    pub is_blocked: bool,
    pub form: Option<Form>,
    pub progress: Option<Progress>,
    pub report: String,
    /// Each may have brought seats in games with friends, which have a list of their own.
    pub imports_ended: usize,
}

/// How far an import or an export has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub words: &'static str,
    pub done: usize,
    pub total: usize,
}

impl Shelf {
    pub fn screen(&self, library: &Library<impl Storage>) -> ShelfScreen {
        let listing = &self.listing;
        let (all, found) = (listing.all().len(), listing.found().len());
        let rows = listing.shown().map(|(id, summary)| Row {
            id: id.clone(),
            summary: summary.clone(),
            is_only_in_memory: library.is_only_in_memory(id),
            is_selected: self.selected.as_ref().map(|ids| ids.contains(id)),
        });
        let exporting = self.export.as_ref().filter(|it| !it.is_ready()).map(|it| it.progress());
        ShelfScreen {
            is_empty: all == 0,
            may_export: all > 0 || !Extras::of(library).is_empty(),
            filter: self.filter.clone(),
            tally: match count(all, "game") {
                games if self.filter == Filter::default() => games,
                games if listing.is_sifting() => format!("{found} of {games} so far…"),
                games => format!("{found} of {games}"),
            },
            is_searching: listing.is_sifting(),
            rows: rows.collect(),
            has_more: listing.has_more(),
            selected: self.selected.as_ref().map(|_| self.ids_of(&Selection::Selected).len()),
            imports_ended: self.imports_ended,
            may_undo: !self.deleted.is_empty(),
            is_blocked: library.is_blocked(),
            form: self.form.clone(),
            progress: self.imports.first().map(|it| it.progress()).or(exporting),
            report: self.report.clone(),
        }
    }
}
