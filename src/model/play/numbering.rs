//! Move numbers, for games in which a turn may take several actions.

use crate::chess::Color;
use crate::referee::Referee;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// 0 during the set-up.
    number: usize,
    /// The last player to have begun a turn.
    player: Option<Color>,
}

/// One entry for each action, so that a long game is counted only once.
#[derive(Default)]
pub struct Numbering(Vec<Entry>);

impl Numbering {
    /// Keeps up with a game that has grown or been cut short.
    pub fn follow(&mut self, game: &Referee) {
        self.0.truncate(game.plies());
        for index in self.0.len()..game.plies() {
            let mut entry = self.0.last().copied().unwrap_or_default();
            let begins_turn = index == 0 || game.ends_turn(index - 1);
            if let Some(player) = game.turn_holder(index).filter(|_| begins_turn) {
                let is_reply = player == Color::Black && entry.player == Some(Color::White);
                entry.number += usize::from(!is_reply);
                entry.player = Some(player);
            }
            self.0.push(entry);
        }
    }

    /// The number of the move that the action at `index` begins, if it begins one.
    pub fn begun_by(&self, index: usize) -> Option<usize> {
        let number = self.0.get(index)?.number;
        let before = index.checked_sub(1).map_or(0, |before| self.0[before].number);
        (number != before).then_some(number)
    }
}
