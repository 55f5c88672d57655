//! The clock's one owner. It is told whose turn it is, and nothing of why.

use crate::chess::Color;
use crate::model::Millis;
use crate::referee::Referee;
use crate::store::{Clock, TimeControl};

pub struct Timekeeper {
    /// `None` in a game without one.
    clock: Option<Clock>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Going,
    Paused,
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
        Self { clock: left.or(control.map(Clock::new)), state: State::Paused }
    }

    /// Starts again, paused, for another game or another tab's version of this one.
    pub fn reset(&mut self, control: Option<TimeControl>, left: Option<Clock>) {
        self.clock = Self::new(control, left).clock;
        self.pause();
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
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

    pub fn is_paused(&self) -> bool {
        self.state != State::Going
    }

    pub fn is_hidden(&self) -> bool {
        self.state == State::Hidden
    }

    /// Runs `holder`'s time, unless the clock is paused.
    pub fn run_for(&mut self, holder: Option<Color>, now: Millis) {
        let holder = holder.filter(|_| !self.is_paused());
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.running_for() != holder) {
            clock.run(holder, now);
        }
    }

    /// When the running time will be used up.
    pub fn flag_fall(&self, now: Millis) -> Option<Millis> {
        Some(now + self.time_left(self.clock?.running_for()?, now)?)
    }

    /// The player whose running time is used up.
    pub fn fallen_flag(&self, now: Millis) -> Option<Color> {
        self.clock?.running_for().filter(|&player| self.time_left(player, now) == Some(0))
    }

    pub fn pause(&mut self) {
        if self.state == State::Going {
            self.state = State::Paused;
        }
    }

    pub fn resume(&mut self) {
        if self.state == State::Paused {
            self.state = State::Going;
        }
    }

    pub fn hide(&mut self) {
        self.state = State::Hidden;
    }

    pub fn show(&mut self) {
        if self.state == State::Hidden {
            self.state = State::Paused;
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
