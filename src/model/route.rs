//! What each address opens. docs/addresses.md lists the keys, which are permanent.

use super::games::{GameKind, UnknownGame};
use super::library::{Damage, Library, SavedGame, Storage};
use super::play::{Exposure, Mode, Opening};
use super::rulebook::Rulebook;
use super::session::Session;
use crate::referee::{Error, Rng, Seat, excerpt};
use crate::search::Level;
use crate::store::link::LinkError;
use crate::store::{Address, Lineup, TimeControl};

pub enum Route {
    Home,
    Library,
    Setup(GameKind),
    Rules(Rulebook),
    Table(Box<Opening>),
}

/// Why an address could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Game(#[from] UnknownGame),
    #[error("This game cannot be opened: {0}.")]
    Link(#[from] LinkError),
    #[error("This record cannot be opened: {}.", .0.discreet())]
    Record(Error),
    #[error("This game cannot be started: {0}.")]
    Options(Error),
    #[error("These rules cannot be shown: {0}.")]
    Rules(Error),
    #[error("That game is not saved in this browser.")]
    NotSaved,
    #[error("This save cannot be read: {0}. It is kept as it is, and the library can export it.")]
    Damaged(#[from] Damage),
    #[error("The clock \"{}\" is not written like 5+3.", excerpt(.0))]
    Clock(String),
    #[error(
        "{} cannot be played by \"{}\". Choose human, easy, medium or hard.",
        .0.name(),
        excerpt(.1)
    )]
    Player(Seat, String),
    #[error("{} has lessons 1 to {}.", .0.about().name, .0.about().lessons.len())]
    Lesson(GameKind),
}

impl Route {
    pub fn of(
        address: &Address,
        library: &mut Library<impl Storage>,
        rng: &mut Rng,
    ) -> Result<Self, Problem> {
        let is_embed = address.is_on("embed");
        let mode = if is_embed { Mode::embedded() } else { Mode::unsaved() };
        let opening = if let Some(id) = address.get("new") {
            Opening::new(new_game(GameKind::from_id(id)?, address, rng)?, mode)
        } else if let Some(record) = address.record()? {
            let session = Session::import(&record, rng).map_err(Problem::Record)?;
            Opening::new(Session { lineup: lineup(address, Lineup::default())?, ..session }, mode)
        } else if let Some(id) = address.get("game") {
            let SavedGame { session, clock, .. } =
                library.take_up(id).ok_or(Problem::NotSaved)??;
            let mode = Mode::resumed(id, library.is_only_in_memory(id));
            Opening { clock, ..Opening::new(session, mode) }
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
        } else if address.get("library").is_some() {
            Self::Library
        } else {
            Self::Home
        })
    }

    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Setup(kind) => Some(*kind),
            Self::Rules(rulebook) => Some(rulebook.kind),
            Self::Table(opening) => Some(opening.session.kind()),
            Self::Home | Self::Library => None,
        }
    }
}

fn new_game(kind: GameKind, address: &Address, rng: &mut Rng) -> Result<Session, Problem> {
    let options = kind.options_in(address);
    // A blog's reader is alone.
    let mut usual = Lineup::default();
    if address.is_on("embed") {
        let reader_is_black = address.get("white").is_some_and(|player| player != "human");
        usual.set(Seat::Black, Some(Level::Medium).filter(|_| !reader_is_black));
        usual.set(Seat::Hell, Some(Level::Medium));
    }
    let read_clock = |text| TimeControl::read(text).ok_or_else(|| Problem::Clock(text.into()));
    Ok(Session {
        time_control: address.get("clock").map(read_clock).transpose()?,
        lineup: lineup(address, usual)?,
        ..Session::new(kind.start(&options).map_err(Problem::Options)?, rng)
    })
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
