//! What the page of progress shows.

use super::advice::{self, Suggestion};
use super::entry::{End, Entry};
use super::results::{GameResult, OTHER_RULES, preset_id};
use super::{is_lesson_done, puzzles, unsaved};
use crate::hell::PRESETS;
use crate::model::games::GameKind;
use crate::model::library::{Fault, Library, Storage};
use crate::model::words::capitalised;
use crate::puzzle;
use crate::search::Level;
use crate::store::Address;

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub warnings: Vec<String>,
    pub suggestions: Vec<Suggestion>,
    pub games: Vec<GameProgress>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameProgress {
    pub kind: GameKind,
    /// Whether each is done.
    pub lessons: Vec<bool>,
    /// Easiest first, as are the next two.
    pub puzzles: Vec<PuzzleProgress>,
    /// Against the computer. Hell has none until it has been played that way.
    pub levels: Vec<Score>,
    pub presets: Vec<Score>,
}

/// One level of one game's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleProgress {
    pub level: puzzle::Level,
    pub solved: usize,
    pub total: usize,
    /// The number of the first that is not solved.
    pub next: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub against: String,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Overview {
    /// Results are there once a [`Gathering`](super::results::Gathering) has found them.
    pub fn of(library: &Library<impl Storage>) -> Self {
        let results = GameResult::all(library);
        let games = GameKind::ALL.map(|kind| GameProgress::of(kind, library, &results)).to_vec();
        let last_played = library.last_played().and_then(|id| library.read(&id)?.ok());
        let suggestions = advice::suggest(&games, last_played.map(|it| it.session.kind()));
        Self { warnings: warnings(library), suggestions, games }
    }
}

fn warnings(library: &Library<impl Storage>) -> Vec<String> {
    let names = library.progress_names();
    let fault = if library.is_blocked() {
        Some(Fault::Blocked)
    } else {
        names.iter().any(|name| library.is_progress_only_in_memory(name)).then_some(Fault::Full)
    };
    let texts = names.iter().filter_map(|name| library.progress_text(name));
    let damage = texts.into_iter().any(|text| Entry::read(&text).is_none()).then_some(
        "Some progress is damaged, or from a newer release, and is not shown. It is kept as it is, and the library exports it.",
    );
    fault.map(unsaved).into_iter().chain(damage).map(String::from).collect()
}

impl GameProgress {
    fn of(kind: GameKind, library: &Library<impl Storage>, results: &[GameResult]) -> Self {
        let is_done = |number| is_lesson_done(library, kind, number);
        let results: Vec<_> = results.iter().filter(|result| result.kind == kind).collect();
        let against = |level: Level| {
            Score::of(&capitalised(level.id()), &results, |it| it.level == Some(level))
        };
        let mut levels = Level::ALL.map(against).to_vec();
        let mut presets = Vec::new();
        if kind == GameKind::Hell {
            let under =
                |name, id: &str| Score::of(name, &results, |it| it.rules.as_deref() == Some(id));
            presets.extend(PRESETS.iter().map(|preset| under(preset.name, &preset_id(preset))));
            presets.extend(Some(under("Other rules", OTHER_RULES)).filter(Score::is_played));
            if !levels.iter().any(Score::is_played) {
                levels.clear();
            }
        }
        Self {
            kind,
            lessons: (1..=kind.about().lessons.len()).map(is_done).collect(),
            puzzles: PuzzleProgress::by_level(kind, library),
            levels,
            presets,
        }
    }

    pub fn lessons_done(&self) -> usize {
        self.lessons.iter().filter(|&&is_done| is_done).count()
    }

    /// The number of the first that is not done.
    pub fn next_lesson(&self) -> Option<usize> {
        self.lessons.iter().position(|is_done| !is_done).map(|index| index + 1)
    }

    /// Of the next lesson, or the first once all are done.
    pub fn lesson_address(&self) -> Address {
        self.kind.lesson_address(self.next_lesson().unwrap_or(1))
    }
}

impl PuzzleProgress {
    fn by_level(kind: GameKind, library: &Library<impl Storage>) -> Vec<Self> {
        let collection = puzzle::collection(kind.id());
        let of_level = |level| {
            let numbers = collection.iter().filter(|it| it.level == level).map(|it| it.number);
            let (solved, left): (Vec<_>, Vec<_>) =
                numbers.partition(|&number| puzzles::standing(library, kind, number).is_solved);
            let total = solved.len() + left.len();
            Self { level, solved: solved.len(), total, next: left.first().copied() }
        };
        puzzle::Level::ALL.map(of_level).to_vec()
    }
}

impl Score {
    fn of(against: &str, results: &[&GameResult], counts: impl Fn(&GameResult) -> bool) -> Self {
        let count = |end| results.iter().filter(|it| it.end == end && counts(it)).count();
        let (won, drawn, lost) = (count(End::Won), count(End::Drawn), count(End::Lost));
        Self { against: against.into(), won, drawn, lost }
    }

    pub fn is_played(&self) -> bool {
        self.won + self.drawn + self.lost > 0
    }
}
