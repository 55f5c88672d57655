//! What each address opens. docs/addresses.md lists the keys, which are permanent.

use super::apart;
use super::equipment;
use super::games::GameKind;
use super::library::{Library, SavedGame, Storage};
use super::play::{Exposure, Mode, Opening};
use super::problem::Problem;
use super::rulebook::Rulebook;
use super::session::Session;
use crate::referee::{Rng, Seat};
use crate::search::Level;
use crate::store::fingerprint::id_from;
use crate::store::{Address, Clock, Lineup, TimeControl};

pub enum Route {
    Home,
    Library,
    Editor,
    Review,
    Puzzle,
    Puzzles,
    Progress,
    Daily,
    Workshop,
    RuleSet,
    Apart,
    Setup(GameKind),
    Rules(Rulebook),
    Table(Box<Opening>),
}

impl Route {
    pub fn of(
        address: &Address,
        library: &mut Library<impl Storage>,
        rng: &mut Rng,
    ) -> Result<Self, Problem> {
        let is_embed = address.is_on("embed");
        // Its `record` or `link` is a position to change, not a game to save.
        if address.get("edit").is_some() && !is_embed {
            return Ok(Self::Editor);
        }
        if address.is_on("review") && !is_embed {
            return Ok(Self::Review);
        }
        if address.get("puzzle").is_some() {
            return Ok(Self::Puzzle);
        }
        if apart::is_named_by(address) && !is_embed {
            return Ok(Self::Apart);
        }
        let mode = if is_embed { Mode::embedded() } else { Mode::unsaved() };
        let opening = if let Some(id) = address.get("new") {
            Opening::new(new_game(GameKind::from_id(id)?, address, rng)?, mode)
        } else if let Some(linked) = linked_game(address, rng)? {
            opening_of(if is_embed { linked } else { made_before(linked, address, library) }, mode)
        } else if let Some(id) = address.get("game") {
            let saved = library.take_up(id).ok_or(Problem::NotSaved)??;
            opening_of(saved, Mode::resumed(id, library.is_only_in_memory(id)))
        } else if is_embed {
            Opening::new(new_game(GameKind::ALL[0], address, rng)?, mode)
        } else {
            return Self::page(address, rng);
        };
        let exposure = Exposure::read(address, &opening.session.game);
        Ok(Self::Table(Box::new(Opening { exposure, ..opening })))
    }

    fn page(address: &Address, rng: &mut Rng) -> Result<Self, Problem> {
        Ok(if let Some(id) = address.get("setup") {
            Self::Setup(GameKind::from_id(id)?)
        } else if let Some(id) = address.get("rules") {
            Self::Rules(Rulebook::at(GameKind::from_id(id)?, address).map_err(Problem::Rules)?)
        } else if let Some(id) = address.get("learn") {
            let kind = GameKind::from_id(id)?;
            let number = address.get("lesson").and_then(|number| number.parse().ok()).unwrap_or(1);
            let (mode, game) = Mode::lesson(kind, number).ok_or(Problem::Lesson(kind))?;
            Self::Table(Box::new(Opening::new(Session::new(game, rng), mode)))
        } else if address.get("puzzles").is_some() {
            Self::Puzzles
        } else if address.get("workshop").is_some() {
            Self::Workshop
        } else if address.get("rule-set").is_some() {
            Self::RuleSet
        } else if address.get("library").is_some() {
            Self::Library
        } else if address.get("progress").is_some() {
            Self::Progress
        } else if address.get("daily").is_some() {
            Self::Daily
        } else {
            Self::Home
        })
    }

    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Setup(kind) => Some(*kind),
            Self::Rules(rulebook) => Some(rulebook.kind),
            Self::Table(opening) => Some(opening.session.kind()),
            _ => None,
        }
    }
}

fn opening_of(SavedGame { session, clock, .. }: SavedGame, mode: Mode) -> Opening {
    Opening { clock, ..Opening::new(session, mode) }
}

/// The game that this address made before, or else `linked` itself. A link is one game however far
/// that has gone, but a record names a position, which a reader may want to try again.
fn made_before(
    mut linked: SavedGame,
    address: &Address,
    library: &mut Library<impl Storage>,
) -> SavedGame {
    let is_link = address.get("link").is_some();
    loop {
        match library.take_up(&linked.session.id) {
            Some(Ok(saved)) if is_link || !has_been_played_on(&saved, &linked) => return saved,
            Some(_) => linked.session.id = id_from(&linked.session.id),
            None => return linked,
        }
    }
}

/// Chance and the computer act as soon as a game opens, so only a person's action counts.
fn has_been_played_on(saved: &SavedGame, linked: &SavedGame) -> bool {
    let (session, start) = (&saved.session, linked.session.game.plies());
    let mut actors = (start..session.game.plies()).filter_map(|it| session.game.actor_of(it));
    let is_changed = !session.until(start).game.has_the_actions_of(&linked.session.game);
    // A study grows by being worked on, and its address should find that work.
    !linked.session.game.is_study() && (is_changed || actors.any(|actor| session.is_person(actor)))
}

/// The game that an address carries with its seats and clock, as yet undated.
pub(super) fn linked_game(address: &Address, rng: &mut Rng) -> Result<Option<SavedGame>, Problem> {
    let Some(record) = address.record()? else { return Ok(None) };
    let session = Session {
        lineup: lineup(address, Lineup::default())?,
        time_control: time_control(address)?,
        ..Session::import(&record, rng).map_err(Problem::Record)?
    };
    let session = as_asked_for(session, address)?;
    let read_clock = |(control, left): (_, &str)| {
        let time = |digits: &str| Some(digits.parse::<u64>().ok()?.min(u32::MAX.into()));
        let times =
            left.split_once('-').and_then(|(white, black)| Some([time(white)?, time(black)?]));
        times.map(|it| Clock::with_left(control, it)).ok_or_else(|| Problem::TimeLeft(left.into()))
    };
    let clock = session.time_control.zip(address.get("left")).map(read_clock).transpose()?;
    let mut session = session.with_lasting_id();
    if address.get("link").is_some() {
        // A link must not resume a game that only began as the same record, as a dare's does.
        session.id = id_from(&format!("link {}", session.id));
    }
    Ok(Some(SavedGame { session, clock, updated: 0 }))
}

/// With `study`, a game that has not ended becomes one. No saved game comes this way, so an address
/// opens only the secrets that it holds itself.
fn as_asked_for(mut session: Session, address: &Address) -> Result<Session, Problem> {
    if address.is_on("study") && !session.is_over() {
        session.game.set_study(true).map_err(Problem::Record)?;
    }
    session.time_control.take_if(|_| session.game.is_study());
    Ok(session)
}

fn time_control(address: &Address) -> Result<Option<TimeControl>, Problem> {
    let read = |text| TimeControl::read(text).ok_or_else(|| Problem::Clock(text.into()));
    address.get("clock").map(read).transpose()
}

fn new_game(kind: GameKind, address: &Address, rng: &mut Rng) -> Result<Session, Problem> {
    let options = equipment::choices_in(kind, address).map_err(Problem::Options)?;
    // A blog's reader is alone.
    let mut usual = Lineup::default();
    if address.is_on("embed") {
        let reader_is_black = address.get("white").is_some_and(|player| player != "human");
        usual.set(Seat::Black, Some(Level::Medium).filter(|_| !reader_is_black));
        usual.set(Seat::Hell, Some(Level::Medium));
    }
    let session = Session {
        time_control: time_control(address)?,
        lineup: lineup(address, usual)?,
        ..Session::new(kind.start(&options).map_err(Problem::Options)?, rng)
    };
    as_asked_for(session, address)
}

fn lineup(address: &Address, mut lineup: Lineup) -> Result<Lineup, Problem> {
    for seat in Seat::ALL {
        if let Some(player) = address.get(seat.id()) {
            let seated = lineup.set_by_id(seat, &player.to_ascii_lowercase());
            seated.ok_or_else(|| Problem::Player(seat, player.into()))?;
        }
    }
    Ok(lineup)
}
