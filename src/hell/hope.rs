//! Whether the players can still win.

use super::{Kill, Table};
use crate::chess::{Color, Role};

impl Table {
    /// Whether the players still have the men that the kill condition calls for.
    ///
    /// Without them no square can ever be sealed, so the Adversary cannot be trapped either, short
    /// of being walled in by converts that cannot move.
    pub fn can_be_won(&self) -> bool {
        let men = self.men();
        let may_have_queen = |player: Color| {
            !(men.color(player) & (men.role(Role::Queen) | men.role(Role::Pawn))).is_empty()
        };
        match self.options.kill {
            // Two kings will do, and a pawn can promote.
            Kill::TwoColours => men.occupied().len() >= 2,
            // One queen is enough once the other player is out.
            Kill::TwoQueens => Color::ALL.into_iter().any(may_have_queen),
            Kill::Lair | Kill::NoPawns => !men.occupied().is_empty(),
            // Six must be lost with a king left over.
            Kill::SixLost => !men.occupied().is_empty() && 32 - self.options.removed.len() >= 7,
        }
    }
}
