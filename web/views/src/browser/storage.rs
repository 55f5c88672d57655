//! The page's one library, over local storage.

use std::cell::{Cell, RefCell};

use oddboard::model::library::{Fault, Library, Storage};

use super::{glue, is_embed, random};

/// Marks the app's keys in session storage, which other pages of the site may use too.
const ASIDE_PREFIX: &str = "unsaved:";

/// `None` where the browser blocks it, or the app must keep out.
pub struct LocalStorage(Option<web_sys::Storage>);

thread_local! {
    static LIBRARY: RefCell<Option<Library<LocalStorage>>> = RefCell::default();
    static HAS_WARNED: Cell<Option<bool>> = Cell::default();
}

impl LocalStorage {
    pub fn open() -> Self {
        // gloo-storage throws where storage is blocked.
        Self(gloo::utils::window().local_storage().ok().flatten())
    }

    /// Session storage has a quota of its own, and lasts as long as the tab.
    fn aside(&self) -> Option<web_sys::Storage> {
        self.0.as_ref().and_then(|_| gloo::utils::window().session_storage().ok()?)
    }
}

fn keys_of(storage: &web_sys::Storage) -> Vec<String> {
    js_sys::Object::keys(storage).sort().iter().filter_map(|key| key.as_string()).collect()
}

/// From now on only memory is used.
pub fn keep_out() {
    LIBRARY.set(Some(Library::new(LocalStorage(None), random())));
}

/// Drops what this module remembers, because the other may have changed the library since.
/// An embed's library is only in memory, and stays there.
pub fn reopen() {
    if !is_embed() {
        LIBRARY.take();
        HAS_WARNED.take();
    }
}

pub fn with_library<T>(visit: impl FnOnce(&mut Library<LocalStorage>) -> T) -> T {
    LIBRARY.with_borrow_mut(|library| {
        let library = library.get_or_insert_with(|| Library::new(LocalStorage::open(), random()));
        let result = visit(library);
        let is_at_risk = library.has_games_at_risk();
        if HAS_WARNED.replace(Some(is_at_risk)) != Some(is_at_risk) {
            glue::warn_of_unsaved_games(is_at_risk);
        }
        result
    })
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.0.as_ref().ok_or(Fault::Blocked)?.set_item(key, text).map_err(|_| Fault::Full)
    }

    fn remove(&mut self, key: &str) {
        if let Some(local) = &self.0 {
            local.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.as_ref().map(keys_of).unwrap_or_default()
    }

    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }

    fn set_aside(&mut self, key: &str, text: Option<&str>) -> bool {
        let is_kept = self.aside().is_some_and(|aside| {
            let key = format!("{ASIDE_PREFIX}{key}");
            aside.remove_item(&key).ok();
            text.is_none_or(|text| aside.set_item(&key, text).is_ok())
        });
        glue::hold_in_page(key, text.filter(|_| !is_kept));
        is_kept
    }

    fn texts_set_aside(&self) -> Vec<(String, String)> {
        let mut texts = Vec::new();
        glue::visit_held_in_page(&mut |key, text| texts.push((key, text)));
        if let Some(aside) = self.aside() {
            let entry = |key: &String| {
                Some((key.strip_prefix(ASIDE_PREFIX)?.into(), aside.get_item(key).ok()??))
            };
            texts.extend(keys_of(&aside).iter().filter_map(entry));
        }
        texts
    }
}
