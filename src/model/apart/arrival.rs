//! What an address of a game apart opens.

use std::cell::RefCell;
use std::rc::Rc;

use super::link::{address_for, message_in};
use super::relay::Server;
use super::saved_seat::{SavedSeat, SeatDamage};
use super::{Correspondence, SAVED, SEATS, Site, friends_seat, seats_friend};
use crate::apart::{Device, Message, Refusal, Terms};
use crate::model::games::GameKind;
use crate::model::play::{Mode, Opening};
use crate::model::presenter::given_name;
use crate::model::problem::Problem;
use crate::model::rulebook::{Rulebook, options_line};
use crate::model::session::Session;
use crate::referee::Seat;
use crate::search::Level;
use crate::store::Address;

pub enum Arrival<S> {
    /// With the address that a reload should open.
    Table(Rc<RefCell<Correspondence<S>>>, Box<Opening>, Address),
    Invitation(Box<Invitation>),
    /// A reply, as a whole link, to a game that was begun in another browser.
    Stray(String),
}

/// Nothing is saved or contacted until it is accepted.
pub struct Invitation {
    pub kind: GameKind,
    pub seat: Seat,
    /// The name that the friend has given, if any.
    pub host: Option<String>,
    /// The name to propose for this player.
    pub guest: String,
    /// Unless all are the usual ones.
    pub options: Option<String>,
    pub rulebook: Rulebook,
    /// The server that the friend would play live through.
    pub relay: Option<Server>,
    /// The whole link, for taking it to another browser.
    pub link: String,
    saved: SavedSeat,
}

#[derive(Debug, thiserror::Error)]
pub enum ArrivalProblem {
    #[error(transparent)]
    Route(#[from] Problem),
    #[error("A friend can take White or Black, and you take the other.")]
    Seats,
    #[error("With a friend elsewhere, the computer commands Hell. Choose easy, medium or hard.")]
    Hell,
    #[error("A game with a friend elsewhere has no clock, and no real dice or men.")]
    Unoffered,
    #[error("This game cannot be started: {0}.")]
    Terms(Refusal),
    #[error("This link cannot be opened: {0}.")]
    Link(#[from] Refusal),
    #[error("This game cannot be read: {0}. It is kept as it is, and the library can export it.")]
    Stored(#[from] SeatDamage),
    #[error(
        "Storage is full, so the game cannot begin. Export and delete old games in the library."
    )]
    Full,
}

impl<S: Site> Arrival<S> {
    pub fn of(address: &Address, site: S) -> Result<Self, ArrivalProblem> {
        if address.get("new").is_some() && friends_seat(address).is_some() {
            let mut seat = SavedSeat::new(invite(address, &site)?);
            let settings = site.with_library(|library| library.settings());
            seat.introduce(settings.name(seat.device.seat()))?;
            return Self::begin(seat, site);
        }
        if let Some(id) = address.get(SAVED) {
            let text = site.with_library(|library| library.seat_text(id));
            return Self::resume(text.ok_or(Problem::NotSaved)?, None, site);
        }
        let message = message_in(address)?;
        let link = format!("{}{}", site.home_url(), address_for(&message));
        match site.with_library(|library| library.seat_text(&message.game().to_string())) {
            Some(text) => Self::resume(text, Some(&message), site),
            None if message.is_invitation() => {
                let saved = SavedSeat::new(Device::accept(&message, site.seed())?);
                let guest = site.with_library(|library| SavedSeat::latest_name(library));
                let invitation = Invitation::new(saved, link, guest.unwrap_or_default());
                Ok(Self::Invitation(Box::new(invitation)))
            }
            None => Ok(Self::Stray(link)),
        }
    }

    /// Unless another tab has taken the seat meanwhile.
    fn begin(mut seat: SavedSeat, site: S) -> Result<Self, ArrivalProblem> {
        seat.updated = site.date();
        let stored = site.with_library(|library| match library.seat_text(&seat.id()) {
            Some(text) => Ok(text),
            None => seat.store(library),
        });
        Self::resume(stored.map_err(|_| ArrivalProblem::Full)?, None, site)
    }

    /// The table opens as it was before the message, so that the friend's turn is seen and heard.
    fn resume(text: String, message: Option<&Message>, site: S) -> Result<Self, ArrivalProblem> {
        let seat = SavedSeat::read(&text)?;
        site.with_library(|library| seat.file(library));
        let (before, address) = (seat.device.game().plies(), seat.address());
        let mut opened = Correspondence::new(site, seat, text);
        message.into_iter().for_each(|message| opened.open_link(message));
        opened.brief_relay();
        (opened.has_interrupted, opened.arrived) = (false, None);
        let session = Session { game: opened.script.until(before), ..opened.seat.session() };
        let correspondence = Rc::new(RefCell::new(opened));
        let opening = Opening::new(session, Mode::guided(correspondence.clone(), false));
        Ok(Self::Table(correspondence, Box::new(opening), address))
    }
}

fn invite(address: &Address, site: &impl Site) -> Result<Device, ArrivalProblem> {
    let kind = GameKind::from_id(address.get("new").unwrap_or_default()).map_err(Problem::from)?;
    let own = SEATS.into_iter().find(|&seat| !seats_friend(address, seat));
    let is_person =
        |it: &Seat| address.get(it.id()).is_none_or(|it| it.eq_ignore_ascii_case("human"));
    let own = own.filter(is_person).ok_or(ArrivalProblem::Seats)?;
    if ["clock", "dice", "men"].iter().any(|key| address.get(key).is_some()) {
        return Err(ArrivalProblem::Unoffered);
    }
    let start = kind.start(&kind.options_in(address)).map_err(Problem::Options)?;
    let level = address.get(Seat::Hell.id()).map_or(Some(Level::Medium), Level::from_id);
    let hell = start.seats().contains(&Seat::Hell).then(|| level.ok_or(ArrivalProblem::Hell));
    let terms = Terms::of(&start, hell.transpose()?).map_err(ArrivalProblem::Terms)?;
    Device::invite(terms, own, site.seed()).map_err(ArrivalProblem::Terms)
}

impl Invitation {
    fn new(saved: SavedSeat, link: String, guest: String) -> Self {
        let (kind, options) = (saved.kind(), saved.session().options());
        Self {
            kind,
            seat: saved.device.seat(),
            host: given_name(&saved.game(), saved.friend()),
            guest,
            options: options_line(kind, &options),
            rulebook: Rulebook::of(kind, &options),
            relay: saved.friends_relay(),
            link,
            saved,
        }
    }

    /// `is_live` agrees to contact [`Self::relay`].
    pub fn accept<S: Site>(
        &self,
        name: &str,
        is_live: bool,
        site: S,
    ) -> Result<Arrival<S>, ArrivalProblem> {
        let mut seat = self.saved.clone();
        seat.introduce(name)?;
        if is_live {
            seat.choose_relay(self.relay.clone())?;
        }
        Arrival::begin(seat, site)
    }
}
