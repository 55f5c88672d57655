//! The library's list of games with friends elsewhere. A verified one is among the ordinary games.

use std::cmp::Reverse;

use super::backup::is_superseded;
use super::saved_seat::{LONGEST_NAME, SavedSeat, tidy_name};
use super::{Standing, address_of};
use crate::model::library::{Library, Storage};
use crate::model::presenter::Viewpoint;
use crate::model::scene::Diagram;
use crate::model::words::quoted;
use crate::model::{Millis, games};
use crate::store::Address;

#[derive(Clone, Debug, PartialEq)]
pub struct SeatRow {
    pub id: String,
    pub title: String,
    pub friends_name: String,
    /// Its game and this player's colour, or why it cannot be read.
    pub details: String,
    /// `None` for a seat that cannot be read, as is the thumbnail.
    pub standing: Option<Standing>,
    pub thumbnail: Option<Diagram>,
    pub updated: Millis,
    pub address: Address,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RosterForm {
    Name {
        id: String,
        name: String,
    },
    /// A seat cannot be made again, so deleting one asks first.
    Delete {
        id: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum RosterCommand {
    Reread,
    Open(RosterForm),
    Close,
    /// With what was typed, if anything could be.
    Submit(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// Those that wait for this player first, and then the latest.
    pub rows: Vec<SeatRow>,
    pub form: Option<RosterForm>,
    pub report: String,
}

impl Roster {
    pub fn of(library: &Library<impl Storage>) -> Self {
        let seats = library.seat_entries().into_iter();
        let current = seats.filter(|(id, text)| !is_superseded(id, text, library));
        let mut rows: Vec<_> = current.map(|(id, text)| SeatRow::of(&text, id)).collect();
        rows.sort_by_key(|it| Reverse((it.standing.map(Standing::needs_you), it.updated)));
        Self { rows, ..Self::default() }
    }

    pub fn update(&mut self, command: RosterCommand, library: &mut Library<impl Storage>) {
        self.report.clear();
        match command {
            RosterCommand::Reread => self.rows = Self::of(library).rows,
            RosterCommand::Open(form) => self.form = Some(form),
            RosterCommand::Close => self.form = None,
            RosterCommand::Submit(typed) => {
                match self.form.take() {
                    Some(RosterForm::Name { id, .. }) => self.name(&id, &typed, library),
                    Some(RosterForm::Delete { id }) => library.remove_seat(&id),
                    None => {}
                }
                self.rows = Self::of(library).rows;
            }
        }
    }

    fn name(&mut self, id: &str, typed: &str, library: &mut Library<impl Storage>) {
        let Some(Ok(mut seat)) = library.seat_text(id).map(|it| SavedSeat::read(&it)) else {
            return;
        };
        seat.friends_name = tidy_name(typed);
        if seat.store(library).is_err() {
            self.report = "Storage is full, so the name was not saved.".into();
        }
    }
}

impl SeatRow {
    fn of(text: &str, id: String) -> Self {
        let address = address_of(&id);
        match SavedSeat::read(text) {
            Ok(seat) => {
                let (game, name) = (seat.device.game(), seat.name(seat.friend()));
                let shown = name.as_deref().map(|name| quoted(name, LONGEST_NAME));
                Self {
                    title: format!("With {}", shown.as_deref().unwrap_or("a friend")),
                    details: format!(
                        "{}, as {}",
                        seat.kind().about().name,
                        seat.device.seat().name()
                    ),
                    standing: Some(seat.standing()),
                    thumbnail: Some(games::diagram(game, game.plies(), Viewpoint::Table)),
                    updated: seat.updated,
                    friends_name: name.unwrap_or_default(),
                    id,
                    address,
                }
            }
            Err(damage) => Self {
                title: "A game that cannot be read".into(),
                details: format!("It is kept as it is: {damage}."),
                friends_name: String::new(),
                standing: None,
                thumbnail: None,
                updated: 0,
                id,
                address,
            },
        }
    }
}
