//! Which puzzle an address poses: one of a collection, or one that it carries.

use super::Selection;
use crate::model::games::{GameKind, UnknownGame};
use crate::model::progress::{Daily, Day, puzzles};
use crate::puzzle::{self, Entry, Puzzle, PuzzleError};
use crate::referee::excerpt;
use crate::store::Address;

#[derive(Clone, PartialEq)]
pub struct Posing {
    pub puzzle: Puzzle,
    /// `None` for one that somebody has made.
    pub(super) entry: Option<Entry>,
    /// The date whose daily it is opened as.
    pub(super) day: Option<Day>,
}

#[derive(Debug, thiserror::Error)]
pub enum PuzzleProblem {
    #[error(transparent)]
    Game(#[from] UnknownGame),
    #[error("\"{}\" is neither a puzzle's name, such as hell-3, nor its link.", excerpt(.0))]
    Name(String),
    #[error("{} has puzzles 1 to {}.", .0.about().name, puzzle::collection(.0.id()).len())]
    Number(GameKind),
    #[error("There is no level called \"{}\". The levels are easy, medium and hard.", excerpt(.0))]
    Level(String),
    #[error("This puzzle cannot be opened: {0}.")]
    Link(#[from] PuzzleError),
}

impl Posing {
    pub fn read(address: &Address) -> Result<Self, PuzzleProblem> {
        let name = address.get("puzzle").unwrap_or_default();
        // A link begins with its version.
        if name.starts_with(|c: char| c.is_ascii_digit()) && name.contains('.') {
            return Ok(Self::made(Puzzle::from_link(name)?));
        }
        let parts = name.rsplit_once('-').and_then(|(game, it)| Some((game, it.parse().ok()?)));
        let (game, number) = parts.ok_or_else(|| PuzzleProblem::Name(name.into()))?;
        let kind = GameKind::from_id(game)?;
        let entry = puzzle::entry(kind.id(), number).ok_or(PuzzleProblem::Number(kind))?;
        let day = puzzles::day_of(address, kind, number).filter(|_| !address.is_on("embed"));
        Ok(Self { puzzle: entry.puzzle(), entry: Some(entry), day })
    }

    pub fn made(puzzle: Puzzle) -> Self {
        Self { puzzle, entry: None, day: None }
    }

    pub fn kind(&self) -> GameKind {
        GameKind::of(self.puzzle.game())
    }

    pub fn daily(&self) -> Option<Daily> {
        self.day.map(Daily::Puzzle)
    }

    /// It names no date.
    pub fn address(&self) -> Address {
        match self.entry {
            Some(entry) => puzzles::address(self.kind(), entry.number),
            None => Address::default().with("puzzle", &self.puzzle.link()),
        }
    }

    /// "Puzzle 12, medium", for the twelfth of that level.
    pub fn title(&self) -> String {
        let number = self.entry.map(|entry| entry.number);
        let mut peers = Selection::around(self).entries().into_iter();
        match (self.daily(), peers.find(|(_, entry)| Some(entry.number) == number)) {
            (Some(daily), _) => daily.title(),
            (None, Some((place, entry))) => format!("Puzzle {place}, {}", entry.level.id()),
            (None, None) => "Puzzle".into(),
        }
    }

    /// "Chess in Hell: White to play and win in 2 turns."
    pub fn caption(&self) -> String {
        format!("{}: {}", self.kind().about().name, self.puzzle.task())
    }
}
