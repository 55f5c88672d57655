//! Changes the game, and keeps it saved.

use oddboard::referee::Error;

use super::{Dialog, FLIPPED_KEY, Pending, Table};
use crate::presenter::Hindsight;
use crate::session::Session;
use crate::{crash, platform, storage};

/// Leaves chance and the computer to the tab that made the last move.
const COURTESY_MS: u32 = 4000;

impl Table {
    fn is_kept(&self) -> bool {
        !self.is_embed && self.coach.is_none()
    }

    pub(super) fn store(&mut self) {
        if !self.is_kept() {
            return;
        }
        self.fault = self.session.store().err();
        // Until the game is safely stored, the address that made it is the better one to reload.
        if self.fault.is_none() && self.addressed_id != self.session.save.id {
            self.addressed_id.clone_from(&self.session.save.id);
            platform::relabel(&self.session.address());
            platform::ask_for_lasting_storage();
        }
    }

    /// Makes one action for anyone. It is saved before anything shows.
    pub(super) fn commit(&mut self, token: &str, is_by_person: bool) -> Result<(), String> {
        self.apply(is_by_person, &|session| session.game.play(token))
    }

    pub(super) fn apply(
        &mut self,
        is_by_person: bool,
        action: &dyn Fn(&mut Session) -> Result<(), Error>,
    ) -> Result<(), String> {
        if self.catch_up() {
            return Err("this game has moved on in another tab".into());
        }
        if self.call_time() {
            return Err("time ran out first".into());
        }
        let index = self.game().plies();
        action(&mut self.session).map_err(|error| error.cause())?;
        if is_by_person {
            (self.is_paused, self.review) = (platform::document().hidden(), None);
            self.news.clear();
        }
        self.conclude(index);
        Ok(())
    }

    /// All that follows the action at `index`.
    pub(super) fn conclude(&mut self, index: usize) {
        // A draft makes sense only in the position that it was made for.
        self.pending = Pending::default();
        if let Some(coach) = &mut self.coach {
            coach.advance();
        }
        self.credit_increment(index);
        self.run_clock();
        self.store();
        if self.is_over() {
            self.review = None;
        }
        if self.review.is_none() {
            self.announce(index);
        }
        self.tell_host_of_action(index);
        self.settle(0);
    }

    /// Starts afresh from the game as it now stands.
    pub(super) fn settle(&mut self, extra_delay: u32) {
        self.pending = Pending::default();
        self.drop_question();
        self.question += 1;
        self.numbering.extend(&self.session);
        self.hindsight = match self.is_over() {
            true => self.presenter().hindsight(self.game()),
            false => Hindsight::default(),
        };
        let is_stored = self.is_kept() && self.fault.is_none() && !storage::is_blocked();
        let address = match (is_stored, self.coach) {
            (true, _) => self.session.address(),
            (_, Some(_)) => String::new(),
            _ if self.is_embed => self.session.link_with_seats().with("embed", "1").to_string(),
            _ => self.session.link_with_seats().to_string(),
        };
        let record =
            if is_stored { self.session.save.record.clone() } else { self.game().export() };
        crash::remember(record, address);
        self.run_clock();
        self.keep_awake();
        self.await_others(extra_delay);
    }

    fn drop_question(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Question(_)));
    }

    /// People change colours for a rematch, but not chairs.
    pub(super) fn rematch(&mut self, changes: &[(&str, &str)]) {
        let is_flipped = self.is_flipped != self.is_duel_of_people();
        self.replace(self.session.rematch(changes));
        self.flip(is_flipped);
    }

    pub(super) fn flip(&mut self, is_flipped: bool) {
        (self.is_flipped, self.dialog) = (is_flipped, None);
        self.settings.set(FLIPPED_KEY, if is_flipped { &self.session.save.id } else { "" });
    }

    /// Puts another game on the table.
    pub(super) fn replace(&mut self, session: Session) {
        self.bank_time();
        self.adopt(session);
        (self.is_flipped, self.has_spoilers) = (false, true);
        self.store();
        self.settle(0);
        self.tell_host_of_reset();
    }

    fn adopt(&mut self, session: Session) {
        (self.session, self.review, self.dialog, self.is_paused) = (session, None, None, true);
        self.numbering.truncate(0);
        self.news.clear();
    }

    /// Takes over what another tab has saved. Returns whether the game differs.
    pub(super) fn catch_up(&mut self) -> bool {
        let Some(newer) = self.session.newer().filter(|_| self.is_kept()) else { return false };
        if newer.save.record == self.session.save.record {
            (self.session, self.is_paused) = (newer, true);
            self.run_clock();
            return false;
        }
        self.adopt(newer);
        self.settle(COURTESY_MS);
        true
    }

    pub(super) fn comment(&mut self, text: &str) {
        let ply = self.ply();
        if !self.catch_up() {
            match self.session.game.set_comment(ply, text) {
                Ok(()) => self.store(),
                Err(error) => self.refuse(&error.cause()),
            }
        }
    }

    pub(super) fn keep_awake(&self) {
        platform::keep_awake(self.is_kept() && !self.is_over() && self.settings.keeps_awake());
    }

    pub(super) fn visibility_changed(&mut self) {
        if platform::document().hidden() {
            self.drop_question();
            self.pending.overlay.shut();
            self.pending.draft = None;
            self.pause(true);
        } else {
            self.catch_up();
            // The browser drops the lock whenever the page is hidden.
            self.keep_awake();
        }
    }
}
