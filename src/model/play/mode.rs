//! Where a game lives and who directs it. The rest of the table asks a mode questions, and never
//! which one it is.

use super::Recovery;
use super::coach::Coach;
use super::keeping::Keeping;
use super::screen::{CoachCard, Link};
use crate::catalog::Action;
use crate::model::games::GameKind;
use crate::model::library::Fault;
use crate::model::presenter::Beat;
use crate::model::session::Session;
use crate::referee::{Actor, Referee, Seat};
use crate::search::Level;

#[derive(Clone)]
pub enum Mode {
    /// In the library.
    Saved(Keeping),
    /// In another site's page, and in memory alone.
    Embedded,
    Lesson(Coach),
}

/// Who or what makes the next action.
pub enum Cue {
    Person(Seat),
    Computer(Seat, Level),
    Chance,
    /// This token of a record plays itself.
    Script(&'static str),
    Nobody,
}

impl Mode {
    /// For a game that has yet to be saved.
    pub fn unsaved() -> Self {
        Self::Saved(Keeping::default())
    }

    pub fn resumed(id: &str, is_only_in_memory: bool) -> Self {
        Self::Saved(Keeping::resumed(id, is_only_in_memory))
    }

    /// With the lesson's first position. Lessons are numbered from 1.
    pub fn lesson(kind: GameKind, number: usize) -> Option<(Self, Referee)> {
        Coach::new(kind, number).map(|(coach, game)| (Self::Lesson(coach), game))
    }

    pub(super) fn cue(&self, session: &Session) -> Cue {
        let game = &session.game;
        match (self, game.actor()) {
            (_, None) => Cue::Nobody,
            (Self::Lesson(coach), Some(actor)) => match (coach.beat(game), actor) {
                (Some(Beat::Then(token)), _) => Cue::Script(token),
                (Some(_), Actor::Seat(seat)) => Cue::Person(seat),
                _ => Cue::Nobody,
            },
            (_, Some(Actor::Chance)) => Cue::Chance,
            (_, Some(Actor::Seat(seat))) => {
                session.computer(seat).map_or(Cue::Person(seat), |it| Cue::Computer(seat, it))
            }
        }
    }

    /// Why a person may not make `action`, whatever the rules say.
    pub(super) fn objection(&self, game: &Referee, action: Action) -> Option<&'static str> {
        let beat = self.coach()?.beat(game)?;
        (!beat.is_obeyed_by(game, action)).then_some("not this time: follow the lesson's words")
    }

    /// An action to point out on the board unasked.
    pub(super) fn suggestion(&self, game: &Referee) -> Option<Action> {
        self.coach()?.beat(game)?.model_answer(game)
    }

    /// The one seat that the screen is for, whoever else's men that person moves.
    pub(super) fn protagonist(&self) -> Option<Seat> {
        Some(self.coach()?.learner)
    }

    /// Whether the players run the game: they may take back, ask for hints, look back, give up and
    /// share. Otherwise the mode leads, and has its own words for what happens.
    pub(super) fn is_free_play(&self) -> bool {
        self.coach().is_none()
    }

    /// What the mode has to say in place of whose turn it is.
    pub(super) fn narration(&self, game: &Referee) -> Option<&'static str> {
        Some(self.coach()?.words(game))
    }

    pub(super) fn card(&self, game: &Referee) -> Option<CoachCard> {
        Some(CoachCard::of(self.coach()?, game))
    }

    /// Other places to go, for the menu.
    pub(super) fn links(&self) -> Vec<Link> {
        self.coach().map(Link::to_other_lessons).unwrap_or_default()
    }

    pub(super) fn is_saved(&self) -> bool {
        matches!(self, Self::Saved(_))
    }

    pub fn is_embedded(&self) -> bool {
        matches!(self, Self::Embedded)
    }

    pub(super) fn lacks_a_save(&self) -> bool {
        matches!(self, Self::Saved(keeping) if keeping.lacks_a_save())
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        let Self::Saved(keeping) = self else { return None };
        keeping.fault()
    }

    /// Says whether the address bar must now name `id`.
    pub(super) fn note_saving(&mut self, id: &str, fault: Option<Fault>) -> bool {
        let Self::Saved(keeping) = self else { return false };
        keeping.note_saving(id, fault)
    }

    pub(super) fn recovery(&self, session: &Session) -> Recovery {
        let address = match self {
            Self::Saved(keeping) if keeping.fault().is_none() => {
                return Recovery::Stored { id: session.id.clone(), address: session.address() };
            }
            Self::Saved(_) => Some(session.link_with_seats()),
            Self::Embedded => Some(session.link_with_seats().with("embed", "1")),
            Self::Lesson(_) => None,
        };
        Recovery::Unstored { record: session.game.export(), address }
    }

    fn coach(&self) -> Option<&Coach> {
        let Self::Lesson(coach) = self else { return None };
        Some(coach)
    }
}
