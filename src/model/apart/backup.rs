//! Seats on their way out of a library, or into one.

use super::saved_seat::{SavedSeat, SeatDamage};
use super::{Standing, Summary};
use crate::apart::Refusal;
use crate::model::library::{Fault, Library, Storage};
use crate::model::words::count;

/// Each is replayed before the page can go on.
const MOST_SEATS: usize = 200;

fn is_filed(text: &str) -> bool {
    Summary::read(text).is_some_and(|it| it.standing == Standing::Filed)
}

/// Whether the library has the seat's game as an ordinary one. Storage may have had no room for it.
pub(super) fn is_superseded(id: &str, text: &str, library: &Library<impl Storage>) -> bool {
    is_filed(text) && library.text_of(id).is_some()
}

/// The id and text of every seat, readable or not, but those that have become ordinary games.
pub fn pack(library: &Library<impl Storage>) -> Vec<(String, String)> {
    let seats = library.seat_entries().into_iter();
    seats.filter(|(id, text)| !is_superseded(id, text, library)).collect()
}

/// Deleting a verified game deletes what is left of its seat, whose text this gives.
pub fn forget_filed(id: &str, library: &mut Library<impl Storage>) -> Option<String> {
    let text = library.seat_text(id).filter(|text| is_filed(text))?;
    library.remove_seat(id);
    Some(text)
}

/// What became of a backup's seats.
#[derive(Default)]
pub struct Arrivals {
    /// The id of each that was written, and the text that it replaced.
    written: Vec<(String, Option<String>)>,
    known: usize,
    /// Seats in a game that this browser plays from another.
    rivals: usize,
    unreadable: usize,
    surplus: usize,
}

impl Arrivals {
    /// A seat gives way only to a later copy of itself, unless it is damaged. It fails only where
    /// storage is full, and then changes nothing.
    pub fn store(
        packed: &[(String, String)],
        library: &mut Library<impl Storage>,
    ) -> Result<Self, Fault> {
        let surplus = packed.len().saturating_sub(MOST_SEATS);
        let mut arrivals = Self { surplus, ..Self::default() };
        for (_, text) in packed.iter().take(MOST_SEATS) {
            let Ok(mut seat) = SavedSeat::read(text) else {
                arrivals.unreadable += 1;
                continue;
            };
            let held = library.seat_text(&seat.id());
            let left_out = match held.as_deref().map(SavedSeat::read) {
                Some(Ok(held)) if !held.is_copy_of(&seat) => Some(&mut arrivals.rivals),
                Some(Ok(held)) if held.device.progress() < seat.device.progress() => None,
                Some(Err(SeatDamage::Garbled | SeatDamage::Device(Refusal::DamagedSeat)))
                | None => None,
                // It is as far on, or a newer release has played on in it.
                Some(_) => Some(&mut arrivals.known),
            };
            if let Some(tally) = left_out {
                *tally += 1;
                continue;
            }
            // No file makes this device contact a host.
            (seat.relay, seat.herald) = (None, None);
            library
                .put_seat(&seat.id(), &seat.write())
                .inspect_err(|_| arrivals.take_back(library))?;
            arrivals.written.push((seat.id(), held));
        }
        Ok(arrivals)
    }

    pub fn take_back(&self, library: &mut Library<impl Storage>) {
        for (id, before) in self.written.iter().rev() {
            match before {
                Some(text) => _ = library.put_seat(id, text),
                None => library.remove_seat(id),
            }
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        let reports = [
            ("Restored", self.written.len(), String::new()),
            ("You already had", self.known, String::new()),
            ("Left out", self.rivals, " in which this browser has another seat".into()),
            ("Left out", self.unreadable, " that cannot be read".into()),
            ("Left out", self.surplus, format!(" beyond the limit of {MOST_SEATS}")),
        ];
        let due = reports.into_iter().filter(|&(_, games, _)| games > 0);
        due.map(|(verb, games, why)| format!("{verb} {} with friends{why}.", count(games, "game")))
            .collect()
    }
}
