//! What each address opens. docs/addresses.md lists the keys, which are permanent.

use std::rc::Rc;

use oddboard::referee::{Seat, Tags, excerpt};
use oddboard::search::Level;
use oddboard::store::{Address, Lineup, TimeControl, link};

use crate::presenter::Presenter;
use crate::session::Session;
use crate::table::{Opening, Viewpoint};
use crate::{games, platform};

pub enum Route {
    Home,
    Library,
    Setup(&'static dyn Presenter),
    Rules(&'static dyn Presenter),
    Table(Rc<Opening>),
    /// Why the address could not be opened.
    Problem(String),
}

impl Route {
    pub fn of(address: &Address) -> Self {
        Self::open(address).unwrap_or_else(Self::Problem)
    }

    fn open(address: &Address) -> Result<Self, String> {
        let is_embed = address.is_on("embed");
        let session = if let Some(id) = address.get("new") {
            new_game(games::find(id)?, address)?
        } else if let Some(record) = shared_record(address)
            .map_err(|cause| format!("This game cannot be opened: {cause}."))?
        {
            let mut session = Session::import(&record)
                .map_err(|cause| format!("This record cannot be opened: {cause}."))?;
            session.save.lineup = lineup(address, Lineup::default())?;
            session
        } else if let Some(id) = address.get("game") {
            let resumed = Session::resume(id).ok_or("That game is not saved in this browser.")?;
            resumed.map_err(|cause| format!("This save cannot be read: {cause}. It is kept as it is, and the library can export it."))?
        } else if is_embed {
            new_game(games::PRESENTERS[0], address)?
        } else {
            return Self::page(address);
        };
        let last = session.game.plies();
        let ply =
            address.get("ply").and_then(|ply| ply.parse().ok()).map(|ply: usize| ply.min(last));
        let has_spoilers = !matches!(address.get("spoilers"), Some("0" | "false"));
        Ok(Self::Table(Rc::new(Opening {
            is_new: address.get("game") != Some(&session.save.id),
            replay: address.is_on("replay").then_some(ply.unwrap_or(0)),
            viewpoint: address.get("view").and_then(Viewpoint::from_id).unwrap_or(if is_embed {
                Viewpoint::Table
            } else {
                Viewpoint::All
            }),
            has_spoilers,
            is_embed,
            ..Opening::of(session)
        })))
    }

    fn page(address: &Address) -> Result<Self, String> {
        Ok(if let Some(id) = address.get("setup") {
            Self::Setup(games::find(id)?)
        } else if let Some(id) = address.get("rules") {
            Self::Rules(games::find(id)?)
        } else if let Some(id) = address.get("learn") {
            let number = address.get("lesson").and_then(|number| number.parse().ok());
            Self::Table(Rc::new(Opening::of_lesson(games::find(id)?, number.unwrap_or(1))?))
        } else if address.get("library").is_some() {
            Self::Library
        } else {
            Self::Home
        })
    }

    pub fn presenter(&self) -> Option<&'static dyn Presenter> {
        match self {
            Self::Setup(presenter) | Self::Rules(presenter) => Some(*presenter),
            Self::Table(opening) => Some(opening.session.presenter),
            _ => None,
        }
    }
}

pub fn current_address() -> Address {
    Address::read(&platform::window().location().hash().unwrap_or_default())
}

/// The record that an address carries, in either form.
pub fn shared_record(address: &Address) -> Result<Option<String>, String> {
    match address.get("link") {
        Some(text) => link::read(text).map(Some).map_err(|error| error.to_string()),
        None => Ok(address.get("record").map(String::from)),
    }
}

fn new_game(presenter: &dyn Presenter, address: &Address) -> Result<Session, String> {
    let about = presenter.about();
    let mut tags = Tags::default();
    tags.set("Game", about.id);
    for name in about.option_tags.iter().map(|it| it.tag) {
        if let Some(value) = address.get(name) {
            tags.set(name, value);
        }
    }
    // A blog's reader is alone.
    let mut usual = Lineup::default();
    if address.is_on("embed") {
        let reader_is_black = address.get("white").is_some_and(|player| player != "human");
        usual.set(Seat::Black, Some(Level::Medium).filter(|_| !reader_is_black));
        usual.set(Seat::Hell, Some(Level::Medium));
    }
    let read_clock = |text| {
        TimeControl::read(text)
            .ok_or(format!("The clock \"{}\" is not written like 5+3.", excerpt(text)))
    };
    let control = address.get("clock").map(read_clock).transpose()?;
    Session::start(tags, lineup(address, usual)?, control)
        .map_err(|cause| format!("This game cannot be started: {cause}."))
}

fn lineup(address: &Address, mut lineup: Lineup) -> Result<Lineup, String> {
    for seat in Seat::ALL {
        if let Some(player) = address.get(seat.id()) {
            lineup.set_by_id(seat, &player.to_ascii_lowercase()).ok_or_else(|| {
                format!(
                    "{} cannot be played by \"{}\". Choose human, easy, medium or hard.",
                    seat.name(),
                    excerpt(player)
                )
            })?;
        }
    }
    Ok(lineup)
}
