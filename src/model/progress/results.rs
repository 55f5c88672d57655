//! Results of games. The table notes each as it ends. Those of games that came in a backup, or from an
//! earlier release, are gathered from the library: when they are wanted, and before a game is changed.

use std::cmp::Reverse;

use super::entry::{End, Entry, Tally};
use super::ledger;
use crate::hell::{Options, PRESETS, Preset};
use crate::model::games::GameKind;
use crate::model::library::{Fault, Library, Storage};
use crate::model::session::Session;
use crate::referee::{Ending, Seat, Tags};
use crate::search::Level;
use crate::store::Save;

/// One game, as it went for the people who played it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameResult {
    pub kind: GameKind,
    pub end: End,
    /// Of the strongest computer on the other side.
    pub level: Option<Level>,
    /// For a team in Hell: a preset's id, or [`OTHER_RULES`].
    pub rules: Option<String>,
}

pub(super) const OTHER_RULES: &str = "other";

/// "no-ambush"
pub(super) fn preset_id(preset: &Preset) -> String {
    preset.name.to_ascii_lowercase().replace(' ', "-")
}

pub(super) fn tags_of(pairs: &[(&str, &str)]) -> Tags {
    pairs.iter().copied().collect()
}

pub(super) fn preset_with(tags: &Tags) -> Option<&'static Preset> {
    let options = Options::from_tags(tags).ok()?;
    PRESETS.iter().find(|it| Options::from_tags(&tags_of(it.tags)).is_ok_and(|it| it == options))
}

impl GameResult {
    /// `None` unless it is over, and people on one side played it from the usual start.
    fn of(session: &Session) -> Option<Self> {
        let game = &session.game;
        let winner = game.result().filter(|_| !game.is_study() && !game.is_composed())?.winner;
        let person = *session.people().first()?;
        let is_opponent = |&seat: &Seat| seat != person && !session.are_partners(seat, person);
        let opponents = game.seats().iter().copied().filter(is_opponent);
        let levels: Vec<_> = opponents.map(|seat| session.computer(seat)).collect::<Option<_>>()?;
        let rules = || preset_with(&session.options()).map_or(OTHER_RULES.into(), preset_id);
        Some(Self {
            kind: session.kind(),
            end: match winner {
                None => End::Drawn,
                Some(winner) if winner.includes(person) => End::Won,
                Some(_) => End::Lost,
            },
            level: Level::ALL.into_iter().rfind(|level| levels.contains(level)),
            rules: session.is_in_team(person).then(rules),
        })
    }

    fn write(&self, entry: Entry) -> Entry {
        let labels = [
            ("game", Some(self.kind.id())),
            ("level", self.level.map(Level::id)),
            ("rules", self.rules.as_deref()),
        ];
        let given = labels.into_iter().filter_map(|(key, value)| Some((key, value?)));
        given.fold(entry, |entry, (key, value)| entry.with_label(key, value)).ended(self.end)
    }

    fn read(entry: &Entry) -> Option<Self> {
        Some(Self {
            kind: GameKind::from_id(entry.label("game")?).ok()?,
            end: entry.end()?,
            level: entry.label("level").and_then(Level::from_id),
            rules: entry.label("rules").map(String::from),
        })
    }

    /// Those that have been gathered.
    pub fn all(library: &Library<impl Storage>) -> Vec<Self> {
        let names = library.progress_names();
        let games = names.iter().filter(|name| name.starts_with(ledger::GAME_PREFIX));
        games.filter_map(|name| Self::read(&ledger::read(library, name))).collect()
    }
}

/// How often people acted after the set-up, other than to concede.
fn moves_by_people(session: &Session) -> u32 {
    let game = &session.game;
    let is_conceded = game
        .result()
        .is_some_and(|it| matches!(it.ending, Ending::Resigned | Ending::Timeout | Ending::Agreed));
    let is_move = |&index: &usize| {
        game.turn_holder(index).is_some()
            && game.actor_of(index).is_some_and(|actor| session.is_person(actor))
    };
    (0..game.plies().saturating_sub(is_conceded.into())).filter(is_move).count() as u32
}

/// A finished game's result, which counts if the game was played here.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    id: String,
    seed: u64,
    result: GameResult,
    moves: u32,
}

impl Finish {
    pub fn of(session: &Session) -> Option<Self> {
        let (result, moves) = (GameResult::of(session)?, moves_by_people(session));
        Some(Self { id: session.id.clone(), seed: session.seed, result, moves })
    }

    pub(super) fn note(&self, library: &mut Library<impl Storage>) -> Result<(), Fault> {
        let Some(save) = stored(library, &self.id) else { return Ok(()) };
        // Each action at the table is saved, so a game with fewer saves came here mostly played. It
        // is closed with no result, before comments add to its saves.
        let change = |entry: Entry| {
            if save.revision > self.moves.max(1).into() {
                self.result.write(entry.with_count(Tally::Moves, self.moves))
            } else {
                entry.ended(End::Done)
            }
        };
        ledger::amend(library, &ledger::game_name(self.seed), &change)
    }
}

/// Looks through saved games for results that are not yet noted, one game at a time.
pub struct Gathering {
    /// The earliest is last, so that of two copies of a game the first to end counts.
    ids: Vec<String>,
}

impl Gathering {
    pub fn new(library: &Library<impl Storage>, ids: &[String]) -> Self {
        let dated = |id: &String| Some((unnoted(library, id)?.updated, id.clone()));
        let mut games: Vec<_> = ids.iter().filter_map(dated).collect();
        games.sort_by_key(|&(date, _)| Reverse(date));
        Self { ids: games.into_iter().map(|(_, id)| id).collect() }
    }

    pub fn is_done(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn step(&mut self, library: &mut Library<impl Storage>) {
        let id = self.ids.pop().filter(|id| unnoted(library, id).is_some());
        let saved = id.and_then(|id| library.read(&id)?.ok());
        if let Some(finish) = saved.and_then(|it| Finish::of(&it.session)) {
            // What storage refuses stays in memory, and the page of progress says so.
            _ = finish.note(library);
        }
    }

    pub fn finish(mut self, library: &mut Library<impl Storage>) {
        while !self.is_done() {
            self.step(library);
        }
    }
}

fn stored(library: &Library<impl Storage>, id: &str) -> Option<Save> {
    Save::read(&library.text_of(id)?).ok()
}

/// The save, unless its envelope alone shows that it adds no result.
fn unnoted(library: &Library<impl Storage>, id: &str) -> Option<Save> {
    let save = stored(library, id).filter(|it| it.revision > 1)?;
    ledger::read(library, &ledger::game_name(save.seed)).end().is_none().then_some(save)
}
