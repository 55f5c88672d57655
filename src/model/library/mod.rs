//! One tab's view of the saved games and the settings. It never writes over what it has not read.

mod buffer;
mod saved_game;
mod storage;
mod ticker;

use std::cmp::Reverse;
use std::collections::HashMap;

pub use saved_game::{Damage, SavedGame, save_of};
pub use storage::{Fault, MemoryStorage, Storage};
pub use ticker::{ClockElsewhere, TICK};

use self::buffer::Buffer;
use super::Millis;
use super::session::new_id;
use super::settings::{Change, Settings};
use crate::referee::Rng;
use crate::store::{Save, SaveError};

const GAME_PREFIX: &str = "oddboard.game.";
const SETTINGS_KEY: &str = "oddboard.settings";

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

    /// Each save's id and envelope: damaged ones first, then the latest. No game is replayed.
    pub fn list(&self) -> Vec<(String, Result<Save, SaveError>)> {
        let entry = |key: String| {
            let id = key.strip_prefix(GAME_PREFIX)?;
            Some((id.to_string(), Save::read(&self.buffer.read(&key)?)))
        };
        let mut saves: Vec<_> = self.buffer.keys().into_iter().filter_map(entry).collect();
        saves.sort_by_key(|(_, save)| Reverse(save.as_ref().map_or(Millis::MAX, |it| it.updated)));
        saves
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
        let known = self.known_save(&save.id);
        if let Some(newer) = self.catch_up(&save.id) {
            if known.is_none_or(|known| known.record != newer.session.game.export()) {
                return Receipt::Overtaken(Box::new(newer));
            }
        } else if self.foreign_text(&save.id).is_some() {
            self.buffer.forget(&key_of(&save.id));
            save.id = new_id(&mut self.rng);
        }
        save.revision = self.known_save(&save.id).map_or(0, |it| it.revision).saturating_add(1);
        save.updated = date;
        let text = save.to_string();
        let fault = self.buffer.write(&key_of(&save.id), &text).err();
        if fault.is_none() {
            self.known.insert(save.id.clone(), text);
            self.forget_clock(&save.id);
        }
        Receipt::Kept { id: save.id, fault }
    }

    /// Adds all of `saves`, the latest first, or none. Where storage is blocked they stay in memory.
    pub fn add(&mut self, saves: Vec<Save>, date: Millis) -> Result<(), Fault> {
        let keys: Vec<_> = saves.iter().map(|save| key_of(&save.id)).collect();
        for (save, key) in saves.into_iter().zip(&keys).rev() {
            let text = Save { revision: 1, updated: date, ..save }.to_string();
            if self.buffer.write(key, &text) == Err(Fault::Full) {
                keys.iter().for_each(|key| self.buffer.remove(key));
                return Err(Fault::Full);
            }
        }
        Ok(())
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
