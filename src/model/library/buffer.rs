//! Storage, backed by memory wherever it is blocked or full.

use std::collections::{BTreeMap, BTreeSet};

use super::{Fault, Storage};

/// What could not be written.
struct Unsaved {
    text: String,
    /// What was stored when this parted from it.
    base: Option<String>,
}

pub struct Buffer<S> {
    storage: S,
    unsaved: BTreeMap<String, Unsaved>,
}

impl<S: Storage> Buffer<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, unsaved: BTreeMap::new() }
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
        self.unsaved.get(key).map(|it| it.text.clone()).or_else(|| self.storage.read(key))
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.contains_key(key)
    }

    /// The stored text that `read`'s answer descends from. If another is stored, another tab wrote it.
    pub fn base_of(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).map_or_else(|| self.storage.read(key), |it| it.base.clone())
    }

    /// On a fault, `text` is kept in memory.
    pub fn write(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let written = self.storage.write(key, text);
        if written.is_ok() {
            self.forget(key);
        } else {
            let base = self.base_of(key);
            self.unsaved.insert(key.into(), Unsaved { text: text.into(), base });
        }
        written
    }

    /// Tries again to write what is only in memory, except over another tab's work.
    pub fn retry(&mut self) {
        let storage = &mut self.storage;
        self.unsaved.retain(|key, Unsaved { text, base }| {
            storage.read(key) != *base || storage.write(key, text).is_err()
        });
    }

    /// Drops the copy in memory, if there is one.
    pub fn forget(&mut self, key: &str) {
        self.unsaved.remove(key);
    }

    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        self.storage.remove(key);
    }

    pub fn keys(&self) -> BTreeSet<String> {
        self.unsaved.keys().cloned().chain(self.storage.keys()).collect()
    }
}
