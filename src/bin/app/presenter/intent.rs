//! What a game asks the table to do.

use std::any::Any;
use std::rc::Rc;

use oddboard::chess::Square;
use oddboard::referee::Seat;
use yew::{Callback, Html};

use super::Moment;
use crate::board::Look;
use crate::ui::Button;

#[derive(Clone)]
pub enum Intent {
    /// Drops the draft, the selection and any question.
    Cancel,
    Play(String),
    /// Plays the token after a moment of suspense, spent showing the words.
    Gamble {
        token: String,
        words: String,
    },
    /// Lets the computer make every remaining choice of the set-up.
    FinishSetUp,
    /// Keeps a choice that is half made. Each game has its own type for it.
    Draft(Rc<dyn Any>),
    /// The same, made in the overlay, which then closes.
    Declare(Rc<dyn Any>),
    /// Works out what to do only when it is chosen.
    Decide(fn(&Moment) -> Intent),
    Select(Square),
    /// A move that still needs the presenter's say.
    Propose(String),
    Ask(Rc<Question>),
    Refuse(String),
    /// Cuts the game back to this many actions.
    TakeBack(usize),
    /// Starts the next game with these tags changed.
    Rematch(&'static [(&'static str, &'static str)]),
    /// Shares the game as it stood after this many actions, with words on what that link holds.
    ShareFrom(usize, &'static str),
}

impl Intent {
    pub fn draft(draft: impl Any) -> Self {
        Self::Draft(Rc::new(draft))
    }

    pub fn play(action: impl ToString) -> Self {
        Self::Play(action.to_string())
    }

    /// Asks `seat` to confirm, with a way to back out.
    pub fn confirm(seat: Option<Seat>, title: &str, text: &str, yes: Control) -> Self {
        Self::ask(seat, title, text, vec![Control::cancel(), yes])
    }

    pub fn ask(seat: Option<Seat>, title: &str, text: &str, answers: Vec<Control>) -> Self {
        Self::Ask(Rc::new(Question { seat, title: title.into(), text: text.into(), answers }))
    }
}

pub struct Question {
    /// Whom the dialog faces.
    pub seat: Option<Seat>,
    pub title: String,
    pub text: String,
    pub answers: Vec<Control>,
}

/// A button and what it does.
#[derive(Clone)]
pub struct Control {
    pub button: Button,
    pub intent: Intent,
}

impl Control {
    pub fn cancel() -> Self {
        Button::new("Cancel", "close").means(Intent::Cancel)
    }

    pub fn view(&self, send: &Callback<Intent>) -> Html {
        self.button.clone().sends(send, self.intent.clone())
    }
}

impl Button {
    pub fn means(self, intent: Intent) -> Control {
        Control { button: self, intent }
    }

    /// A button with a man on it.
    pub fn of_man(label: &str, man: Look) -> Self {
        Self::new(label, "").style("man").picture(crate::board::figure(man, "", None))
    }
}
