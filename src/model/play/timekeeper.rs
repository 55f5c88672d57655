//! The clock's one owner. It is told whose turn it is, and nothing of why.

use crate::chess::Color;
use crate::model::Millis;
use crate::model::library::{ClockElsewhere, TICK};
use crate::referee::Referee;
use crate::store::{Clock, TimeControl};

pub struct Timekeeper {
    /// `None` in a game without one.
    clock: Option<Clock>,
    state: ClockState,
    /// When other tabs were last told that it runs here.
    last_tick: Option<Millis>,
    /// Whether another tab must be told to let go of it, even if it does not run here.
    has_seized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockState {
    Going,
    Paused,
    /// Another tab runs it, and this one only shows it.
    Elsewhere,
    /// Paused, and nothing resumes it until the page is in sight again.
    Hidden,
}

/// The player whose whole turn the action at `index` ended, in a game that goes on.
fn finisher(game: &Referee, index: usize) -> Option<Color> {
    game.turn_holder(index).filter(|_| game.ends_turn(index) && game.result().is_none())
}

impl Timekeeper {
    /// It starts paused, with the time that was `left` or else with all of it.
    pub fn new(control: Option<TimeControl>, left: Option<Clock>) -> Self {
        Self {
            clock: left.or(control.map(Clock::new)),
            state: ClockState::Paused,
            last_tick: None,
            has_seized: false,
        }
    }

    /// Starts again, paused, for another game or another tab's version of this one.
    pub fn reset(&mut self, control: Option<TimeControl>, left: Option<Clock>) {
        self.clock = Self::new(control, left).clock;
        self.pause();
    }

    /// Gives the clock up to the tab that has it now.
    pub fn yield_to(&mut self, ClockElsewhere { reading, is_alive }: ClockElsewhere) {
        self.clock = Some(reading);
        if !self.is_hidden() {
            self.state = if is_alive { ClockState::Elsewhere } else { ClockState::Paused };
        }
    }

    /// Takes the clock from the tab that runs it, if another does.
    pub fn seize(&mut self) {
        if self.state == ClockState::Elsewhere {
            self.state = ClockState::Going;
            self.has_seized = true;
        }
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    pub fn state(&self) -> ClockState {
        self.state
    }

    /// The time left at `now`, as a clock that stands still.
    pub fn reading(&self, now: Millis) -> Option<Clock> {
        let mut clock = self.clock?;
        clock.run(None, now);
        Some(clock)
    }

    pub fn time_left(&self, player: Color, now: Millis) -> Option<Millis> {
        Some(self.clock?.left(player, now))
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_some_and(|clock| clock.running_for().is_some())
    }

    pub fn is_going(&self) -> bool {
        self.state == ClockState::Going
    }

    pub fn is_hidden(&self) -> bool {
        self.state == ClockState::Hidden
    }

    /// Runs `holder`'s time, if the clock is going. Says whether that stopped it.
    pub fn run_for(&mut self, holder: Option<Color>, now: Millis) -> bool {
        let holder = holder.filter(|_| self.is_going());
        let Some(clock) = self.clock.as_mut().filter(|it| it.running_for() != holder) else {
            return false;
        };
        clock.run(holder, now);
        self.last_tick = None;
        holder.is_none()
    }

    /// The clock, if it is time to tell other tabs of it.
    pub fn tick(&mut self, now: Millis) -> Option<Clock> {
        let is_due = self.is_running() && self.last_tick.is_none_or(|last| now >= last + TICK);
        let has_seized = std::mem::take(&mut self.has_seized);
        let clock = self.clock.filter(|_| is_due || has_seized)?;
        self.last_tick = Some(now);
        Some(clock)
    }

    /// A save outdates the last tick.
    pub fn note_saving(&mut self) {
        self.last_tick = None;
    }

    /// When the flag falls or a tick is due, whichever is first.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        let flag_fall = now + self.time_left(self.clock?.running_for()?, now)?;
        Some(self.last_tick.map_or(flag_fall, |last| flag_fall.min(last + TICK)))
    }

    /// The player whose running time is used up.
    pub fn fallen_flag(&self, now: Millis) -> Option<Color> {
        self.clock?.running_for().filter(|&player| self.time_left(player, now) == Some(0))
    }

    pub fn pause(&mut self) {
        if !self.is_hidden() {
            self.state = ClockState::Paused;
        }
    }

    pub fn resume(&mut self) {
        if !self.is_hidden() {
            self.state = ClockState::Going;
        }
    }

    pub fn hide(&mut self) {
        self.state = ClockState::Hidden;
    }

    pub fn show(&mut self) {
        if self.is_hidden() {
            self.state = ClockState::Paused;
        }
    }

    /// Adds the increment that the action at `index` earned, if it earned one.
    pub fn credit(&mut self, game: &Referee, index: usize) {
        if let (Some(clock), Some(player)) = (&mut self.clock, finisher(game, index)) {
            clock.add_increment(player);
        }
    }

    /// Takes away what the turns after the first `plies` actions earned.
    pub fn revoke(&mut self, game: &Referee, plies: usize, now: Millis) {
        let Some(clock) = &mut self.clock else { return };
        clock.run(None, now);
        for player in (plies..game.plies()).filter_map(|index| finisher(game, index)) {
            clock.revoke_increment(player);
        }
    }
}
