use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use oddboard::model::library::{Fault, Storage};

/// Its clones share their content, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<Memory>>);

#[derive(Default)]
struct Memory {
    texts: BTreeMap<String, String>,
    fault: Option<Fault>,
    /// In characters, keys included.
    quota: Option<usize>,
    aside: Option<BTreeMap<String, String>>,
}

impl MemoryStorage {
    /// Makes every write fail from now on, or with `None` work again.
    pub fn fail_with(&self, fault: Option<Fault>) {
        self.0.borrow_mut().fault = fault;
    }

    /// Leaves room for this many more characters.
    pub fn leave_room(&self, room: usize) {
        let quota = self.used() + room;
        self.0.borrow_mut().quota = Some(quota);
    }

    /// How many characters are stored, keys included.
    pub fn used(&self) -> usize {
        self.0.borrow().texts.iter().map(|(key, text)| size_of(key, text)).sum()
    }

    /// Lets texts be set aside, as for a browser with a single tab.
    pub fn allow_setting_aside(&self) {
        self.0.borrow_mut().aside = Some(BTreeMap::new());
    }
}

fn size_of(key: &str, text: &str) -> usize {
    key.len() + text.chars().count()
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let freed = self.read(key).map_or(0, |old| size_of(key, &old));
        if self.0.borrow().quota.is_some_and(|it| self.used() - freed + size_of(key, text) > it) {
            return Err(Fault::Full);
        }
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

    fn set_aside(&mut self, key: &str, text: Option<&str>) -> bool {
        let Some(aside) = &mut self.0.borrow_mut().aside else { return false };
        aside.remove(key);
        aside.extend(text.map(|text| (key.into(), text.into())));
        true
    }

    fn texts_set_aside(&self) -> Vec<(String, String)> {
        self.0.borrow().aside.clone().into_iter().flatten().collect()
    }
}
