//! The page's one library, over local storage.

use std::cell::RefCell;

use oddboard::model::library::{Fault, Library, Storage};

use super::random;

/// `None` where the browser blocks it, or the app must keep out.
pub struct LocalStorage(Option<web_sys::Storage>);

thread_local! {
    static LIBRARY: RefCell<Option<Library<LocalStorage>>> = RefCell::default();
}

impl LocalStorage {
    pub fn open() -> Self {
        // gloo-storage throws where storage is blocked.
        Self(gloo::utils::window().local_storage().ok().flatten())
    }
}

/// From now on only memory is used.
pub fn keep_out() {
    LIBRARY.set(Some(Library::new(LocalStorage(None), random())));
}

pub fn with_library<T>(visit: impl FnOnce(&mut Library<LocalStorage>) -> T) -> T {
    LIBRARY.with_borrow_mut(|library| {
        visit(library.get_or_insert_with(|| Library::new(LocalStorage::open(), random())))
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
        let Some(local) = &self.0 else { return Vec::new() };
        (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?).collect()
    }

    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}
