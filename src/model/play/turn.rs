//! What the game is waiting for. Every action replaces it, so nothing half made outlives its
//! position.

use super::Request;
use crate::catalog::Action;
use crate::chess::Square;
use crate::model::Millis;
use crate::model::presenter::Draft;
use crate::referee::Seat;

pub enum Turn {
    Choosing(Choosing),
    /// A gamble is made, and its outcome held back for effect.
    Suspense {
        seat: Seat,
        action: Action,
        words: String,
        until: Millis,
    },
    /// Chance, a script or the computer starts then.
    Waiting {
        until: Millis,
    },
    Thinking(Request),
    /// A guide has yet to let a person's action be made.
    Held(Action),
    /// Nothing more will happen by itself, and nobody is asked to act.
    Idle,
}

/// A person's deliberation.
pub struct Choosing {
    pub seat: Seat,
    pub selected: Option<Square>,
    pub draft: Option<Draft>,
    pub hint: Option<Hint>,
    /// An offer that the computer has yet to answer.
    pub draw_offer: Option<Request>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    Awaited(Request),
    Given(Action),
}

impl Turn {
    pub fn of_person(seat: Seat) -> Self {
        Self::Choosing(Choosing { seat, selected: None, draft: None, hint: None, draw_offer: None })
    }

    /// The person whose turn it is.
    pub fn mover(&self) -> Option<Seat> {
        match *self {
            Self::Choosing(Choosing { seat, .. }) | Self::Suspense { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// When something happens by itself.
    pub fn due(&self) -> Option<Millis> {
        match *self {
            Self::Suspense { until, .. } | Self::Waiting { until } => Some(until),
            _ => None,
        }
    }

    pub fn is_suspense(&self) -> bool {
        matches!(self, Self::Suspense { .. })
    }

    pub fn choosing(&self) -> Option<&Choosing> {
        let Self::Choosing(choosing) = self else { return None };
        Some(choosing)
    }

    pub fn selected(&self) -> Option<Square> {
        self.choosing()?.selected
    }

    pub fn draft(&self) -> Option<Draft> {
        self.choosing()?.draft
    }

    pub fn hint(&self) -> Option<Action> {
        let Hint::Given(action) = self.choosing()?.hint? else { return None };
        Some(action)
    }

    pub fn awaits_hint(&self, request: Request) -> bool {
        self.choosing().is_some_and(|it| it.hint == Some(Hint::Awaited(request)))
    }

    pub fn select(&mut self, square: Option<Square>) {
        if let Self::Choosing(choosing) = self {
            choosing.selected = square;
            // Picking up a man ends a mere look under a stone.
            choosing.draft.take_if(|it| square.is_some() && matches!(it, Draft::Probe(_)));
        }
    }

    /// A new draft ends the selection.
    pub fn set_draft(&mut self, draft: Option<Draft>) {
        if let Self::Choosing(choosing) = self {
            choosing.draft = draft;
            choosing.selected = None;
        }
    }

    /// The computer has one thought at a time, so a hint that has not come never will.
    pub fn await_draw_answer(&mut self, request: Request) {
        if let Self::Choosing(choosing) = self {
            choosing.hint.take_if(|hint| matches!(hint, Hint::Awaited(_)));
            choosing.draw_offer = Some(request);
        }
    }

    /// Whether `request` is an offer that still stood.
    pub fn take_draw_offer(&mut self, request: Request) -> bool {
        let Self::Choosing(choosing) = self else { return false };
        choosing.draw_offer.take_if(|offer| *offer == request).is_some()
    }

    pub fn set_hint(&mut self, hint: Hint) {
        if let Self::Choosing(choosing) = self {
            choosing.hint = Some(hint);
        }
    }
}
