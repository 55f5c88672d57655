//! The review of a finished game, as a state machine with no worker or screen of its own.
//!
//! [`Review::task`] says what to work out next, and its [`Finding`] comes back as an [`Input`].

mod chances;
mod chart;
mod explanation;
mod findings;
mod line;
pub(super) mod marks;
mod note;
mod retry;
mod screen;
mod summary;
mod suspect;

pub use chart::{Chart, Highlight, Kind};
pub use findings::{Finding, Task};
pub use note::{LineRow, Note};
pub use screen::{Overview, Progress, Quiz, ReviewScreen, Rim, Side};
pub use summary::Summary;

use self::findings::Findings;
use self::retry::Retry;
use super::library::{Library, Storage};
use super::numbering::Numbering;
use super::presenter::Intent;
use super::problem::Problem;
use super::route::linked_game;
use super::scene::Gesture;
use super::session::Session;
use super::settings::Switch;
use crate::analysis::Decision;
use crate::referee::{Actor, Referee, Rng, Seat};
use crate::store::Address;

/// The keys of an address that say where in a review it is, rather than which game.
const PLACE_KEYS: [&str; 3] = ["review", "ply", "retry"];

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Looks at the position after this many actions, and at the action that followed.
    Go(usize),
    /// The same for a finger this far along the chart, from 0 to 1.
    Point(f32),
    Back,
    Next,
    /// Shows a line as it stands after this many of its actions.
    Follow(Branch, usize),
    Flip,
    Stop,
    Resume,
    /// Asks whose mistakes to retry.
    AskWhose,
    Retry(Seat),
    Gesture(Gesture),
    Intent(Intent),
    ShowAnswer,
    /// After the last, this ends the retry.
    NextMistake,
    LeaveRetry,
    Found(Box<Finding>),
    /// A task brought no finding.
    Failed,
}

impl From<Intent> for Input {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Branch {
    Played,
    Better,
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Going,
    Stopped,
    Failed,
}

/// What stands in for the position in focus, or lies over it, until the focus moves.
#[derive(Default)]
enum Aside {
    #[default]
    Nothing,
    /// The last action is still sliding.
    Arrival,
    Line(Branch, usize),
    AskingWhose,
    Notice(String),
}

pub struct Review {
    session: Session,
    /// Where the game is found.
    source: Address,
    numbering: Numbering,
    findings: Findings,
    work: Work,
    ply: usize,
    aside: Aside,
    retry: Option<Retry>,
    is_flipped: bool,
    has_coordinates: bool,
}

impl Review {
    /// A running game is refused, since a review shows every secret.
    pub fn open(address: &Address, library: &Library<impl Storage>) -> Result<Self, Problem> {
        let saved = match linked_game(address, &mut Rng::new(0))? {
            Some(linked) => linked,
            None => {
                address.get("game").and_then(|id| library.read(id)).ok_or(Problem::NotSaved)??
            }
        };
        let session = Some(saved.session).filter(Session::is_over).ok_or(Problem::Unfinished)?;
        let (mut numbering, plies) = (Numbering::default(), session.game.plies());
        numbering.follow(&session.game);
        let naming = address.iter().filter(|(key, _)| !PLACE_KEYS.contains(key));
        let ply = address.get("ply").and_then(|it| it.parse().ok()).unwrap_or(plies).min(plies);
        let retrier = address.get("retry").and_then(Seat::from_id);
        let retrier = retrier.filter(|&it| session.game.actor_of(ply) == Some(Actor::Seat(it)));
        Ok(Self {
            source: naming.fold(Address::default(), |all, (key, value)| all.with(key, value)),
            findings: Findings::new(plies),
            work: Work::Going,
            aside: Aside::Nothing,
            retry: retrier.map(|seat| Retry::new(&session.game, ply, seat)),
            is_flipped: false,
            has_coordinates: library.settings().is_on(Switch::Coordinates),
            session,
            numbering,
            ply,
        })
    }

    /// Takes over what an earlier review of the same game has worked out.
    pub fn recall(&mut self, earlier: &Self) {
        if earlier.record() == self.record() {
            self.findings = earlier.findings.clone();
        }
    }

    pub fn record(&self) -> String {
        self.game().export()
    }

    /// What a reload should open.
    pub fn address(&self) -> Address {
        let address = self.source.clone().with("review", "1").with("ply", &self.ply.to_string());
        self.retry.iter().fold(address, |address, it| address.with("retry", it.seat.id()))
    }

    /// What a person is waiting for comes first.
    pub fn task(&self) -> Option<Task> {
        let attempt = self.retry.as_ref().and_then(Retry::awaited);
        match self.work {
            Work::Failed => None,
            _ if attempt.is_some() => attempt.map(|action| Task::Try(self.ply, action)),
            Work::Stopped => None,
            Work::Going => self.findings.next_task(self.ply),
        }
    }

    pub fn update(&mut self, input: Input) {
        match (input, &mut self.retry) {
            (Input::Found(finding), _) => self.hear(*finding),
            (Input::Failed, _) => self.work = Work::Failed,
            (Input::Stop, _) => self.work = Work::Stopped,
            (Input::Resume, _) => self.work = Work::Going,
            (Input::Flip, _) => self.is_flipped = !self.is_flipped,
            (Input::Gesture(gesture), Some(retry)) => retry.gesture(gesture),
            (Input::Intent(intent), Some(retry)) => retry.intend(intent),
            (Input::ShowAnswer, Some(retry)) => retry.give_up(),
            (Input::NextMistake, Some(_)) => self.next_mistake(),
            (Input::LeaveRetry, Some(_)) => self.retry = None,
            (Input::Go(ply), None) => self.go(ply),
            (Input::Point(share), None) => self.go(chart::ply_at(self, share)),
            (Input::Back, None) => self.step(false),
            (Input::Next, None) => self.step(true),
            (Input::Follow(branch, depth), None) => self.aside = Aside::Line(branch, depth),
            (Input::AskWhose, None) => self.aside = Aside::AskingWhose,
            (Input::Intent(Intent::Cancel), None) => self.aside = Aside::Nothing,
            (Input::Retry(seat), None) => self.begin_retry(seat),
            _ => {}
        }
    }

    fn game(&self) -> &Referee {
        &self.session.game
    }

    fn decision(&self) -> Option<&Decision> {
        self.findings.of(self.ply)?.decision.as_ref()
    }

    fn hear(&mut self, finding: Finding) {
        match (finding, &mut self.retry) {
            (Finding::Start(chances), _) => self.findings.set_start(chances),
            (Finding::Ply(analysis), _) => self.findings.add(analysis),
            (Finding::Try(ply, action, decision), Some(retry)) if ply == self.ply => {
                // A second search may waver, but the review's own answer must be accepted.
                let known = self.findings.of(ply).and_then(|it| it.decision.clone());
                let answer = known.filter(|it| it.best.action == action);
                let approved = |it: Decision| Decision {
                    played: it.best.clone(),
                    loss: 0.0,
                    verdict: None,
                    ..it
                };
                retry.hear(action, answer.map_or(decision, approved));
            }
            (Finding::Try(..), _) => {}
        }
    }

    fn go(&mut self, ply: usize) {
        let ply = ply.min(self.game().plies());
        self.aside = if ply == self.ply + 1 { Aside::Arrival } else { Aside::Nothing };
        self.ply = ply;
    }

    /// Along the line on the board, if one is.
    fn step(&mut self, is_forward: bool) {
        match (&self.aside, self.shown_line()) {
            (&Aside::Line(branch, _), Some((line, depth))) => {
                self.aside = match is_forward {
                    true => Aside::Line(branch, line.len().min(depth + 1)),
                    false if depth > 1 => Aside::Line(branch, depth - 1),
                    false => Aside::Nothing,
                };
            }
            _ => self.go(if is_forward { self.ply + 1 } else { self.ply.saturating_sub(1) }),
        }
    }

    fn begin_retry(&mut self, seat: Seat) {
        let Some(&first) = self.findings.mistakes(seat).first() else { return };
        (self.ply, self.aside) = (first, Aside::Nothing);
        self.retry = Some(Retry::new(self.game(), first, seat));
    }

    fn next_mistake(&mut self) {
        let Some(retry) = self.retry.take() else { return };
        match self.findings.mistakes(retry.seat).into_iter().find(|&it| it > self.ply) {
            Some(next) => {
                self.ply = next;
                self.retry = Some(retry.go_on(self.game(), next));
            }
            None => self.aside = Aside::Notice(retry.score_in_words()),
        }
    }
}
