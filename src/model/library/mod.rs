//! One tab's view of the saved games and the settings. It never writes over what it has not read.

mod buffer;
pub mod outline;
mod progress;
mod rule_sets;
mod saved_game;
mod seats;
mod storage;
mod ticker;

use std::collections::HashMap;

pub use saved_game::{Damage, SavedGame, save_of};
pub use seats::is_seat_key;
pub use storage::{Fault, Storage};
pub use ticker::{ClockElsewhere, TICK};

use self::buffer::Buffer;
use self::outline::have_same_actions;
use super::Millis;
use super::session::new_id;
use super::settings::{Change, Settings};
use crate::referee::Rng;
use crate::store::Save;

const GAME_PREFIX: &str = "oddboard.game.";
const LAST_PLAYED_KEY: &str = "oddboard.last";
const SETTINGS_KEY: &str = "oddboard.settings";
/// Written and at once removed, as no browser tells how much room is left.
const PROBE_KEY: &str = "oddboard.probe";

pub struct Library<S> {
    buffer: Buffer<S>,
    /// By id, the stored text that this tab last took up or wrote. Anything else is another tab's.
    known: HashMap<String, String>,
    /// Tells this tab from the others.
    tab: u64,
    rng: Rng,
}

/// What became of a save.
#[derive(Clone)]
pub enum Receipt {
    /// The id is a new one if the game has parted from another tab's copy. With a fault, the game
    /// is only in memory.
    Kept { id: String, fault: Option<Fault> },
    /// Another tab has played on, so nothing was written.
    Overtaken(Box<SavedGame>),
}

fn key_of(id: &str) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// The id of the game that is stored under `key`, unless something else is.
pub fn id_under(key: &str) -> Option<&str> {
    key.strip_prefix(GAME_PREFIX)
}

/// How many characters of storage a save takes.
pub fn room_for(id: &str, text: &str) -> usize {
    GAME_PREFIX.len() + id.len() + text.chars().count()
}

impl<S: Storage> Library<S> {
    pub fn new(storage: S, seed: u64) -> Self {
        Self { buffer: Buffer::new(storage), known: HashMap::new(), tab: seed, rng: Rng::new(seed) }
    }

    pub fn is_blocked(&self) -> bool {
        self.buffer.shared().is_blocked()
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.buffer.read(SETTINGS_KEY).unwrap_or_default())
    }

    pub fn change_settings(&mut self, change: Change) {
        let amended = Settings::amend(&self.buffer.read(SETTINGS_KEY).unwrap_or_default(), change);
        // Unwritten settings stay in memory, and the table reports the fault with the next move.
        self.buffer.write(SETTINGS_KEY, &amended).ok();
    }

    pub fn ids(&self) -> Vec<String> {
        self.buffer.keys().iter().filter_map(|key| id_under(key)).map(String::from).collect()
    }

    /// The game whose actions changed last. Dates cannot tell, once the system clock is set back.
    pub fn last_played(&self) -> Option<String> {
        self.buffer.read(LAST_PLAYED_KEY)
    }

    pub fn text_of(&self, id: &str) -> Option<String> {
        self.buffer.read(&key_of(id))
    }

    /// Reads a game to look at.
    pub fn read(&self, id: &str) -> Option<Result<SavedGame, Damage>> {
        Some(SavedGame::read(id, &self.text_of(id)?))
    }

    /// Reads a game to change and save again.
    pub fn take_up(&mut self, id: &str) -> Option<Result<SavedGame, Damage>> {
        match self.buffer.base_of(&key_of(id)) {
            Some(base) => self.known.insert(id.into(), base),
            None => self.known.remove(id),
        };
        self.read(id)
    }

    pub fn is_only_in_memory(&self, id: &str) -> bool {
        self.buffer.is_unsaved(&key_of(id))
    }

    /// Whether a reload would drop a game or some of its moves.
    pub fn has_games_at_risk(&self) -> bool {
        self.buffer.keys_at_risk().any(|key| id_under(key).is_some() || is_seat_key(key))
    }

    fn foreign_text(&self, id: &str) -> Option<String> {
        self.buffer.shared().read(&key_of(id)).filter(|text| Some(text) != self.known.get(id))
    }

    fn known_save(&self, id: &str) -> Option<Save> {
        Save::read(self.known.get(id)?).ok()
    }

    /// Takes up the game as another tab has since saved it, unless that would drop moves made only
    /// here.
    pub fn catch_up(&mut self, id: &str) -> Option<SavedGame> {
        let text = self.foreign_text(id).filter(|_| !self.is_only_in_memory(id))?;
        let newer = SavedGame::read(id, &text).ok()?;
        self.known.insert(id.into(), text);
        Some(newer)
    }

    /// `date` is the time since 1970.
    pub fn save(&mut self, mut save: Save, date: Millis) -> Receipt {
        self.charge_time_spent_elsewhere(&mut save, date);
        let mut inherited = 0;
        if self.foreign_text(&save.id).is_some() {
            let known = self.known_save(&save.id);
            match self.catch_up(&save.id) {
                Some(newer)
                    if known.as_ref().is_none_or(|it| it.record != newer.session.game.export()) =>
                {
                    return Receipt::Overtaken(Box::new(newer));
                }
                Some(_) => {}
                None => {
                    // The count of saves shows that a game was played here, so a copy keeps it.
                    inherited = self.unsaved_save(&save.id).or(known).map_or(0, |it| it.revision);
                    self.buffer.forget(&key_of(&save.id));
                    save.id = new_id(&mut self.rng);
                }
            }
        }
        let (unsaved, known) = (self.unsaved_save(&save.id), self.known_save(&save.id));
        let revisions = unsaved.iter().chain(&known).map(|it| it.revision);
        save.revision = revisions.fold(inherited, u64::max).saturating_add(1);
        let earlier = unsaved.or(known);
        // A name, a comment or a clock's tick is not play, so it leaves a game's date alone.
        let unchanged_since =
            earlier.filter(|it| have_same_actions(&it.record, &save.record)).map(|it| it.updated);
        save.updated = unchanged_since.unwrap_or(date);
        let text = save.to_string();
        let fault = self.buffer.write(&key_of(&save.id), &text).err();
        if fault.is_none() {
            self.known.insert(save.id.clone(), text);
            self.forget_clock(&save.id);
        }
        if unchanged_since.is_none() && self.last_played().as_ref() != Some(&save.id) {
            self.buffer.write(LAST_PLAYED_KEY, &save.id).ok();
        }
        Receipt::Kept { id: save.id, fault }
    }

    fn unsaved_save(&self, id: &str) -> Option<Save> {
        Save::read(self.buffer.unsaved_text(&key_of(id))?).ok()
    }

    /// Whether this many more characters would be stored. Where storage is blocked, memory takes them.
    pub fn has_room(&mut self, characters: usize) -> bool {
        let Some(length) = characters.checked_sub(PROBE_KEY.len()) else { return true };
        let written = self.buffer.write_through(PROBE_KEY, &"x".repeat(length));
        self.buffer.remove(PROBE_KEY);
        written != Err(Fault::Full)
    }

    /// Stores a save as it is. It fails only where storage is full, and then changes nothing.
    pub fn put(&mut self, id: &str, text: &str) -> Result<(), Fault> {
        self.forget_clock(id);
        self.put_under(&key_of(id), text)
    }

    /// What follows `prefix` in each key that has it.
    fn names_under(&self, prefix: &str) -> Vec<String> {
        let keys = self.buffer.keys();
        keys.iter().filter_map(|key| key.strip_prefix(prefix)).map(String::from).collect()
    }

    /// Those names in order, each with its text.
    fn entries_under(&self, prefix: &str) -> Vec<(String, String)> {
        let with_text =
            |name| self.buffer.read(&format!("{prefix}{name}")).map(|text| (name, text));
        self.names_under(prefix).into_iter().filter_map(with_text).collect()
    }

    fn put_under(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        if self.is_blocked() {
            self.buffer.write(key, text).or(Ok(()))
        } else {
            self.buffer.write_through(key, text)
        }
    }

    /// Returns the text that would restore the game.
    pub fn delete(&mut self, id: &str) -> Option<String> {
        let text = self.text_of(id);
        self.buffer.remove(&key_of(id));
        self.known.remove(id);
        self.forget_clock(id);
        self.buffer.retry();
        text
    }

    pub fn restore(&mut self, id: &str, text: &str) -> Result<(), Fault> {
        // Another tab may have played on, and so saved the game again.
        if self.text_of(id).is_some() { Ok(()) } else { self.buffer.write(&key_of(id), text) }
    }
}
