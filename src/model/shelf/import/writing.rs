//! Carries out an import's plan, and can take it back.

use super::ImportError;
use super::holdings::Held;
use crate::model::library::{Library, Storage};
use crate::model::session::new_id;
use crate::referee::Rng;

pub struct Change {
    pub id: String,
    /// `None` for a new game.
    pub before: Option<String>,
    after: String,
}

pub struct Writing {
    pub changes: Vec<Change>,
    pub done: usize,
}

impl Writing {
    pub fn new(games: Vec<Held>) -> Self {
        let change = |it: Held| Some(Change { id: it.id, before: it.stored, after: it.planned? });
        Self { changes: games.into_iter().filter_map(change).collect(), done: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.done == self.changes.len()
    }

    pub fn step(
        &mut self,
        library: &mut Library<impl Storage>,
        rng: &mut Rng,
    ) -> Result<(), ImportError> {
        let Some(change) = self.changes.get_mut(self.done) else { return Ok(()) };
        match library.text_of(&change.id) {
            // Another tab has saved this game since it was compared, so both are kept.
            Some(now) if Some(&now) != change.before.as_ref() && now != change.after => {
                (change.id, change.before) = (new_id(rng), None);
            }
            now => change.before = now,
        }
        library.put(&change.id, &change.after).map_err(|_| ImportError::Full)?;
        self.done += 1;
        Ok(())
    }

    /// Leaves alone any game that another tab has played since.
    pub fn take_back(&self, library: &mut Library<impl Storage>) {
        for Change { id, before, after } in self.changes[..self.done].iter().rev() {
            if library.text_of(id).as_ref() == Some(after) {
                match before {
                    Some(before) => _ = library.put(id, before),
                    None => _ = library.delete(id),
                }
            }
        }
    }
}
