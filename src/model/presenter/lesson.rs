//! A short scripted game. It is played in the tutorial, and stepped through in the rules.

use crate::catalog;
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
    /// The learner is told the second and must play the first.
    You(&'static str, &'static str),
    /// The same, but any action will do.
    Any(&'static str, &'static str),
    /// This plays itself.
    Then(&'static str),
}

impl Beat {
    pub fn token(self) -> &'static str {
        let (Self::You(token, _) | Self::Any(token, _) | Self::Then(token)) = self;
        token
    }

    pub fn instruction(self) -> Option<&'static str> {
        match self {
            Self::You(_, words) | Self::Any(_, words) => Some(words),
            Self::Then(_) => None,
        }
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
