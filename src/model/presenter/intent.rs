//! What a game asks the table to do.

use super::Draft;
use crate::catalog::Action;
use crate::chess::{Move, Square};
use crate::model::control::{Control, Icon};
use crate::model::settings::Change;
use crate::referee::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Drops the draft, the selection and any question.
    Cancel,
    Select(Square),
    /// A move on the board, which may still lack its promotion.
    Move(Move),
    /// An action that still needs the presenter's say.
    Propose(Action),
    Play(Action),
    /// Plays the action after a moment of suspense, spent showing the words.
    Gamble {
        action: Action,
        words: String,
    },
    /// Lets the computer make every remaining choice of the set-up.
    FinishSetUp,
    Draft(Draft),
    /// One of these, by lot.
    DraftOneOf(Vec<Draft>),
    /// A draft made in the overlay, which then closes.
    Declare(Draft),
    /// Drops the draft alone, so that the overlay stays open.
    DropDraft,
    Ask(Box<Question>),
    /// Tells the player why a tap did nothing.
    Refuse(String),
    Set(Change),
    /// Starts the next game with these tags changed.
    Rematch(&'static [(&'static str, &'static str)]),
    /// Shares the game as it stood after `ply` actions, with a note on what that link holds.
    ShareFrom {
        ply: usize,
        note: &'static str,
    },
}

impl Intent {
    pub fn play(action: impl Into<Action>) -> Self {
        Self::Play(action.into())
    }

    pub fn propose(action: impl Into<Action>) -> Self {
        Self::Propose(action.into())
    }

    /// Asks `seat` to confirm, with a way to back out.
    pub fn confirm(seat: Option<Seat>, title: &str, text: &str, yes: Control<Self>) -> Self {
        Self::ask(seat, title, text, vec![Self::cancel_button(), yes])
    }

    pub fn ask(seat: Option<Seat>, title: &str, text: &str, answers: Vec<Control<Self>>) -> Self {
        Self::Ask(Box::new(Question { seat, title: title.into(), text: text.into(), answers }))
    }

    pub fn cancel_button() -> Control<Self> {
        Control::new("Cancel", Self::Cancel).icon(Icon::Close)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question<T = Intent> {
    /// Whom the dialog faces.
    pub seat: Option<Seat>,
    pub title: String,
    pub text: String,
    pub answers: Vec<Control<T>>,
}

impl Question {
    pub fn widen<T: From<Intent>>(self) -> Question<T> {
        let Self { seat, title, text, answers } = self;
        Question { seat, title, text, answers: answers.into_iter().map(Control::widen).collect() }
    }
}
