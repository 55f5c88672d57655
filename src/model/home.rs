use super::library::{Library, Storage};
use crate::store::Address;

/// What the home page says of the saved games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Welcome {
    /// The last game played, if it is still running.
    pub resume: Option<(String, Address)>,
    pub has_damaged_save: bool,
}

impl Welcome {
    pub fn of(library: &Library<impl Storage>) -> Self {
        let saves = library.list();
        let latest =
            saves.iter().find(|(_, save)| save.is_ok()).and_then(|(id, _)| library.read(id));
        let has_damaged_save =
            saves.iter().any(|(_, save)| save.is_err()) || matches!(latest, Some(Err(_)));
        let running = latest.and_then(Result::ok).map(|it| it.session).filter(|it| !it.is_over());
        let resume = running.map(|it| (format!("Resume {}", it.caption()), it.address()));
        Self { resume, has_damaged_save }
    }
}
