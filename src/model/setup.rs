//! Who plays the next game, and with which options.

use super::apart;
use super::equipment;
use super::games::GameKind;
use super::library::{Library, Storage};
use super::presenter::{OptionChanges, OptionField, change_options};
use super::rulebook::Rulebook;
use super::session::Session;
use super::settings::Settings;
use super::workshop;
use crate::referee::{Error, Rng, Seat, Tags};
use crate::search::Level;
use crate::store::{Address, TimeControl};

/// The clocks on offer.
pub const TIME_CONTROLS: [TimeControl; 6] = [
    TimeControl { minutes: 1, increment: 0 },
    TimeControl { minutes: 3, increment: 2 },
    TimeControl { minutes: 5, increment: 3 },
    TimeControl { minutes: 10, increment: 0 },
    TimeControl { minutes: 15, increment: 10 },
    TimeControl { minutes: 30, increment: 20 },
];

/// "5 minutes, and 3 seconds a turn"
pub fn time_control_in_words(TimeControl { minutes, increment }: TimeControl) -> String {
    let minutes = super::words::count(minutes.into(), "minute");
    match increment {
        0 => minutes,
        seconds => format!("{minutes}, and {seconds} seconds a turn"),
    }
}

/// Who takes a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// A person, or the computer at some level.
    Here(Option<Level>),
    Friend,
}

impl Player {
    pub fn computer(self) -> Option<Level> {
        match self {
            Self::Here(level) => level,
            Self::Friend => None,
        }
    }
}

/// The options live in the address, so Home leads to the defaults. Names, players and the clock are settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    kind: GameKind,
    options: Tags,
    /// The seat of a friend elsewhere. It is no setting, so the next game is on one screen again.
    friend: Option<Seat>,
}

impl Setup {
    /// With the options that `address` names, unless they make no game.
    pub fn read(kind: GameKind, address: &Address) -> Self {
        let options = equipment::choices_in(kind, address).unwrap_or_default();
        let options = if kind.start(&options).is_ok() { options } else { Tags::default() };
        Self { kind, options, friend: apart::friends_seat(address) }
    }

    /// Where Back and a reload find these options again.
    pub fn address(&self) -> Address {
        self.address_under("setup")
    }

    /// What starts the game, if it is with a friend elsewhere.
    pub fn address_apart(&self) -> Option<Address> {
        self.friend.map(|_| self.address_under("new"))
    }

    fn address_under(&self, key: &str) -> Address {
        let page = Address::default().with(key, self.kind.id());
        let friend = self.friend.map(|seat| (seat.id(), apart::FRIEND));
        self.options.iter().chain(friend).fold(page, |address, (key, it)| address.with(key, it))
    }

    /// This player's, if the other is a friend's.
    pub fn own_seat(&self) -> Option<Seat> {
        self.friend.map(apart::other_seat)
    }

    /// A friend plays only with a person, so a seat that goes to the computer sends the friend away.
    pub fn seat(&mut self, seat: Seat, player: Player) {
        match player {
            Player::Friend => self.friend = Some(seat),
            Player::Here(None) if self.friend != Some(seat) => {}
            Player::Here(_) => self.friend = None,
        }
    }

    pub fn player(&self, seat: Seat, settings: &Settings) -> Player {
        match self.friend {
            Some(friend) if friend == seat => Player::Friend,
            Some(_) => Player::Here(None),
            None => Player::Here(settings.lineup().computer(seat)),
        }
    }

    pub fn change(&mut self, changes: OptionChanges) {
        change_options(&mut self.options, changes);
    }

    /// The library's rule sets follow the presets.
    pub fn fields(&self, library: &Library<impl Storage>) -> Vec<OptionField> {
        let mut fields = self.kind.presenter().options(&self.options);
        if let (workshop::GAME, Some(OptionField::Presets(cards))) = (self.kind, fields.first_mut())
        {
            cards.extend(workshop::rule_set_cards(library, &self.options));
        }
        fields
    }

    /// Real dice and a wooden board, which are chosen as options are but change no rule.
    pub fn tabletop(&self) -> Vec<OptionField> {
        if self.friend.is_some() { Vec::new() } else { equipment::fields(self.kind, &self.options) }
    }

    pub fn rulebook(&self) -> Rulebook {
        Rulebook::of(self.kind, &self.kind.options_in(&self.address()))
    }

    /// Where these options can be tested, if the game has a workshop.
    pub fn workshop(&self) -> Option<Address> {
        (self.kind == workshop::GAME).then(|| self.rulebook().address("workshop"))
    }

    /// Those that there is a choice for. With a friend elsewhere, the computer commands Hell.
    pub fn seats(&self) -> &'static [Seat] {
        if self.friend.is_some() {
            return &apart::SEATS;
        }
        self.kind.start(&self.options).map_or(&[], |game| game.seats())
    }

    pub fn start(&self, settings: &Settings, rng: &mut Rng) -> Result<Session, Error> {
        let mut session = Session {
            lineup: settings.lineup(),
            time_control: settings.time_control(),
            ..Session::new(self.kind.start(&self.options)?, rng)
        };
        for seat in session.people() {
            let name = settings.name(seat).trim();
            if !name.is_empty() {
                session.game.set_tag(seat.name(), name)?;
            }
        }
        Ok(session)
    }
}
