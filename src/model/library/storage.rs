//! Where text is kept between visits.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Text by key, shared with the browser's other tabs.
pub trait Storage {
    fn read(&self, key: &str) -> Option<String>;

    /// On a fault, whatever was stored before stays stored.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Fault>;

    fn remove(&mut self, key: &str);

    fn keys(&self) -> Vec<String>;

    /// Whether every write will fail with [`Fault::Blocked`].
    fn is_blocked(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(
        "Storage is blocked, so games last only while this page is open. Export one to keep it."
    )]
    Blocked,
    #[error(
        "Storage is full, so new moves last only while this page is open. Export and delete old games in the library."
    )]
    Full,
}

/// Storage for tests. Its clones share their content, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<Memory>>);

#[derive(Default)]
struct Memory {
    texts: BTreeMap<String, String>,
    fault: Option<Fault>,
}

impl MemoryStorage {
    /// Makes every write fail from now on, or with `None` work again.
    pub fn fail_with(&self, fault: Option<Fault>) {
        self.0.borrow_mut().fault = fault;
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let mut memory = self.0.borrow_mut();
        memory.fault.map_or(Ok(()), Err)?;
        memory.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().texts.keys().cloned().collect()
    }

    fn is_blocked(&self) -> bool {
        self.0.borrow().fault == Some(Fault::Blocked)
    }
}
