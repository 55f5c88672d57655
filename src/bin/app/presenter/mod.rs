//! What a game must supply to be shown. The table, the board and the pages know no game by name.

mod aim;
mod intent;
mod lesson;
mod moment;

pub use aim::Aim;
pub use intent::{Control, Intent, Question};
pub use lesson::{Beat, Lesson};
pub use moment::{Moment, given_name};
use oddboard::chess::{Color, Move, Role, Square, role_name};
use oddboard::referee::{Referee, Seat, Tags};
use yew::{Callback, Html};

use crate::board::{Scene, Squares};
use crate::settings::Switch;

/// What never changes about a game.
pub struct About {
    /// The value of its `Game` tag.
    pub id: &'static str,
    pub name: &'static str,
    pub tagline: &'static str,
    pub squares: Squares,
    /// The actions that lead to the position on its tile.
    pub showpiece: &'static str,
    /// In the markup that `pages::rules` reads. The part before the first heading is the summary.
    pub rules: &'static str,
    pub lessons: &'static [Lesson],
    pub option_tags: &'static [oddboard::referee::OptionSpec],
    /// The label and icon of the button that opens a player's overlay, if there are secrets.
    pub reveal: Option<(&'static str, &'static str)>,
    pub aids: &'static [Switch],
    pub rematch: &'static str,
}

/// What is asked of whoever is to act.
#[derive(Default)]
pub struct Stage {
    /// A few words on that player's strip.
    pub prompt: String,
    /// A sentence more, where the prompt is not enough.
    pub help: String,
    pub controls: Vec<Control>,
    /// Whether the others must look away.
    pub is_secret: bool,
}

impl Stage {
    pub fn new(prompt: &str, help: &str, controls: Vec<Control>) -> Self {
        Self { prompt: prompt.into(), help: help.into(), controls, is_secret: false }
    }
}

/// What a game adds to its result.
#[derive(Default)]
pub struct Epilogue {
    /// Why it ended, where the reason is the game's own.
    pub cause: Option<String>,
    pub revelations: Vec<String>,
    pub controls: Vec<Control>,
}

/// What a finished game shows that its players could not see.
#[derive(Default)]
pub struct Hindsight {
    /// Each with the number of actions made by then, in order.
    pub turning_points: Vec<(usize, String)>,
    pub charts: Vec<Chart>,
}

impl Hindsight {
    /// Asks `judge` about the action that led to each ply.
    pub fn from_each_ply(game: &Referee, judge: fn(&Referee, usize) -> Option<String>) -> Self {
        let turning_points = (1..=game.plies()).filter_map(|ply| Some((ply, judge(game, ply)?)));
        Self { turning_points: turning_points.collect(), charts: Vec::new() }
    }
}

/// Named series from 0 to 1, with a value for every ply.
pub struct Chart {
    pub title: String,
    pub rows: Vec<(String, Vec<f32>)>,
}

/// Asks the set-up page to set tags; an empty value removes one.
pub type SetTags = Callback<Vec<(&'static str, String)>>;

/// One game's face. Whatever takes a [`Moment`] can learn only what that moment may show.
pub trait Presenter: Sync {
    fn about(&self) -> &'static About;

    fn scene(&self, moment: &Moment) -> Scene;

    /// Called while the game runs, for the computer and chance too.
    fn stage(&self, moment: &Moment) -> Stage;

    /// Whose clock runs: nobody's during the set-up, or between two players' turns.
    fn turn_holder(&self, moment: &Moment) -> Option<Color>;

    /// What follows when a person chooses an action, on the board or by typing it.
    fn propose(&self, _moment: &Moment, token: &str) -> Intent {
        Intent::Play(token.into())
    }

    /// What follows a tap on a square with nothing to pick up.
    fn point(&self, moment: &Moment, square: Square) -> Intent;

    /// How to make an action that takes more than moving a man.
    fn advise(&self, moment: &Moment, token: &str) -> Option<String>;

    /// The men that `color` has lost.
    fn losses(&self, moment: &Moment, color: Color) -> Vec<Role> {
        moment.missing_men(color)
    }

    /// What a player's strip shows besides the name and the clock.
    fn badges(&self, _moment: &Moment, _color: Color) -> Vec<Html> {
        Vec::new()
    }

    /// The game's own part of the panel.
    fn panel(&self, _moment: &Moment) -> Vec<Html> {
        Vec::new()
    }

    /// The content of a reveal overlay. This moment shows `color`'s secrets.
    fn overlay(&self, _moment: &Moment, _color: Color) -> Vec<Html> {
        Vec::new()
    }

    /// Whether the overlay stays open after a touch, so that `color` can choose in it.
    fn overlay_latches(&self, _moment: &Moment, _color: Color) -> bool {
        false
    }

    /// How long chance waits before it acts, in milliseconds.
    fn chance_delay(&self, _moment: &Moment) -> u32 {
        0
    }

    /// Whether a running game's record tells what the table does not know.
    fn holds_secrets(&self, game: &Referee) -> bool {
        game.holds_secrets()
    }

    /// Called once the game is over, as is `hindsight`.
    fn epilogue(&self, moment: &Moment) -> Epilogue;

    fn hindsight(&self, game: &Referee) -> Hindsight;

    /// The options on the set-up page.
    fn options(&self, _tags: &Tags, _set: &SetTags) -> Vec<Html> {
        Vec::new()
    }
}

impl PartialEq for dyn Presenter {
    fn eq(&self, other: &Self) -> bool {
        self.about().id == other.about().id
    }
}

/// Which seats' secrets may be shown.
pub type Exposed = [bool; Seat::ALL.len()];

pub fn exposing(seat: Seat) -> Exposed {
    Seat::ALL.map(|other| other == seat)
}

/// "e7 to e8, making a queen"
pub fn move_in_words(mv: Move) -> String {
    let promotion = mv.promotion.map(|role| format!(", making a {}", role_name(role)));
    format!("{} to {}{}", mv.from, mv.to, promotion.unwrap_or_default())
}
