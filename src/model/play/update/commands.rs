//! What each command of a person does.

use crate::catalog;
use crate::chess::Color;
use crate::model::play::dialog::Dialog;
use crate::model::play::overlay::TooBrief;
use crate::model::play::{Command, Effect, Key, Peek, Play, Proposal, questions};
use crate::model::presenter::Intent;
use crate::model::settings::Change;
use crate::model::subject::Subject;
use crate::model::{Millis, editor};
use crate::store::Address;

impl Play {
    pub(super) fn obey(&mut self, command: Command, now: Millis) {
        if !self.turn.is_suspense() {
            self.stagehand.clear();
        }
        match command {
            Command::Skip => self.skip(now),
            Command::Gesture(gesture) => self.gesture(gesture, now),
            Command::Typed(text) => self.typed(&text, now),
            Command::Key(key) => self.key(key, now),
            Command::Intent(intent) => self.intend(intent, now),
            Command::Peek(color, peek) => self.peek(color, peek, now),
            Command::Open(sheet) => self.show(Some(Dialog::Sheet(sheet))),
            Command::Close => self.show(None),
            Command::OpenShare => self.share(self.session().game.plies(), None, now),
            Command::ShareResult => self.share_result(),
            Command::Propose(proposal) => self.put_to_the_table(proposal, now),
            Command::OfferDraw => self.offer_draw(now),
            Command::TakeBack(plies) => self.take_back(plies, now),
            Command::Roll { ply, outcome } => self.enter_roll(ply, outcome, now),
            Command::AskHint => self.ask_hint(now),
            Command::Plead(plea) => self.plead(plea, now),
            Command::Flip => self.flip(!self.is_flipped),
            Command::TogglePause if self.timekeeper.is_going() => self.timekeeper.pause(),
            Command::TogglePause => self.timekeeper.resume(),
            Command::ToggleFullScreen => {
                self.show(None);
                self.outbox.push(Effect::ToggleFullScreen);
            }
            Command::Review(ply) => self.step_to(ply, now),
            Command::Visit(spot) => self.look_at(Some(spot), now),
            Command::ReturnToPresent => self.look_at(None, now),
            Command::Look(viewpoint) => self.exposure.choose(viewpoint),
            Command::ToggleSpoilers => self.exposure.set_spoilers(!self.exposure.has_spoilers()),
            Command::ShowEverySecret => self.show_every_secret(),
            Command::Comment(text) => self.comment(&text),
            Command::Intro(text) => self.introduce(&text),
            Command::Glyph(glyph) => self.toggle_glyph(glyph),
            Command::Mark(mark) => self.toggle_mark(mark),
            Command::ClearMarks => self.clear_marks(),
            Command::TakePen(pen) => self.take_pen(pen),
            Command::Promote => self.promote(now),
            Command::Delete => self.delete(now),
            Command::Undo => self.undo(now),
            Command::ShowOutcomes => self.show_outcomes(),
            Command::LetChanceChoose => self.explore_at_random(now),
            Command::Study => self.copy_for_study(now),
            Command::Edit => self.edit(),
            Command::OpenReview => self.open_review(),
            Command::AskBranch => self.show(Some(Dialog::Branch(self.lineup_to_play_on()))),
            Command::Seat(seat, computer) => {
                if let Some(Dialog::Branch(lineup)) = &mut self.dialog {
                    lineup.set(seat, computer);
                }
            }
            Command::StepUp(level) => self.step_up(level, now),
            Command::Branch => self.branch(now),
            Command::ReturnToReplay => self.return_to_replay(now),
            Command::BreakOut => self.break_out(),
            Command::GoTo(address) => self.leave_for(address),
        }
    }

    pub(super) fn intend(&mut self, intent: Intent, now: Millis) {
        self.dialog = None;
        match intent {
            Intent::Cancel => self.cancel(),
            Intent::Select(square) => self.turn.select(Some(square)),
            Intent::Move(mv) => self.propose(catalog::of_move(self.game(), mv), now),
            Intent::Propose(action) => self.propose(action, now),
            Intent::Play(action) => _ = self.attempt(action, now),
            Intent::Gamble { action, words } => self.gamble(action, words, now),
            Intent::FinishSetUp => self.finish_set_up(now),
            Intent::Draft(draft) => self.turn.set_draft(Some(draft)),
            Intent::DraftOneOf(drafts) => self.turn.set_draft(self.rng.pick(&drafts)),
            Intent::Declare(draft) => self.declare(draft),
            Intent::DropDraft => self.turn.set_draft(None),
            Intent::Ask(question) => self.show(Some(Dialog::Question(question.widen()))),
            Intent::Refuse(cause) => self.refuse(&cause),
            Intent::Set(change) => self.set(change),
            Intent::Rematch(changes) => self.rematch(changes, now),
            Intent::ShareFrom { ply, note } => self.share(ply, Some(note), now),
        }
    }

    fn key(&mut self, key: Key, now: Millis) {
        match key {
            _ if self.dialog.is_some() => {}
            Key::Escape if self.desk.pen().is_some() && self.desk.selected().is_none() => {
                self.take_pen(None)
            }
            Key::Escape => self.cancel(),
            _ if !self.may().look_back => {}
            Key::Left => self.step_to(self.ply().saturating_sub(1), now),
            Key::Right => self.step_to(self.ply() + 1, now),
            Key::Up | Key::Down => self.step_aside(key == Key::Down, now),
        }
    }

    fn peek(&mut self, color: Color, peek: Peek, now: Millis) {
        if !self.may_peek(color) {
            return;
        }
        let latches = self.presenter().overlay_latches(&self.moment(), color);
        if let Some(TooBrief) = self.overlay.peek(color, peek, latches, now) {
            self.news.notify("Keep your finger on the button to look.");
        }
    }

    fn put_to_the_table(&mut self, proposal: Proposal, now: Millis) {
        if questions::of(self, proposal).is_some() {
            self.show(Some(Dialog::Proposal(proposal)));
        } else if let Some(target) =
            self.takeback_target().filter(|_| proposal == Proposal::Takeback)
        {
            self.take_back(target, now);
        }
    }

    /// Shares the game's first `plies` actions.
    fn share(&mut self, plies: usize, note: Option<&'static str>, now: Millis) {
        let is_present = plies == self.game().plies() && !self.is_open();
        let clock = self.timekeeper.reading(now).filter(|_| is_present);
        let mut subject = Subject::new(&self.session().until(plies), self.ply(), self.bottom());
        if plies == self.session().game.plies() {
            subject = subject.on_line(self.exposure.line()).seen_from(self.exposure.chosen());
        }
        subject.note = note.map(String::from);
        self.show(Some(Dialog::Share(subject.with_clock(clock, now))));
    }

    fn share_result(&mut self) {
        let mut subject = Subject::new(self.session(), self.ply(), self.bottom());
        subject.is_result = true;
        self.show(Some(Dialog::Share(subject)));
    }

    fn break_out(&mut self) {
        let game = || self.exposure.write(self.session().link_with_seats());
        let address = self.guide().map_or_else(game, |guide| guide.address());
        self.open_tab(&address);
    }

    /// The editor is given no secret that the screen does not show.
    fn edit(&mut self) {
        let Some(ply) = self.exposure.reviewed() else { return };
        self.leave_for(editor::address_of(self.game(), ply, self.viewpoint()));
    }

    fn open_review(&mut self) {
        let session = self.session();
        if !session.is_over() {
            return;
        }
        let is_stored = self.mode.is_saved() && self.mode.fault().is_none();
        let game = if is_stored { session.address() } else { session.link_with_seats() };
        let ply = self.exposure.reviewed().filter(|_| self.exposure.line().is_main());
        let ply = ply.unwrap_or(session.game.plies()).to_string();
        self.leave_for(game.with("review", "1").with("ply", &ply));
    }

    /// An embed stays as it is, and the page opens in a tab of its own.
    fn leave_for(&mut self, address: Address) {
        if self.mode.is_embedded() {
            self.open_tab(&address);
        } else {
            self.outbox.push(Effect::GoTo(address));
        }
    }

    fn open_tab(&mut self, address: &Address) {
        self.outbox.push(Effect::OpenTab(format!("{}{address}", self.device.home_url)));
    }

    pub(super) fn flip(&mut self, is_flipped: bool) {
        self.is_flipped = is_flipped;
        self.dialog = None;
        let id = self.saved_id().map(String::from);
        // The setting remembers one game, and unflipping another must not cost it that.
        if id.as_ref().is_some_and(|id| self.settings.is_flipped(id) != is_flipped) {
            self.set(Change::Flip(id.filter(|_| is_flipped)));
        }
    }

    pub(super) fn set(&mut self, change: Change) {
        self.settings.apply(change.clone());
        self.outbox.push(Effect::ChangeSetting(change));
    }

    pub(super) fn hide(&mut self) {
        self.drop_question();
        self.overlay.shut();
        self.turn.set_draft(None);
        self.timekeeper.hide();
    }

    /// Opens a dialog, or with `None` closes one.
    fn show(&mut self, dialog: Option<Dialog>) {
        self.overlay.shut();
        self.turn.select(None);
        self.desk.tidy();
        // Only the tab that has the clock can stop it behind a dialog, or show it in one.
        if dialog.is_some() {
            self.timekeeper.seize();
        }
        self.dialog = dialog;
    }

    pub(super) fn cancel(&mut self) {
        self.show(None);
        self.turn.set_draft(None);
    }

    /// Closes a dialog whose question no longer arises.
    pub(super) fn drop_question(&mut self) {
        let is_moot = match self.dialog {
            Some(Dialog::Question(_)) => true,
            Some(Dialog::Proposal(proposal)) => questions::of(self, proposal).is_none(),
            _ => false,
        };
        self.dialog.take_if(|_| is_moot);
    }
}
