//! Local storage, backed by memory wherever it is blocked or full.

use std::cell::{Cell, RefCell};

use crate::platform;

const GAME_PREFIX: &str = "oddboard.game.";
pub const SETTINGS_KEY: &str = "oddboard.settings";

/// What could not be written.
#[derive(Clone)]
struct Unsaved {
    key: String,
    text: String,
    /// What was stored when this parted from it.
    base: Option<String>,
}

thread_local! {
    static MEMORY: RefCell<Vec<Unsaved>> = RefCell::default();
    static IS_OFF_LIMITS: Cell<bool> = Cell::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Blocked,
    Full,
}

impl Fault {
    pub fn advice(self) -> &'static str {
        match self {
            Self::Blocked => {
                "Storage is blocked, so games last only while this page is open. Export one to keep it."
            }
            Self::Full => {
                "Storage is full, so new moves last only while this page is open. Export and delete old games in the library."
            }
        }
    }
}

/// From now on only memory is used, as an embed must leave the reader's games alone.
pub fn keep_out() {
    IS_OFF_LIMITS.set(true);
}

fn local() -> Option<web_sys::Storage> {
    if IS_OFF_LIMITS.get() { None } else { platform::window().local_storage().ok()? }
}

pub fn is_blocked() -> bool {
    local().is_none()
}

pub fn game_key(id: &str) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// What other tabs see.
pub fn read_shared(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

fn unsaved(key: &str) -> Option<Unsaved> {
    MEMORY.with_borrow(|memory| memory.iter().find(|it| it.key == key).cloned())
}

pub fn is_unsaved(key: &str) -> bool {
    unsaved(key).is_some()
}

pub fn read(key: &str) -> Option<String> {
    unsaved(key).map(|it| it.text).or_else(|| read_shared(key))
}

/// The stored text that `read`'s answer descends from. If another is stored, another tab wrote it.
pub fn base_of(key: &str) -> Option<String> {
    unsaved(key).map_or_else(|| read_shared(key), |it| it.base)
}

/// On a fault, whatever was stored before stays stored, and `text` is kept in memory.
pub fn write(key: &str, text: &str) -> Result<(), Fault> {
    let written = local().ok_or(Fault::Blocked);
    let written = written.and_then(|local| local.set_item(key, text).map_err(|_| Fault::Full));
    let kept = written.is_err().then(|| Unsaved {
        key: key.into(),
        text: text.into(),
        base: base_of(key),
    });
    forget(key);
    MEMORY.with_borrow_mut(|memory| memory.extend(kept));
    written
}

/// Tries again to write what is only in memory, except over another tab's work.
pub fn retry() {
    for Unsaved { key, text, base } in MEMORY.with_borrow(Vec::clone) {
        if read_shared(&key) == base {
            write(&key, &text).ok();
        }
    }
}

/// Drops the copy in memory, if there is one.
pub fn forget(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|it| it.key != key));
}

pub fn remove(key: &str) {
    forget(key);
    local().map(|local| local.remove_item(key));
}

pub fn game_ids() -> Vec<String> {
    let mut keys: Vec<String> =
        MEMORY.with_borrow(|memory| memory.iter().map(|it| it.key.clone()).collect());
    if let Some(local) = local() {
        for key in (0..local.length().unwrap_or(0)).filter_map(|n| local.key(n).ok()?) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)).map(String::from).collect()
}
