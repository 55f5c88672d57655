//! What follows from the state: which ply is shown, which way up, and with whose secrets.

use std::cell::Ref;

use super::screen::{CoachCard, Layout};
use super::{Guide, Liberties, Play};
use crate::catalog::Action;
use crate::chess::Color;
use crate::model::equipment::Tabletop;
use crate::model::presenter::{Moment, Presenter, Stage, Viewpoint, merits};
use crate::model::progress;
use crate::model::session::Session;
use crate::model::settings::{Seating, Switch};
use crate::referee::{Referee, Seat};

impl Play {
    /// The whole truth, which no view may be given.
    pub fn session(&self) -> &Session {
        self.sheet.session()
    }

    /// The id under which the game is saved, if it is.
    pub fn saved_id(&self) -> Option<&str> {
        self.mode.is_saved().then_some(&self.session().id)
    }

    /// The line on the board, as a game of its own. A running game has only its main line.
    pub(super) fn game(&self) -> &Referee {
        &self.sheet.shown().session.game
    }

    pub(super) fn presenter(&self) -> &'static dyn Presenter {
        self.session().presenter()
    }

    pub(super) fn may(&self) -> Liberties {
        self.mode.director.liberties()
    }

    pub(super) fn guide(&self) -> Option<Ref<'_, dyn Guide>> {
        self.mode.director.guide()
    }

    /// What is real at this table. Without an attendant, nothing is.
    pub fn tabletop(&self) -> Tabletop {
        self.mode.attendant.map(|_| Tabletop::of(self.game())).unwrap_or_default()
    }

    pub(super) fn awaits_roll(&self) -> bool {
        self.mode.attendant.is_some_and(|it| it.awaits_roll(self.game()))
    }

    /// Whether the board shows a game, and not a study, as it now stands.
    pub fn is_at_present(&self) -> bool {
        !self.is_reviewing() && !self.game().is_study()
    }

    pub(super) fn card(&self) -> Option<CoachCard> {
        self.guides_layout().and(self.guide()).map(|guide| guide.card(self.game()))
    }

    pub(super) fn guides_layout(&self) -> Option<Layout> {
        self.guide()?.layout(self.game())
    }

    pub(super) fn is_narrated(&self) -> bool {
        self.guides_layout().is_some()
    }

    pub(super) fn ply(&self) -> usize {
        self.exposure.reviewed().unwrap_or(self.game().plies())
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.exposure.reviewed().is_some()
    }

    /// Whether a person may act now.
    pub(super) fn is_live(&self) -> bool {
        let takes_moves = !self.is_reviewing() || self.is_studying() && self.desk.pen().is_none();
        self.turn.choosing().is_some() && takes_moves
    }

    /// Whether the game waits while something is shown, at no cost to any clock.
    pub fn is_paused_for_show(&self) -> bool {
        self.turn.is_suspense() || self.stagehand.pause().is_some()
    }

    /// Whose time should run, if the clock is going.
    pub(super) fn clock_holder(&self) -> Option<Color> {
        let is_obstructed = self.dialog.as_ref().is_some_and(|it| !it.is_on_the_movers_time());
        let is_stopped = self.is_open() || self.is_paused_for_show() || is_obstructed;
        self.game().turn_holder(self.game().plies()).filter(|_| !is_stopped)
    }

    /// The seats of those who look at this screen.
    pub(super) fn people(&self) -> Vec<Seat> {
        self.guide().map_or_else(|| self.session().people(), |guide| vec![guide.protagonist()])
    }

    fn lone_color(&self) -> Option<Color> {
        let [person] = self.people()[..] else { return None };
        person.color()
    }

    pub(super) fn has_company(&self) -> bool {
        self.people().len() > 1 && !self.is_studying()
    }

    pub(super) fn is_duel_of_people(&self) -> bool {
        self.session().is_duel() && self.people().len() > 1
    }

    /// The seat of the computer that one person plays against in a duel.
    pub(super) fn computer_rival(&self) -> Option<Seat> {
        self.session().opponent(Seat::of(self.lone_color()?))
    }

    pub(super) fn may_peek(&self, color: Color) -> bool {
        // With nothing to hide, an overlay is only for what can be played from it.
        if self.is_open() {
            return self.presenter().overlay_latches(&self.moment(), color);
        }
        let has_secrets = self.presenter().about().reveal.is_some();
        has_secrets && self.people().contains(&Seat::of(color))
    }

    /// Whose secrets the shared screen shows.
    pub(super) fn viewpoint(&self) -> Viewpoint {
        let is_wanted = !self.may().hide_secrets || self.settings.is_on(Switch::OwnSecrets);
        let own = self.lone_color().filter(|_| is_wanted);
        if self.is_open() {
            self.exposure.viewpoint_when_open()
        } else {
            own.map_or(Viewpoint::Table, Viewpoint::Player)
        }
    }

    pub(super) fn bottom(&self) -> Color {
        let own = self.lone_color().unwrap_or(Color::White);
        if self.is_flipped { !own } else { own }
    }

    pub(super) fn is_face_to_face(&self) -> bool {
        let people = self.people();
        let both_play = Color::ALL.iter().all(|&color| people.contains(&Seat::of(color)));
        // A daily lair is most often played alone.
        let is_daily = progress::is_daily_lair(self.session().seed);
        let seating = self.settings.seating(self.device.is_touch && !is_daily);
        both_play
            && !self.is_reviewing()
            && seating == Seating::Facing
            && !self.tabletop().is_wooden
    }

    /// Whether what `seat` reads is turned round.
    pub(super) fn is_turned(&self, seat: Option<Seat>) -> bool {
        self.is_face_to_face() && seat == Some(Seat::of(!self.bottom()))
    }

    /// Whether nobody here sees the hand that moves for `seat`: the computer's, or a friend's.
    pub(super) fn is_absent(&self, seat: Seat) -> bool {
        let present = if self.is_narrated() { self.session().people() } else { self.people() };
        !present.contains(&seat)
    }

    /// Whether a person at this table made the action at `index`.
    pub(super) fn was_by_person(&self, index: usize) -> bool {
        let is_persons_seat =
            self.game().actor_of(index).is_some_and(|it| self.session().is_person(it));
        is_persons_seat && !self.guide().is_some_and(|it| it.has_scripted(self.game(), index))
    }

    /// The number of actions before the last that a person made, if that may be taken back.
    pub(super) fn takeback_target(&self) -> Option<usize> {
        if self.is_open() || !self.may().take_back || self.turn.is_suspense() {
            return None;
        }
        (0..self.game().plies()).rfind(|&index| self.was_by_person(index))
    }

    pub(super) fn may_ask_for_hint(&self) -> bool {
        self.is_live() && self.may().hint && !self.is_open() && !self.stage().is_secret
    }

    /// A hint follows from its asker's secrets, so it is as private as they are.
    pub(super) fn is_hint_private(&self) -> bool {
        let mover = self.turn.mover().and_then(Seat::color);
        let is_exposed = mover.is_some_and(|color| self.viewpoint().shows(color));
        self.presenter().about().reveal.is_some() && !is_exposed
    }

    /// A hint is for the present, even if it arrives during a look back.
    pub(super) fn hint_words(&self, hint: Action) -> String {
        let present = Moment::still(self.game(), self.game().plies(), self.viewpoint());
        let advice = self.presenter().how_to_make(&present, hint);
        let why = merits::in_brief(self.presenter().merits(&present, hint));
        let why = why.as_deref().unwrap_or("held up well when the computer looked ahead");
        format!("Hint: {advice}. It {why}.")
    }

    pub(super) fn moment_from(&self, viewpoint: Viewpoint) -> Moment<'_> {
        let mut moment = Moment::still(self.game(), self.ply(), viewpoint);
        moment.is_live = self.is_live();
        moment.has_company = self.has_company();
        moment.has_real_dice = self.tabletop().has_real_dice();
        moment.bottom = self.bottom();
        moment.draft = self.turn.draft();
        moment.settings = Some(&self.settings);
        moment
    }

    /// What the shared screen may show.
    pub(super) fn moment(&self) -> Moment<'_> {
        self.moment_from(self.viewpoint())
    }

    pub(super) fn stage(&self) -> Stage {
        if (self.session().is_open() || self.is_reviewing()) && !self.is_live() {
            return Stage::default();
        }
        let stage = self.presenter().stage(&self.moment());
        if self.expects_an_action() { stage } else { Stage::new("", "", stage.controls) }
    }
}
