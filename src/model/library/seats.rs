//! This device's seats in games with friends elsewhere, as text.

use super::{Fault, Library, Storage};

const PREFIX: &str = "oddboard.apart.";

fn key_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub fn is_seat_key(key: &str) -> bool {
    key.starts_with(PREFIX)
}

impl<S: Storage> Library<S> {
    /// The id and text of every seat, readable or not.
    pub fn seat_entries(&self) -> Vec<(String, String)> {
        self.entries_under(PREFIX)
    }

    pub fn seat_text(&self, id: &str) -> Option<String> {
        self.buffer.read(&key_of(id))
    }

    /// It fails only where storage is full, and then changes nothing.
    pub fn put_seat(&mut self, id: &str, text: &str) -> Result<(), Fault> {
        self.put_under(&key_of(id), text)
    }

    pub fn remove_seat(&mut self, id: &str) {
        self.buffer.remove(&key_of(id));
    }
}
