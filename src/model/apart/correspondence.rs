//! One seat of a game apart while it is on the table. Every change to it goes through
//! [`Correspondence::change`], which saves it before anything can be shown or sent.

use super::link::{address_for, link_in, message_in};
use super::live::Live;
use super::relay::{Server, ServerError};
use super::saved_seat::{SavedSeat, SeatDamage};
use super::script::Script;
use super::{Site, Standing, address_of};
use crate::apart::{Message, Received, Refusal, Waiting};
use crate::model::words::sentence;
use crate::referee::Concession;

pub struct Correspondence<S> {
    pub(super) site: S,
    pub(super) seat: SavedSeat,
    /// The stored text that `seat` is. Any other is another tab's.
    stored: String,
    pub(super) script: Script,
    /// Whether the table must drop what it is doing, and take the script afresh.
    pub(super) has_interrupted: bool,
    /// How long the game was when something last arrived at this table.
    pub(super) arrived: Option<usize>,
    pub(super) repair: Option<Repair>,
    /// Which of several links is on show.
    pub(super) part: usize,
    pub(super) sheet: Option<Sheet>,
    /// Why the last thing asked for in the sheet was not done.
    pub(super) objection: String,
    pub(super) live: Option<Live>,
    news: usize,
}

/// Messages that bring two devices back into step. They take the place of the usual link.
pub(super) enum Repair {
    Asking(Message),
    Answering(Vec<Message>),
}

impl Repair {
    pub fn messages(&self) -> &[Message] {
        match self {
            Self::Asking(plea) => std::slice::from_ref(plea),
            Self::Answering(messages) => messages,
        }
    }
}

/// What lies over the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    /// The link, with its QR code.
    Link,
    Paste,
    Carrier,
    Notice {
        title: &'static str,
        words: String,
    },
}

/// What a person asks for, beside the table's own commands.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Open(Sheet),
    Close,
    Paste(String),
    /// The link on show has been copied or shared.
    NoteSending,
    NextLink,
    /// With a server's address, as it was typed.
    PlayLive(String),
    PlayByLinks,
    AcceptDraw,
    DeclineDraw,
    Rematch,
}

/// Why a change was not made.
#[derive(Debug, thiserror::Error)]
pub(super) enum Setback {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "storage is full, so nothing was changed or sent. Export and delete old games in the library"
    )]
    Full,
    #[error("another tab has saved this game, and {0}")]
    Stored(#[from] SeatDamage),
    #[error("this game has moved on")]
    Overtaken,
    #[error("that holds no link from a friend. Copy the whole of it")]
    NoLink,
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl<S: Site> Correspondence<S> {
    pub(super) fn new(site: S, seat: SavedSeat, stored: String) -> Self {
        let script = Script::new(seat.game());
        let (has_interrupted, arrived, repair, part, sheet, objection, live, news) =
            Default::default();
        let mut opened = Self {
            site,
            seat,
            stored,
            script,
            has_interrupted,
            arrived,
            repair,
            part,
            sheet,
            objection,
            live,
            news,
        };
        opened.brief_relay();
        opened
    }

    /// Counts its changes, at each of which the table should catch up.
    pub fn news(&self) -> usize {
        self.news
    }

    pub fn obey(&mut self, wish: Wish) {
        self.objection.clear();
        if let Err(setback) = self.grant_wish(wish) {
            match self.sheet {
                Some(Sheet::Paste | Sheet::Carrier) => {
                    self.objection = sentence(&setback.to_string());
                }
                _ => self.explain(&setback),
            }
        }
        self.publish();
    }

    fn grant_wish(&mut self, wish: Wish) -> Result<(), Setback> {
        match wish {
            Wish::Open(sheet) => self.sheet = Some(sheet),
            // Its QR code may have been scanned.
            Wish::Close if self.sheet.take() == Some(Sheet::Link) => self.note_sending()?,
            Wish::Close => {}
            Wish::Paste(text) => self.paste(&text)?,
            Wish::NoteSending => self.note_sending()?,
            Wish::NextLink => self.part += 1,
            Wish::PlayLive(typed) => self.choose_relay(Some(Server::read(&typed)?))?,
            Wish::PlayByLinks => self.choose_relay(None)?,
            Wish::AcceptDraw => self.change(|it| it.device.act(Concession::AgreeDraw.into()))?,
            Wish::DeclineDraw => self.change(|it| it.device.decline_draw())?,
            Wish::Rematch => self.rematch()?,
        }
        Ok(())
    }

    /// Another tab may have changed the seat, or made room for an action of Hell's that had none.
    pub fn hear_storage(&mut self) {
        self.follow_other_tab();
        if self.seat.device.waiting() == Waiting::Computer {
            self.publish();
        }
    }

    pub(super) fn follow_other_tab(&mut self) {
        if self.follow_storage().is_ok_and(|has_changed| has_changed) {
            self.publish();
        }
    }

    fn follow_storage(&mut self) -> Result<bool, SeatDamage> {
        let text = self.site.with_library(|library| library.seat_text(&self.seat.id()));
        let Some(text) = text.filter(|text| *text != self.stored) else { return Ok(false) };
        self.adopt(SavedSeat::read(&text)?, text);
        Ok(true)
    }

    pub(super) fn change<T>(
        &mut self,
        edit: impl FnOnce(&mut SavedSeat) -> Result<T, Refusal>,
    ) -> Result<T, Setback> {
        self.follow_storage()?;
        let mut next = self.seat.clone();
        let outcome = edit(&mut next)?;
        if next.device.progress() != self.seat.device.progress() {
            next.updated = self.site.date();
        }
        let stored = self.site.with_library(|it| next.store(it)).map_err(|_| Setback::Full)?;
        self.adopt(next, stored);
        Ok(outcome)
    }

    fn adopt(&mut self, seat: SavedSeat, stored: String) {
        if seat.device.progress() != self.seat.device.progress() {
            (self.repair, self.part) = (None, 0);
        }
        let script = Script::new(seat.game());
        if script.game.export() != self.script.game.export()
            || seat.is_verified() != self.seat.is_verified()
            || seat.device.waiting() != self.seat.device.waiting()
        {
            self.has_interrupted = true;
            self.arrived = Some(self.script.game.plies());
        }
        (self.seat, self.stored, self.script) = (seat, stored, script);
    }

    /// Ends whatever may have changed it.
    pub(super) fn publish(&mut self) {
        self.brief_relay();
        self.news += 1;
        self.site.notify();
    }

    pub(super) fn receive(&mut self, message: &Message) -> Result<(), Setback> {
        let received = self.change(|seat| {
            seat.herald = None;
            seat.device.receive(message)
        });
        match &received {
            Ok(Received::News) => self.repair = None,
            Ok(Received::Plea(messages)) => self.repair = Some(Repair::Answering(messages.clone())),
            Err(Setback::Refused(Refusal::Missed | Refusal::Behind | Refusal::Diverged)) => {
                self.repair = Some(Repair::Asking(self.seat.device.plea()));
            }
            Err(_) => {}
        }
        received.map(drop)
    }

    /// Takes a link of this game, and says why if it brings nothing.
    pub(super) fn open_link(&mut self, message: &Message) {
        self.sheet = None;
        if let Err(setback) = self.receive(message) {
            self.explain(&setback);
        }
    }

    fn explain(&mut self, setback: &Setback) {
        const ASK: &str =
            "Send your friend the link below the board. Their answer puts this right.";
        let cause = sentence(&setback.to_string());
        let (title, words) = match setback {
            Setback::Refused(Refusal::Repeat | Refusal::Old) => return,
            Setback::Refused(Refusal::Own) => {
                ("This one is for your friend", "You made this link. Send it to them.".into())
            }
            Setback::Refused(_) if self.seat.standing() == Standing::Broken => {
                ("The game is broken", cause)
            }
            Setback::Refused(Refusal::Missed) => ("You missed a message", ASK.into()),
            Setback::Refused(Refusal::Behind | Refusal::Diverged) => {
                ("This device is out of step", format!("{cause} {ASK}"))
            }
            Setback::Refused(Refusal::Taken) => (
                "This seat is taken",
                format!("{cause} Play on there, or ask your friend for a new invitation."),
            ),
            Setback::Refused(_) => ("That was refused", format!("{cause} The game is unharmed.")),
            _ => ("That did not work", cause),
        };
        self.sheet = Some(Sheet::Notice { title, words });
    }

    fn paste(&mut self, text: &str) -> Result<(), Setback> {
        let message = message_in(&link_in(text).ok_or(Setback::NoLink)?)?;
        if message.game() == self.seat.device.id() {
            self.open_link(&message);
        } else {
            self.site.go_to(&address_for(&message));
        }
        Ok(())
    }

    pub(super) fn note_sending(&mut self) -> Result<(), Setback> {
        // Another tab may have made a link that this one has yet to show.
        if self.follow_storage()? || self.repair.is_some() || !self.seat.has_unsent_link() {
            return Ok(());
        }
        let noted = self.change(|seat| {
            seat.note_sending();
            Ok(())
        });
        // The link has gone, whether or not there is room to say so.
        if matches!(noted, Err(Setback::Full)) { Ok(()) } else { noted }
    }

    fn choose_relay(&mut self, relay: Option<Server>) -> Result<(), Setback> {
        self.change(|seat| seat.choose_relay(relay))?;
        self.sheet = None;
        Ok(())
    }

    /// Both players get the same next game, whichever of them asks first.
    fn rematch(&mut self) -> Result<(), Setback> {
        // The invitation does not carry this game's end, which would stay unverified for the friend.
        if self.seat.has_unsent_link() && !self.is_carried() {
            let words = "Without it, your friend cannot see how this game ended.";
            self.sheet =
                Some(Sheet::Notice { title: "Send the last link first", words: words.into() });
            return Ok(());
        }
        let id = self.seat.device.rematch_id().to_string();
        if self.site.with_library(|library| library.seat_text(&id)).is_none() {
            let seed = self.site.seed();
            // The wish is sent once it is saved, so the new seat must have found room by then.
            let mut next = self.seat.clone().rematch(seed)?;
            next.updated = self.site.date();
            self.site.with_library(|library| next.store(library)).map_err(|_| Setback::Full)?;
            self.change(|seat| seat.rematch(seed))
                .inspect_err(|_| self.site.with_library(|library| library.remove_seat(&id)))?;
        }
        self.site.go_to(&address_of(&id));
        Ok(())
    }
}
