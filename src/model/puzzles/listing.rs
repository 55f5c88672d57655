//! The page that lists the puzzles, and which puzzle comes next.

use super::{Posing, PuzzleProblem};
use crate::model::control::Icon;
use crate::model::games::{self, GameKind};
use crate::model::library::{Library, Storage};
use crate::model::play::screen::Link;
use crate::model::presenter::Viewpoint;
use crate::model::progress::puzzles::{self, Standing};
use crate::model::scene::Diagram;
use crate::puzzle::{self, Entry, Level};
use crate::store::Address;

/// One level of one game's collection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub kind: GameKind,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub tiles: Vec<Tile>,
    /// The first that is not solved.
    pub next: Option<Preview>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub place: usize,
    pub standing: Standing,
    pub address: Address,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub place: usize,
    pub task: String,
    /// As its solver sees it.
    pub diagram: Diagram,
    pub address: Address,
}

impl Selection {
    pub fn read(address: &Address) -> Result<Self, PuzzleProblem> {
        let game = address.get("puzzles").filter(|id| !id.is_empty());
        let kind = game.map_or(Ok(GameKind::ALL[0]), GameKind::from_id)?;
        let id = address.get("level").unwrap_or(Level::Easy.id());
        let level = Level::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(id));
        Ok(Self { kind, level: level.ok_or_else(|| PuzzleProblem::Level(id.into()))? })
    }

    pub(super) fn around(posing: &Posing) -> Self {
        Self { kind: posing.kind(), level: posing.entry.map_or(Level::Easy, |entry| entry.level) }
    }

    pub fn address(self) -> Address {
        Address::default().with("puzzles", self.kind.id()).with("level", self.level.id())
    }

    pub(super) fn link(self) -> Link {
        Link { label: "All puzzles".into(), icon: Some(Icon::Board), address: self.address() }
    }

    /// Each with its place in the level, from 1. The screen shows that, as a level's numbers have gaps.
    pub(super) fn entries(self) -> Vec<(usize, Entry)> {
        let collection = puzzle::collection(self.kind.id()).into_iter();
        (1..).zip(collection.filter(|entry| entry.level == self.level)).collect()
    }

    pub fn listing(self, library: &Library<impl Storage>) -> Listing {
        let entries = self.entries();
        let tile = |(place, Entry { number, .. }): (usize, Entry)| Tile {
            place,
            standing: puzzles::standing(library, self.kind, number),
            address: puzzles::address(self.kind, number),
        };
        let tiles: Vec<_> = entries.iter().copied().map(tile).collect();
        let next = entries.iter().zip(&tiles).find(|(_, tile)| !tile.standing.is_solved);
        Listing { next: next.map(|((_, entry), tile)| Preview::of(entry, tile)), tiles }
    }
}

impl Listing {
    pub fn solved(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.standing.is_solved).count()
    }
}

impl Preview {
    fn of(entry: &Entry, tile: &Tile) -> Self {
        let puzzle = entry.puzzle();
        let solver = puzzle.solver().color().expect("White or Black solves every puzzle");
        let diagram =
            games::diagram(puzzle.game(), puzzle.game().plies(), Viewpoint::Player(solver));
        Self {
            place: tile.place,
            task: puzzle.task(),
            diagram: Diagram { bottom: solver, ..diagram },
            address: tile.address.clone(),
        }
    }
}

/// To the next unsolved puzzle of the same level, then of the levels above; or else to the list.
pub(super) fn onwards(posing: &Posing, library: &Library<impl Storage>) -> Link {
    let kind = posing.kind();
    let next = posing.entry.and_then(|current| {
        let others = puzzle::collection(kind.id()).into_iter().filter(|entry| {
            *entry != current
                && entry.level >= current.level
                && !puzzles::standing(library, kind, entry.number).is_solved
        });
        others.min_by_key(|entry| (entry.level, entry.number < current.number, entry.number))
    });
    let link = |entry: Entry| Link {
        label: "Next puzzle".into(),
        icon: Some(Icon::Next),
        address: puzzles::address(kind, entry.number),
    };
    next.map_or_else(|| Selection::around(posing).link(), link)
}
