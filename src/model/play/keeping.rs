use crate::model::library::Fault;

/// How a saved game stands with the library.
#[derive(Clone, Default)]
pub struct Keeping {
    /// The game that the address bar names.
    addressed: Option<String>,
    /// Why the latest change is only in memory.
    fault: Option<Fault>,
}

impl Keeping {
    /// For a game opened by its own address. One that is only in memory gets another try.
    pub fn resumed(id: &str, is_only_in_memory: bool) -> Self {
        Self { addressed: (!is_only_in_memory).then(|| id.into()), fault: None }
    }

    pub fn lacks_a_save(&self) -> bool {
        self.addressed.is_none()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    /// Says whether the address bar must now name `id`.
    pub fn note_saving(&mut self, id: &str, fault: Option<Fault>) -> bool {
        self.fault = fault;
        // Until the game is safely stored, the address that made it is the better one to reload.
        fault.is_none() && self.addressed.replace(id.into()).as_deref() != Some(id)
    }
}
