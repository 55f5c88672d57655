//! What the table adds to a player's progress.

use super::entry::{End, Tally};
use super::ledger;
use super::results::Finish;
use crate::model::games::GameKind;
use crate::model::library::{Library, Storage};

/// The upper half of every daily lair's seed: "lair" in ASCII. The lower half is its date.
pub(super) const LAIR_SEEDS: u64 = 0x6c61_6972 << 32;

pub fn is_daily_lair(seed: u64) -> bool {
    seed >> 32 == LAIR_SEEDS >> 32
}

pub fn is_lesson_done(library: &Library<impl Storage>, kind: GameKind, number: usize) -> bool {
    ledger::read(library, &ledger::lesson_name(kind, number)).end().is_some()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// Finished, and numbered from 1.
    Lesson(GameKind, usize),
    /// One more of these in the daily lair with this seed.
    InLair(u64, Tally),
    Game(Finish),
}

impl Deed {
    pub fn note(self, library: &mut Library<impl Storage>) {
        // What storage refuses stays in memory, and the page of progress says so.
        _ = match self {
            Self::Lesson(kind, number) => {
                ledger::amend(library, &ledger::lesson_name(kind, number), &|it| {
                    it.ended(End::Done)
                })
            }
            Self::InLair(seed, tally) => {
                ledger::amend(library, &ledger::game_name(seed), &|it| it.with_one_more(tally))
            }
            Self::Game(finish) => finish.note(library),
        };
    }
}
