use crate::catalog;
use crate::model::Millis;
use crate::model::session::Session;
use crate::referee::Error;
use crate::store::{Clock, Save, SaveError};

/// A session as the library holds it.
#[derive(Clone)]
pub struct SavedGame {
    pub session: Session,
    /// The time left, stopped.
    pub clock: Option<Clock>,
    /// Since 1970.
    pub updated: Millis,
}

/// Why a save cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error(transparent)]
    Envelope(#[from] SaveError),
    #[error("{}", without_actions(.0))]
    Record(#[from] Error),
}

/// Says where a record is damaged without quoting it, as it may be a running game's.
fn without_actions(error: &Error) -> String {
    match error {
        Error::Action { number, .. } => format!("its action {number} is not allowed"),
        Error::Syntax { line, .. } => format!("line {line} of its record is damaged"),
        other => other.to_string(),
    }
}

impl SavedGame {
    /// The key that it is stored under decides its `id`, whatever its text says.
    pub fn read(id: &str, text: &str) -> Result<Self, Damage> {
        let Save { seed, lineup, clock, score, updated, record, .. } = Save::read(text)?;
        let session = Session {
            id: id.into(),
            game: catalog::load(&record)?,
            seed,
            lineup,
            time_control: clock.map(|clock| clock.control),
            earlier_score: score,
        };
        Ok(Self { session, clock, updated })
    }
}

/// What to write for `session`. The library adds the revision and the date.
pub fn save_of(session: &Session, clock: Option<Clock>) -> Save {
    Save {
        id: session.id.clone(),
        seed: session.seed,
        lineup: session.lineup,
        clock: clock.or(session.time_control.map(Clock::new)),
        score: session.earlier_score,
        record: session.game.export(),
        ..Save::default()
    }
}
