//! Storage, backed by memory wherever it is blocked or full.

use std::collections::HashMap;

use super::{Fault, Storage};

/// Parts an unsaved text from its base where they are set aside. No save holds one.
const SEPARATOR: char = '\0';

/// What could not be written.
struct Unsaved {
    text: String,
    /// What was stored when this parted from it.
    base: Option<String>,
    /// Whether it would outlast a reload.
    is_set_aside: bool,
}

pub struct Buffer<S> {
    storage: S,
    unsaved: HashMap<String, Unsaved>,
}

impl<S: Storage> Buffer<S> {
    /// It takes up what this tab set aside before a reload.
    pub fn new(mut storage: S) -> Self {
        let mut unsaved = HashMap::new();
        for (key, both) in storage.texts_set_aside() {
            let mut parts = both.splitn(2, SEPARATOR).map(String::from);
            let (text, base) = (parts.next().unwrap_or_default(), parts.next());
            // It may have been held only by the page.
            let is_set_aside = storage.set_aside(&key, Some(&both));
            unsaved.insert(key, Unsaved { text, base, is_set_aside });
        }
        let mut buffer = Self { storage, unsaved };
        buffer.retry();
        buffer
    }

    /// What other tabs see.
    pub fn shared(&self) -> &S {
        &self.storage
    }

    /// For what is worth nothing unless other tabs see it.
    pub fn shared_mut(&mut self) -> &mut S {
        &mut self.storage
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.unsaved_text(key).map(String::from).or_else(|| self.storage.read(key))
    }

    pub fn unsaved_text(&self, key: &str) -> Option<&str> {
        Some(&self.unsaved.get(key)?.text)
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.contains_key(key)
    }

    /// The keys whose text a reload would drop.
    pub fn keys_at_risk(&self) -> impl Iterator<Item = &str> {
        self.unsaved.iter().filter(|(_, it)| !it.is_set_aside).map(|(key, _)| key.as_str())
    }

    /// The stored text that `read`'s answer descends from. If another is stored, another tab wrote it.
    pub fn base_of(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).map_or_else(|| self.storage.read(key), |it| it.base.clone())
    }

    /// On a fault, `text` is kept in memory.
    pub fn write(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let written = self.write_through(key, text);
        if written.is_err() {
            let base = self.base_of(key);
            let both = base.as_ref().map_or(text.into(), |base| format!("{text}{SEPARATOR}{base}"));
            let is_set_aside = self.storage.set_aside(key, Some(&both));
            self.unsaved.insert(key.into(), Unsaved { text: text.into(), base, is_set_aside });
        }
        written
    }

    /// On a fault, nothing changes.
    pub fn write_through(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.storage.write(key, text).map(|()| self.forget(key))
    }

    /// Tries again to write what is only in memory, except over another tab's work.
    pub fn retry(&mut self) {
        let storage = &mut self.storage;
        self.unsaved.retain(|key, Unsaved { text, base, .. }| {
            let is_written = storage.read(key) == *base && storage.write(key, text).is_ok();
            if is_written {
                storage.set_aside(key, None);
            }
            !is_written
        });
    }

    /// Drops the copy in memory, if there is one.
    pub fn forget(&mut self, key: &str) {
        if self.unsaved.remove(key).is_some() {
            self.storage.set_aside(key, None);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        self.storage.remove(key);
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        for key in self.unsaved.keys().filter(|key| self.storage.read(key).is_none()) {
            keys.insert(keys.partition_point(|it| it < key), key.clone());
        }
        keys
    }
}
