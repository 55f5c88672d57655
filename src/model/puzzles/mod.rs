//! Choosing, solving and making puzzles. docs/puzzles.md describes them, and only the studio uses this.
//!
//! A search is asked for as plain data, a [`Question`] or an [`Order`], so that a worker can make it.

mod attempt;
mod card;
mod hint;
mod inquiry;
mod listing;
mod making;
mod posing;

pub use attempt::Attempt;
pub use inquiry::{Answer, Question};
pub use listing::{Listing, Preview, Selection, Tile};
pub use making::{Aim, Made, Order};
pub use posing::{Posing, PuzzleProblem};
