//! How a running clock stands between saves. The tab that runs it writes this every second, so that
//! no other tab, and no reload after a crash, starts from time that has been spent.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::{Library, Storage};
use crate::model::Millis;
use crate::store::{Clock, Save};

/// How often the tab that runs a clock says so.
pub const TICK: Millis = 1000;

#[derive(Serialize, Deserialize)]
struct Ticker {
    tab: u64,
    /// Of the save that it carries on from.
    revision: u64,
    /// Running on the time since 1970, as tabs share no other.
    clock: Clock,
    written: Millis,
}

/// A clock that another tab runs, or ran until it died.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockElsewhere {
    /// Stopped, at the time that is left.
    pub reading: Clock,
    pub is_alive: bool,
}

fn key_of(id: &str) -> String {
    format!("oddboard.clock.{id}")
}

impl Ticker {
    fn read_at(&self, date: Millis) -> ClockElsewhere {
        let mut reading = self.clock;
        let left = reading.running_for().map_or(0, |player| reading.left(player, self.written));
        // The date may jump, so it is trusted for one tick at the most, and never to call time.
        let most_spent = TICK.min(left.saturating_sub(1));
        reading.run(None, date.clamp(self.written, self.written + most_spent));
        ClockElsewhere { reading, is_alive: date.abs_diff(self.written) < 3 * TICK }
    }
}

impl<S: Storage> Library<S> {
    /// Says that this tab runs the clock of a game. `clock` runs on the time of `now`.
    pub fn note_clock(&mut self, id: &str, mut clock: Clock, now: Millis, date: Millis) {
        let Some(save) = self.known_save(id) else { return };
        let holder = clock.running_for();
        clock.run(None, now);
        clock.run(holder, date);
        let ticker = Ticker { tab: self.tab, revision: save.revision, clock, written: date };
        let text = STANDARD.encode(postcard::to_allocvec(&ticker).expect("numbers always encode"));
        if self.buffer.shared_mut().write(&key_of(id), &text).is_err() {
            // Another tab's last word must not keep taking the clock back.
            self.forget_clock(id);
        }
    }

    /// What another tab has said of a game's clock since that game was last saved.
    pub fn clock_elsewhere(&self, id: &str, date: Millis) -> Option<ClockElsewhere> {
        let bytes = STANDARD.decode(self.buffer.shared().read(&key_of(id))?).ok()?;
        let ticker: Ticker = postcard::from_bytes(&bytes).ok()?;
        let is_current = || self.known_save(id).is_some_and(|it| it.revision == ticker.revision);
        (ticker.tab != self.tab && is_current()).then(|| ticker.read_at(date))
    }

    /// A save that leaves the clock as it found it, such as a renaming, must not refund anything.
    pub(super) fn charge_time_spent_elsewhere(&self, save: &mut Save, date: Millis) {
        if let Some(elsewhere) = self.clock_elsewhere(&save.id, date)
            && self.known_save(&save.id).is_some_and(|known| known.clock == save.clock)
        {
            save.clock = Some(elsewhere.reading);
        }
    }

    pub(super) fn forget_clock(&mut self, id: &str) {
        self.buffer.shared_mut().remove(&key_of(id));
    }
}
