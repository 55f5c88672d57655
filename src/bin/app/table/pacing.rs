//! What happens with nobody touching the screen: chance, the computer, a lesson's script and the clock.

use gloo_timers::callback::Timeout;
use oddboard::chess::Color;
use oddboard::referee::{Actor, Seat};
use oddboard::search::Level;

use super::{Message, Table};
use crate::presenter::Beat;
use crate::{computer, platform};

const LESSON_PAUSE_MS: u32 = 1100;

impl Table {
    fn after(&self, milliseconds: u32, message: Message) -> Timeout {
        let send = self.send.clone();
        Timeout::new(milliseconds, move || send.emit(message))
    }

    pub(super) fn await_others(&mut self, extra_delay: u32) {
        let delay = match (self.coach.map(|coach| coach.beat()), self.game().actor()) {
            (Some(Some(Beat::Then(_))), _) => LESSON_PAUSE_MS,
            (None, Some(Actor::Chance)) => self.presenter().chance_delay(&self.session.latest()),
            // Not at once, as a run of actions may be about to overtake it.
            (None, Some(actor)) if !self.session.is_person(actor) => 1,
            _ => return,
        };
        match delay + extra_delay {
            0 => self.act_for_others(),
            delay => self.pending.timer = Some(self.after(delay, Message::Due)),
        }
    }

    pub(super) fn act_for_others(&mut self) {
        let acted = match (self.coach.and_then(|coach| coach.beat()), self.game().actor()) {
            (Some(beat), _) => self.commit(beat.token(), false),
            (_, Some(Actor::Chance)) => self.apply(false, &|it| it.game.play_chance(it.save.seed)),
            (_, Some(Actor::Seat(seat))) => {
                return self.session.computer(seat).map_or((), |level| self.consult(seat, level));
            }
            _ => return,
        };
        acted.unwrap_or_else(|cause| self.refuse(&cause));
    }

    pub(super) fn consult(&mut self, seat: Seat, level: Level) {
        let question = self.question;
        let answer = self.send.reform(move |token| Message::Answer(question, token));
        let clock = self.session.save.clock.zip(seat.color());
        let time_left = clock.map(|(clock, color)| clock.left(color, platform::now()));
        computer::ask(self.game(), seat, level, time_left, answer);
    }

    pub(super) fn answer(&mut self, question: u32, token: Option<String>) {
        // A game is never stranded, even by a search that finds nothing.
        let token = token.or_else(|| {
            oddboard::catalog::random_action(self.game(), &mut platform::rng())
                .map(|it| it.to_string())
        });
        match token.filter(|_| question == self.question) {
            Some(token) if self.mover().is_some() => self.give_hint(token),
            Some(token) => self.commit(&token, false).unwrap_or_else(|cause| self.refuse(&cause)),
            None => {}
        }
    }

    fn turn_holder(&self) -> Option<Color> {
        self.session.turn_holder(self.game().plies()).filter(|_| !self.is_over())
    }

    /// The player whose whole turn the action at `index` ended.
    fn finisher(&self, index: usize) -> Option<Color> {
        self.session.turn_holder(index).filter(|_| self.session.ends_turn(index) && !self.is_over())
    }

    pub(super) fn credit_increment(&mut self, index: usize) {
        if let (Some(player), Some(clock)) = (self.finisher(index), &mut self.session.save.clock) {
            clock.add_increment(player);
        }
    }

    /// Takes away what the turns after the first `plies` actions earned.
    pub(super) fn revoke_increments(&mut self, plies: usize) {
        for index in plies..self.game().plies() {
            if let (Some(player), Some(clock)) =
                (self.finisher(index), &mut self.session.save.clock)
            {
                clock.revoke_increment(player);
            }
        }
    }

    /// Runs the time of whoever holds the turn, unless the clock is paused.
    pub(super) fn run_clock(&mut self) {
        let is_running = !self.is_paused && self.pending.suspense.is_none();
        let (holder, now) = (self.turn_holder().filter(|_| is_running), platform::now());
        let left = self.session.save.clock.as_mut().and_then(|clock| {
            clock.run(holder, now);
            holder.map(|holder| clock.left(holder, now))
        });
        let wait = |left: u64| left.min(i32::MAX as u64 - 1) as u32 + 1;
        self.flag = left.map(|left| self.after(wait(left), Message::TimeIsUp));
    }

    /// Ends the game if the running time is used up, and says whether it did.
    pub(super) fn call_time(&mut self) -> bool {
        let Some(clock) = self.session.save.clock else { return false };
        let Some(player) = clock.running_for() else { return false };
        let (index, token) = (self.game().plies(), format!("timeout:{}", Seat::of(player).id()));
        let is_up =
            clock.left(player, platform::now()) == 0 && self.session.game.play(&token).is_ok();
        if is_up {
            self.conclude(index)
        } else {
            self.run_clock()
        }
        is_up
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        if is_paused {
            self.bank_time();
        }
        self.is_paused = is_paused;
        self.run_clock();
    }

    /// Says whether it was running, with no other tab having saved the game since.
    pub(super) fn stop_clock(&mut self) -> bool {
        let clock = self.session.save.clock.as_mut().filter(|clock| clock.running_for().is_some());
        let Some(clock) = clock else { return false };
        clock.run(None, platform::now());
        self.session.newer().is_none()
    }

    pub(super) fn bank_time(&mut self) {
        if self.stop_clock() {
            self.store();
        }
    }
}
