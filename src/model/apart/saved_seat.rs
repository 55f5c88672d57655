//! One seat as the library keeps it: a line of fields, written like an address, and then the
//! protocol's own state. docs/addresses.md describes it.

use std::cmp::Reverse;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::relay::{Letter, Server};
use super::{SEATS, Standing, address_of, other_seat};
use crate::apart::{Audit, Device, Refusal, Seed, Statement, Waiting};
use crate::model::Millis;
use crate::model::games::GameKind;
use crate::model::library::{Fault, Library, Storage, save_of};
use crate::model::session::Session;
use crate::referee::{Referee, Seat, is_direction_mark};
use crate::store::fingerprint::{fingerprint, id_from};
use crate::store::{Address, Lineup};

const VERSION: &str = "1";
/// In any script, so many characters fit a message.
pub(super) const LONGEST_NAME: usize = 24;

#[derive(Clone)]
pub struct SavedSeat {
    pub device: Device,
    /// What this player would rather call the friend. It never leaves the device but in a backup.
    pub friends_name: String,
    /// The server that this player has agreed to contact.
    pub relay: Option<Server>,
    /// What tells a friend who still listens to the last game that this rematch has begun.
    pub herald: Option<Letter>,
    /// Since 1970.
    pub updated: Millis,
    /// Stands for the links that were last sent.
    sent: String,
}

/// Why a stored seat cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum SeatDamage {
    #[error("it was saved by a newer release of Oddboard")]
    Newer,
    #[error("it is not a seat that Oddboard saved")]
    Garbled,
    #[error(transparent)]
    Device(#[from] Refusal),
}

pub(super) fn tidy_name(typed: &str) -> String {
    let letters = typed.trim().chars().filter(|&c| !is_direction_mark(c) && !c.is_control());
    letters.take(LONGEST_NAME).collect()
}

impl SavedSeat {
    pub fn new(device: Device) -> Self {
        let (friends_name, relay, herald, updated, sent) = Default::default();
        Self { device, friends_name, relay, herald, updated, sent }
    }

    pub fn read(text: &str) -> Result<Self, SeatDamage> {
        let (fields, device) = text.split_once('\n').ok_or(SeatDamage::Garbled)?;
        let fields = Address::read(fields);
        let field = |key| fields.get(key).unwrap_or_default();
        match field("oddboard-seat") {
            VERSION => {}
            other if other.parse::<u32>().is_ok() => return Err(SeatDamage::Newer),
            _ => return Err(SeatDamage::Garbled),
        }
        let bytes = BASE64.decode(device.trim()).map_err(|_| SeatDamage::Garbled)?;
        let is_topic =
            |it: &str| it.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c));
        let herald = field("herald").split_once(' ').filter(|(topic, _)| is_topic(topic));
        Ok(Self {
            device: Device::from_bytes(&bytes)?,
            friends_name: field("name").into(),
            relay: Server::read(field("relay")).ok(),
            herald: herald.map(|(topic, text)| Letter { topic: topic.into(), text: text.into() }),
            updated: field("updated").parse().unwrap_or(0),
            sent: field("sent").into(),
        })
    }

    pub fn write(&self) -> String {
        let herald = self.herald.as_ref().map(|it| format!("{} {}", it.topic, it.text));
        let fields = [
            ("oddboard-seat", VERSION),
            ("game", self.kind().id()),
            ("standing", self.standing().id()),
            ("updated", &self.updated.to_string()),
            ("name", &self.friends_name),
            ("relay", self.relay.as_ref().map_or("", Server::url)),
            ("herald", &herald.unwrap_or_default()),
            ("sent", &self.sent),
        ];
        let filled = fields.into_iter().filter(|(_, value)| !value.is_empty());
        let line = filled.fold(Address::default(), |line, (key, value)| line.with(key, value));
        format!("{line}\n{}", BASE64.encode(self.device.to_bytes()))
    }

    /// Returns the text that is now stored. On a fault the seat is stored as it was before.
    pub fn store(&self, library: &mut Library<impl Storage>) -> Result<String, Fault> {
        let text = self.write();
        library.put_seat(&self.id(), &text)?;
        self.file(library);
        Ok(text)
    }

    /// Gives the library a verified game as an ordinary one, unless it has that already.
    pub fn file(&self, library: &mut Library<impl Storage>) {
        if self.is_verified() && library.text_of(&self.id()).is_none() {
            library.save(save_of(&self.session(), None), self.updated);
        }
    }

    /// Each seat's text, and the fields of its first line. The latest is first.
    fn by_recency(library: &Library<impl Storage>) -> Vec<(String, Address)> {
        let with_fields = |(_, text): (String, String)| {
            let fields = Address::read(text.lines().next()?);
            Some((text, fields))
        };
        let entries = library.seat_entries().into_iter();
        let mut seats: Vec<_> = entries.filter_map(with_fields).collect();
        seats.sort_by_key(|(_, it)| {
            Reverse(it.get("updated").and_then(|it| it.parse::<Millis>().ok()))
        });
        seats
    }

    /// The server of the latest game that this player chose one for.
    pub fn latest_relay(library: &Library<impl Storage>) -> Option<Server> {
        Self::by_recency(library).iter().find_map(|(_, it)| Server::read(it.get("relay")?).ok())
    }

    /// The name that this player gave in their latest game.
    pub fn latest_name(library: &Library<impl Storage>) -> Option<String> {
        let (text, _) = Self::by_recency(library).into_iter().next()?;
        let latest = Self::read(&text).ok()?;
        latest.name(latest.device.seat())
    }

    pub fn id(&self) -> String {
        self.device.id().to_string()
    }

    pub fn address(&self) -> Address {
        address_of(&self.id())
    }

    pub fn kind(&self) -> GameKind {
        GameKind::of(self.device.game())
    }

    pub fn friend(&self) -> Seat {
        other_seat(self.device.seat())
    }

    /// The earliest first.
    fn statements_of(&self, seat: Seat) -> impl Iterator<Item = &Statement> {
        let entries = self.device.channel().transcript().entries().iter();
        entries.filter(move |it| Seat::of(it.by) == seat).map(|it| &it.statement)
    }

    /// Whether both hold the same secrets, to which a seat's first statement commits it.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let own = self.device.seat();
        own == other.device.seat()
            && self.statements_of(own).next() == other.statements_of(own).next()
    }

    pub fn is_answered(&self) -> bool {
        self.statements_of(self.friend()).next().is_some()
    }

    /// Whether the game begins with a pick that the friend has yet to make, so that Black can go first.
    pub fn assumes_a_pick(&self) -> bool {
        self.kind() == GameKind::AmongUs
            && self.friend() == Seat::White
            && !self.is_verified()
            && !self.statements_of(Seat::White).any(|it| matches!(it, Statement::Pick(_)))
    }

    pub fn is_verified(&self) -> bool {
        matches!(self.device.audit(), Audit::Verified)
    }

    /// Until it is verified, the friend's secrets in it are made up.
    pub fn game(&self) -> Referee {
        let mut game = self.device.game().clone();
        for seat in SEATS {
            // A name that a record cannot hold is left out.
            self.name(seat).and_then(|name| game.set_tag(seat.name(), &name).ok());
        }
        game
    }

    pub fn name(&self, seat: Seat) -> Option<String> {
        let given = Some(&*self.friends_name).filter(|it| seat == self.friend() && !it.is_empty());
        Some(tidy_name(given.or(self.device.name_of(seat))?)).filter(|name| !name.is_empty())
    }

    /// Tells the friend this player's name, unless it is empty.
    pub fn introduce(&mut self, typed: &str) -> Result<(), Refusal> {
        let name = tidy_name(typed);
        if name.is_empty() { Ok(()) } else { self.device.introduce(&name) }
    }

    pub fn session(&self) -> Session {
        let mut lineup = Lineup::default();
        lineup.set(Seat::Hell, self.device.terms().hell());
        Session {
            id: self.id(),
            game: self.game(),
            // Chance is the protocol's, so this only tells the game from others.
            seed: fingerprint(&self.id()),
            lineup,
            time_control: None,
            earlier_score: [0, 0],
        }
    }

    pub fn standing(&self) -> Standing {
        match (self.device.audit(), self.device.waiting()) {
            (Audit::Broken(_), _) => Standing::Broken,
            (_, Waiting::You | Waiting::Computer) => Standing::YourTurn,
            _ if self.has_unsent_link() => Standing::Unsent,
            (Audit::Running, _) => Standing::FriendsTurn,
            (Audit::Unrevealed, _) => Standing::Unverified,
            (Audit::Verified, _) => Standing::Filed,
        }
    }

    pub fn has_unsent_link(&self) -> bool {
        self.device.link_due().is_some() && self.sent != self.mark_of_links()
    }

    pub fn note_sending(&mut self) {
        self.sent = self.mark_of_links();
    }

    fn mark_of_links(&self) -> String {
        id_from(&self.device.links().iter().map(ToString::to_string).collect::<String>())
    }

    /// The seat of the next game, with the same names and carrier.
    pub fn rematch(&mut self, seed: Seed) -> Result<Self, Refusal> {
        let was_sent = !self.has_unsent_link();
        let mut next = Self::new(self.device.rematch(seed)?);
        // The new invitation says as much as this game's link now would.
        if was_sent {
            self.note_sending();
        }
        next.friends_name.clone_from(&self.friends_name);
        next.introduce(self.device.name_of(self.device.seat()).unwrap_or_default())?;
        if self.relay.is_some() {
            next.choose_relay(self.relay.clone())?;
            let (topic, wish) = (self.device.topic(), self.device.posts().pop());
            next.herald = wish.map(|it| Letter { topic, text: it.to_string() });
        }
        Ok(next)
    }

    /// Chooses a relay, or with `None` links alone, and tells the friend.
    pub fn choose_relay(&mut self, relay: Option<Server>) -> Result<(), Refusal> {
        self.device.name_relay(&relay.as_ref().map(Server::to_string).unwrap_or_default())?;
        self.relay = relay;
        Ok(())
    }

    /// The server that the friend listens to. Nothing is sent there until this player agrees.
    pub fn friends_relay(&self) -> Option<Server> {
        Server::read(self.device.relay_of(self.friend())?).ok()
    }
}
