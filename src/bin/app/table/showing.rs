//! What the table shows: which ply, which way up, and whose secrets.

use oddboard::chess::notation::read_coordinates;
use oddboard::chess::{Color, Move};
use oddboard::referee::{Actor, Referee, Seat, Viewer};
use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use super::{Dialog, Table, Viewpoint};
use crate::presenter::{Beat, Exposed, Moment, Presenter, Stage, exposing};
use crate::settings;

impl Table {
    pub(super) fn game(&self) -> &Referee {
        &self.session.game
    }

    pub(super) fn presenter(&self) -> &'static dyn Presenter {
        self.session.presenter
    }

    pub(super) fn is_over(&self) -> bool {
        self.game().result().is_some()
    }

    pub(super) fn ply(&self) -> usize {
        self.review.unwrap_or(usize::MAX).min(self.game().plies())
    }

    /// The only person at the table, if there is just one.
    fn lone_person(&self) -> Option<Seat> {
        match (self.coach, &self.session.people()[..]) {
            (Some(coach), _) => Some(coach.learner),
            (None, &[person]) => Some(person),
            _ => None,
        }
    }

    pub(super) fn has_company(&self) -> bool {
        self.coach.is_none() && self.session.people().len() > 1
    }

    /// The person who is to act.
    pub(super) fn mover(&self) -> Option<Seat> {
        let is_asked = self.coach.is_none_or(|it| it.beat().and_then(Beat::instruction).is_some());
        self.game().actor().filter(|&actor| is_asked && self.session.is_person(actor))?.seat()
    }

    pub(super) fn is_live(&self) -> bool {
        self.mover().is_some() && self.review.is_none() && self.pending.suspense.is_none()
    }

    pub(super) fn exposed(&self) -> Exposed {
        let viewpoint = if !self.is_over() {
            let is_wanted = self.coach.is_some() || self.settings.is_on(settings::OWN_SECRETS);
            let owner = self.lone_person().filter(|_| is_wanted).and_then(Seat::color);
            owner.map_or(Viewpoint::Table, Viewpoint::Player)
        } else if self.review.is_none() {
            Viewpoint::All
        } else if self.has_spoilers || self.viewpoint != Viewpoint::All {
            self.viewpoint
        } else {
            Viewpoint::Table
        };
        viewpoint.exposed()
    }

    /// Whose private remarks may be shown and spoken.
    pub(super) fn viewer(&self) -> Viewer {
        let owner = Seat::ALL.into_iter().find(|&seat| self.exposed() == exposing(seat));
        owner.map_or(Viewer::Table, Viewer::Seat)
    }

    pub(super) fn bottom(&self) -> Color {
        let own = self.lone_person().and_then(Seat::color).unwrap_or(Color::White);
        if self.is_flipped { !own } else { own }
    }

    pub(super) fn is_face_to_face(&self) -> bool {
        let both_play = Color::ALL.iter().all(|&color| self.session.is_person(Actor::of(color)));
        both_play && self.has_company() && self.review.is_none() && self.settings.is_face_to_face()
    }

    /// Whether what `seat` reads is turned round.
    pub(super) fn is_turned(&self, seat: Option<Seat>) -> bool {
        self.is_face_to_face() && seat == Some(Seat::of(!self.bottom()))
    }

    /// A hint follows from its asker's secrets, so it is as private as they are.
    pub(super) fn is_hint_private(&self) -> bool {
        let is_exposed = self.mover().is_some_and(|seat| self.exposed()[seat as usize]);
        self.presenter().about().reveal.is_some() && !is_exposed
    }

    pub(super) fn hinted_move(&self) -> Option<Move> {
        let lesson = self.coach.and_then(|coach| coach.beat());
        let lesson = lesson.filter(|beat| matches!(beat, Beat::You(..))).map(Beat::token);
        read_coordinates(self.pending.hint.as_deref().or(lesson)?.rsplit(':').next()?)
    }

    pub(super) fn moment_for(&self, exposed: Exposed) -> Moment<'_> {
        let mut moment = Moment::still(self.game(), self.ply(), exposed);
        moment.is_live = self.is_live();
        moment.has_company = self.has_company();
        moment.bottom = self.bottom();
        moment.draft = self.pending.draft.as_deref();
        moment.settings = Some(&self.settings);
        moment.send = self.intend.clone();
        moment
    }

    /// What the shared screen may show.
    pub(super) fn moment(&self) -> Moment<'_> {
        self.moment_for(self.exposed())
    }

    pub(super) fn stage(&self) -> Stage {
        if self.is_over() || self.review.is_some() {
            return Stage::default();
        }
        self.presenter().stage(&self.moment())
    }

    pub(super) fn open(&mut self, dialog: Option<Dialog>) {
        self.pending.overlay.shut();
        (self.dialog, self.pending.selected) = (dialog, None);
    }

    pub(super) fn review(&mut self, ply: Option<usize>) {
        let (before, last) = (self.ply(), self.game().plies());
        let is_over = self.is_over();
        self.review = ply.map(|ply| ply.min(last)).filter(|&ply| is_over || ply < last);
        self.pending.draft = None;
        self.open(None);
        self.news.clear();
        if self.ply() == before + 1 {
            self.announce(before);
        } else if let Some(step) = self.ply().checked_sub(1) {
            self.speak_step(step);
        }
    }

    /// Arrow keys step through the game, unless the board or a field is using them.
    pub(super) fn key(&mut self, event: &KeyboardEvent) -> bool {
        let target = event.target_dyn_into::<Element>();
        let is_within =
            |selector| target.as_ref().and_then(|it| it.closest(selector).ok()?).is_some();
        if self.dialog.is_some() || event.alt_key() || event.meta_key() {
            return false;
        }
        let is_free = self.coach.is_none() && !is_within("input,select,textarea,.board");
        match event.key().as_str() {
            "Escape" => self.cancel(),
            "ArrowLeft" if is_free => self.review(Some(self.ply().saturating_sub(1))),
            "ArrowRight" if is_free => self.review(Some(self.ply() + 1)),
            _ => return false,
        }
        true
    }
}
