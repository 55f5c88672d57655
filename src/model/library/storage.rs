//! Where text is kept between visits.

/// Text by key, shared with the browser's other tabs.
pub trait Storage {
    fn read(&self, key: &str) -> Option<String>;

    /// On a fault, whatever was stored before stays stored.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Fault>;

    fn remove(&mut self, key: &str);

    /// In order.
    fn keys(&self) -> Vec<String>;

    /// Whether every write will fail with [`Fault::Blocked`].
    fn is_blocked(&self) -> bool;

    /// Keeps a text where this tab alone finds it after a reload, and says whether it could.
    /// Whatever was set aside under `key` before is dropped.
    fn set_aside(&mut self, key: &str, text: Option<&str>) -> bool;

    /// With their keys.
    fn texts_set_aside(&self) -> Vec<(String, String)>;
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
