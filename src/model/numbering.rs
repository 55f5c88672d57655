//! Move numbers, for games in which a turn may take several actions.

use crate::chess::Color;
use crate::referee::Referee;

/// A player's turn, with whatever answers it before the next player's.
#[derive(Clone, Copy)]
pub struct NumberedTurn {
    pub number: usize,
    pub player: Color,
}

impl NumberedTurn {
    /// The turn of `player` that follows `last`.
    pub fn after(last: Option<Self>, player: Color, game: &Referee) -> Self {
        let is_reply = player == Color::Black && last.is_some_and(|it| it.player == Color::White);
        let first = || game.first_move_number() as usize;
        Self { number: last.map_or_else(first, |it| it.number + usize::from(!is_reply)), player }
    }
}

/// One entry for each action, so that a long game is counted only once.
#[derive(Default)]
pub struct Numbering(Vec<Option<NumberedTurn>>);

impl Numbering {
    /// Keeps up with a game that has grown or been cut short.
    pub fn follow(&mut self, game: &Referee) {
        self.0.truncate(game.plies());
        for index in self.0.len()..game.plies() {
            let last = self.0.last().copied().flatten();
            let begins_turn = index == 0 || game.ends_turn(index - 1);
            let player = game.turn_holder(index).filter(|_| begins_turn);
            let begun = player.map(|player| NumberedTurn::after(last, player, game));
            self.0.push(begun.or(last));
        }
    }

    /// How many actions the set-up took, or 0 if no turn followed it.
    pub fn start_of_play(&self) -> usize {
        self.0.iter().position(Option::is_some).unwrap_or(0)
    }

    /// The turn that the action at `index` belongs to, unless it is part of the set-up.
    pub fn turn_of(&self, index: usize) -> Option<NumberedTurn> {
        *self.0.get(index)?
    }
}
