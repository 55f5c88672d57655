//! What a player has done on this device, and the two dailies. docs/progress.md describes both.
//!
//! The table notes only a [`Deed`]. All the rest is for the studio.

mod advice;
pub(super) mod backup;
mod daily;
mod day;
mod deed;
mod entry;
mod ledger;
mod overview;
pub mod puzzles;
pub mod results;

pub use advice::Suggestion;
pub use daily::{Daily, DailyError};
pub use day::Day;
pub use deed::{Deed, is_daily_lair, is_lesson_done};
pub use entry::Tally;
pub use overview::{GameProgress, Overview, PuzzleProgress, Score};

use super::library::Fault;

/// What to say when storage has refused some progress.
pub fn unsaved(fault: Fault) -> &'static str {
    match fault {
        Fault::Blocked => {
            "Storage is blocked, so your progress lasts only while this page is open. Export the library to keep it."
        }
        Fault::Full => {
            "Storage is full, so your latest progress lasts only while this page is open. Export and delete old games in the library."
        }
    }
}
