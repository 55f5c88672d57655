use crate::model::library::{Damage, Library, SavedGame, Storage};
use crate::model::scene::Diagram;
use crate::model::{Millis, verdict};
use crate::store::Address;

/// One saved game in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub id: String,
    pub summary: Result<Summary, Damage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub title: String,
    pub game: &'static str,
    /// `None` while it runs.
    pub headline: Option<String>,
    pub updated: Millis,
    pub thumbnail: Diagram,
    /// Resumes it, or if it is over replays it.
    pub address: Address,
    pub is_only_in_memory: bool,
}

impl Row {
    pub fn of(library: &Library<impl Storage>, id: &str) -> Option<Self> {
        let summary = library.read(id)?.map(|SavedGame { session, updated, .. }| {
            let address = session.address();
            Summary {
                title: session.title(),
                game: session.about().name,
                headline: verdict::headline(&session),
                updated,
                thumbnail: session.thumbnail(),
                address: if session.is_over() { address.with("replay", "1") } else { address },
                is_only_in_memory: library.is_only_in_memory(id),
            }
        });
        Some(Self { id: id.into(), summary })
    }
}
