use crate::model::apart::backup::forget_filed;
use crate::model::library::{Fault, Library, Storage};

/// A deleted game, as Undo needs it.
pub struct Deleted {
    pub id: String,
    save: String,
    /// What was left of its seat, if it was played with a friend elsewhere.
    seat: Option<String>,
}

impl Deleted {
    pub fn take(id: &str, library: &mut Library<impl Storage>) -> Option<Self> {
        let save = library.delete(id)?;
        Some(Self { id: id.into(), save, seat: forget_filed(id, library) })
    }

    pub fn restore(&self, library: &mut Library<impl Storage>) -> Result<(), Fault> {
        library.restore(&self.id, &self.save)?;
        self.seat.as_ref().map_or(Ok(()), |seat| library.put_seat(&self.id, seat))
    }
}
