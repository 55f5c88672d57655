//! Move numbers, for games in which a turn may take several actions.

use oddboard::chess::Color;

use crate::session::Session;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// 0 during the set-up.
    number: usize,
    /// The last player to have begun a turn.
    player: Option<Color>,
}

/// One entry for each action, so that a long game is counted only once.
#[derive(Default)]
pub(super) struct Numbering(Vec<Entry>);

impl Numbering {
    pub fn truncate(&mut self, plies: usize) {
        self.0.truncate(plies);
    }

    pub fn extend(&mut self, session: &Session) {
        for index in self.0.len()..session.game.plies() {
            let mut entry = self.0.last().copied().unwrap_or_default();
            let begins_turn = index == 0 || session.ends_turn(index - 1);
            if let Some(player) = session.turn_holder(index).filter(|_| begins_turn) {
                let is_reply = player == Color::Black && entry.player == Some(Color::White);
                entry =
                    Entry { number: entry.number + usize::from(!is_reply), player: Some(player) };
            }
            self.0.push(entry);
        }
    }

    /// The number of the move that the action at `index` belongs to.
    pub fn of(&self, index: usize) -> usize {
        self.0.get(index).map_or(0, |entry| entry.number)
    }

    /// The same, if that action is the move's first.
    pub fn begun_by(&self, index: usize) -> Option<usize> {
        let number = self.of(index);
        (number != index.checked_sub(1).map_or(0, |before| self.of(before))).then_some(number)
    }
}
