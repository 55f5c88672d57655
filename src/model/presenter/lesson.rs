//! A short scripted game. It is played in the tutorial, and stepped through in the rules.

use crate::catalog::{self, Action};
use crate::chess::{Board, Move};
use crate::referee::{Error, Referee};

pub struct Lesson {
    pub title: &'static str,
    /// The record, without its `Game` tag, up to the lesson's first position.
    pub start: &'static str,
    pub beats: &'static [Beat],
    pub moral: &'static str,
}

/// One action of a lesson, as a record writes it.
#[derive(Clone, Copy)]
pub enum Beat {
    /// The learner is told the second and must play the first, with any payment.
    You(&'static str, &'static str),
    /// The same, but any move will do that passes the test, given the men before it.
    Like(&'static str, &'static str, fn(&Board, Move) -> bool),
    /// The same, but any action will do.
    Any(&'static str, &'static str),
    /// This plays itself.
    Then(&'static str),
}

impl Beat {
    pub fn token(self) -> &'static str {
        let (Self::You(token, _) | Self::Like(token, ..) | Self::Any(token, _) | Self::Then(token)) =
            self;
        token
    }

    pub fn instruction(self) -> Option<&'static str> {
        match self {
            Self::You(_, words) | Self::Like(_, words, _) | Self::Any(_, words) => Some(words),
            Self::Then(_) => None,
        }
    }

    /// Whether `action` does what the words ask. The rules have their own say.
    pub fn is_obeyed_by(self, game: &Referee, action: Action) -> bool {
        match self {
            Self::You(token, _) => {
                catalog::interpret(game, token).is_ok_and(|it| it.as_offer() == action.as_offer())
            }
            Self::Like(.., test) => {
                action.chess_move().is_some_and(|mv| test(&game.position(game.plies()).board, mv))
            }
            Self::Any(..) => true,
            Self::Then(_) => false,
        }
    }

    /// The action to point out: its own, unless an earlier choice has made another one right.
    pub fn model_answer(self, game: &Referee) -> Option<Action> {
        let (Self::You(token, _) | Self::Like(token, ..)) = self else { return None };
        let own = catalog::interpret(game, token).ok();
        own.into_iter().chain(catalog::candidates(game)).find(|&it| self.is_obeyed_by(game, it))
    }
}

impl Lesson {
    /// The game after the first `beats` beats.
    pub fn game(&self, game_id: &str, beats: usize) -> Result<Referee, Error> {
        let mut game = catalog::load(&format!("[Game \"{game_id}\"] {}", self.start))?;
        self.beats.iter().take(beats).try_for_each(|beat| game.play(beat.token()))?;
        Ok(game)
    }
}
