//! The computer player: a partner for White or Black, or the commander of Hell.

mod digging;
mod duel;
mod hunt;
mod prospects;

use self::hunt::Hunt;
use super::{Action, Hell, Options, Table};
use crate::chess::{Square, step};
use crate::referee::{Briefing, Tags};
use crate::search::{self, Computer, Mind};

impl Computer for Hell {
    const OPTIONS: &'static [&'static str] =
        &["Movement", "Kill", "Pace", "Temper", "Ambush", "Converts", "Removed"];
    /// No position repeats by rule, and the past says nothing about the lair.
    const MEMORY: usize = 0;

    fn choose(briefing: &Briefing<Self>, mind: &mut Mind) -> Option<Action> {
        let table = &briefing.view;
        match table.adversary {
            _ if table.offers().is_empty() => None,
            None => digging::choose(table, mind),
            Some(_) if table.options.converts => duel::choose(table, mind),
            Some(_) => Hunt::run(table, mind, u64::MAX).best_action(mind),
        }
    }

    fn is_hopeless(table: &Table) -> bool {
        !table.can_be_won()
    }

    fn exercise(nodes: u64) -> u64 {
        let Ok(options) = Options::from_tags(&Tags::default()) else { return 0 };
        let mut table = Table::new(options);
        table.make(Action::Lair(Square::F3), None);
        table.make(Action::Move(step(Square::G1, Square::F3)), Some(Square::F3));
        hunt::exercise(&table, nodes)
    }
}

/// The table after `action`, on which no sleeping Adversary wakes.
#[inline(always)]
fn after(table: &Table, action: Action) -> Table {
    let mut after = *table;
    after.make(action, None);
    after
}

/// People dislike a partner who eats their men, so that has to be clearly best.
fn discourtesy(table: &Table, action: Action) -> search::Score {
    let partners = table.men().color(!table.position.turn);
    if matches!(action, Action::Move(mv) if partners.has(mv.to)) { 25 } else { 0 }
}
