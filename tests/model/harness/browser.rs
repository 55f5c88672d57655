//! What tabs share: storage and the time.

use std::cell::Cell;
use std::rc::Rc;

use oddboard::model::Millis;
use oddboard::model::library::{Library, Storage, save_of};
use oddboard::model::route::Route;
use oddboard::model::session::new_id;
use oddboard::referee::Rng;
use oddboard::store::Address;

use super::{Tab, actions_in, address_of};
use crate::memory_storage::MemoryStorage;

const GAME_PREFIX: &str = "oddboard.game.";
const FIRST_DATE: Millis = 1_790_000_000_000;

/// Its clones are the same browser. Two that are used alike draw the same lots.
#[derive(Clone, Default)]
pub struct Browser {
    pub storage: MemoryStorage,
    now: Rc<Cell<Millis>>,
    /// How far the system clock has been set forward.
    date_shift: Rc<Cell<i64>>,
    last_seed: Rc<Cell<u64>>,
}

impl Browser {
    pub fn seeded(seed: u64) -> Self {
        Self { last_seed: Rc::new(seed.into()), ..Self::default() }
    }

    pub fn open(&self, address: &str) -> Tab {
        Tab::new(self.clone(), address)
    }

    /// Saves a game and returns its address. `keys` are an address's, such as `&black=easy`, and may
    /// name a clock.
    pub fn store(&self, record: &str, keys: &str) -> String {
        let address = Address::read(&(address_of(record) + keys));
        let mut library = self.library();
        let route = Route::of(&address, &mut library, &mut Rng::new(self.seed()));
        let Route::Table(mut opening) = route.unwrap() else { panic!("a record opens a table") };
        // A game of its own, which neither another call nor the record's link will find.
        opening.session.id = new_id(&mut Rng::new(opening.session.seed));
        library.save(save_of(&opening.session, None), self.date());
        opening.session.address().to_string()
    }

    /// The id and the actions of each game in storage.
    pub fn saved_games(&self) -> Vec<(String, String)> {
        let game = |key: String| {
            Some((key.strip_prefix(GAME_PREFIX)?.into(), actions_in(&self.storage.read(&key)?)))
        };
        self.storage.keys().into_iter().filter_map(game).collect()
    }

    pub fn has_saved(&self, id: &str) -> bool {
        self.storage.read(&format!("{GAME_PREFIX}{id}")).is_some()
    }

    /// What a page that has just loaded sees of storage.
    pub fn library(&self) -> Library<MemoryStorage> {
        Library::new(self.storage.clone(), self.seed())
    }

    pub fn now(&self) -> Millis {
        self.now.get()
    }

    pub fn date(&self) -> Millis {
        (FIRST_DATE + self.now()).saturating_add_signed(self.date_shift.get())
    }

    pub fn set_system_clock_forward(&self, by: i64) {
        self.date_shift.set(self.date_shift.get() + by);
    }

    /// Time passes and no timer fires, as when a device is busy.
    pub fn stall(&self, time: Millis) {
        self.now.set(self.now() + time);
    }

    pub fn seed(&self) -> u64 {
        self.last_seed.set(self.last_seed.get().wrapping_add(1));
        self.last_seed.get()
    }
}
