use crate::model::library::Fault;

/// How a saved game stands with the library.
#[derive(Clone, Default)]
pub struct Keeping {
    /// Until a game is safely stored, the address that made it is the better one to reload.
    stored_id: Option<String>,
    /// Why the latest change is only in memory.
    fault: Option<Fault>,
}

impl Keeping {
    /// For a game opened by its own address. One that is only in memory gets another try.
    pub fn resumed(id: &str, is_only_in_memory: bool) -> Self {
        Self { stored_id: (!is_only_in_memory).then(|| id.into()), fault: None }
    }

    pub fn lacks_a_save(&self) -> bool {
        self.stored_id.is_none()
    }

    pub fn stored_id(&self) -> Option<&str> {
        self.stored_id.as_deref()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    pub fn note_saving(&mut self, id: &str, fault: Option<Fault>) {
        self.fault = fault;
        if fault.is_none() {
            self.stored_id = Some(id.into());
        }
    }
}
