//! The only code that tells the parts of a [`Play`] to change.

mod actions;
mod announcements;
mod choosing;
mod commands;
mod computer;
mod draw_offer;
mod games;
mod guidance;
mod host;
mod lines;
mod notes;
mod staging;

use super::desk::Desk;
use super::news::News;
use super::outbox::{Outbox, Standing};
use super::overlay::Overlay;
use super::scoresheet::Scoresheet;
use super::stagehand::Stagehand;
use super::timekeeper::Timekeeper;
use super::turn::Turn;
use super::{Device, Effect, Input, Opening, Play};
use crate::model::Millis;
use crate::model::library::save_of;
use crate::model::settings::{Settings, Switch};
use crate::referee::Rng;

impl Play {
    /// `seed` decides the table's own lots, such as the seed of a rematch.
    pub fn open(
        opening: Opening,
        settings: Settings,
        device: Device,
        seed: u64,
        now: Millis,
    ) -> (Self, Vec<Effect>) {
        let Opening { session, clock, mode, exposure } = opening;
        let mut play = Self {
            timekeeper: Timekeeper::new(session.time_control, clock),
            is_flipped: settings.is_flipped(&session.id),
            sheet: Scoresheet::new(session),
            turn: Turn::Idle,
            desk: Desk::default(),
            overlay: Overlay::default(),
            dialog: None,
            news: News::default(),
            stagehand: Stagehand::default(),
            rng: Rng::new(seed),
            outbox: Outbox::default(),
            mode,
            exposure,
            settings,
            device,
        };
        if play.mode.lacks_a_save() {
            play.outbox.ask_for_save();
        }
        play.note_result();
        play.begin_turn(now);
        play.start_unattended_clock();
        let effects = play.settle(now);
        (play, effects)
    }

    /// `now` is a reading of a clock that never goes back.
    pub fn update(&mut self, input: Input, now: Millis) -> Vec<Effect> {
        let exposure = self.exposure.clone();
        // Time that ran out here may have been stopped in another tab.
        if !matches!(input, Input::SavedElsewhere(_) | Input::ClockElsewhere(_)) {
            self.call_time(now);
        }
        match input {
            Input::Command(command) => self.obey(command, now),
            Input::Host(caller, command) => self.serve(caller, command, now),
            Input::Wake => self.outbox.note_waking(),
            Input::Answer(request, action) => self.hear_computer(request, action, now),
            Input::Guided => self.follow_guide(now),
            Input::Saved(receipt) => self.file_receipt(receipt, now),
            Input::SavedElsewhere(newer) => self.follow_other_tab(*newer, now),
            Input::ClockElsewhere(clock) => self.timekeeper.yield_to(clock),
            Input::Settings(settings) => self.settings = settings,
            Input::Hidden => self.hide(),
            Input::Shown => {
                self.timekeeper.show();
                self.start_unattended_clock();
            }
            Input::TabRefused => {
                self.refuse("This page allows no new tab. Use Menu, Share for a link.")
            }
        }
        if self.exposure != exposure {
            self.outbox.ask_for_recovery();
        }
        self.settle(now)
    }

    /// Does whatever is due, and makes the clock and the timer follow the state as it now is.
    fn settle(&mut self, now: Millis) -> Vec<Effect> {
        self.act_while_due(now);
        self.follow_spectacle(now);
        if self.timekeeper.run_for(self.clock_holder(), now) {
            self.outbox.ask_for_save();
        }
        if self.outbox.take_save_request() && self.mode.is_saved() {
            // Everything else waits for the receipt, so nothing shows or sounds before it is safe.
            return vec![Effect::Save(save_of(self.session(), self.timekeeper.reading(now)))];
        }
        self.news.publish();
        if self.outbox.take_recovery_request() {
            let recovery = self.mode.recovery(self.session(), |it| self.exposure.write(it));
            self.outbox.push(Effect::NoteRecovery(recovery));
        }
        if self.mode.is_saved()
            && let Some(clock) = self.timekeeper.tick(now)
        {
            self.outbox.push(Effect::NoteClock(clock));
        }
        let is_in_play = self.mode.is_saved() && !self.is_open();
        let due = [self.turn_due(), self.stagehand.pause(), self.timekeeper.due(now)];
        self.outbox.release(Standing {
            wake_at: due.into_iter().flatten().min(),
            address: self.mode.address().map(|address| self.exposure.write(address)),
            stays_awake: is_in_play
                && self.settings.is_on(Switch::WakeLock)
                && !self.timekeeper.is_hidden(),
        })
    }
}
