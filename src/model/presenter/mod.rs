//! What a game must supply to be shown. The table, the board and the pages know no game by name.

mod about;
mod aim;
mod draft;
mod hindsight;
mod intent;
mod lesson;
mod lot;
pub mod merits;
mod moment;
mod options;
mod viewpoint;
mod widget;

pub use about::{About, Reveal};
pub use aim::Aim;
pub use draft::{Declared, Draft};
pub use hindsight::{Chart, Hindsight, Knowledge, Series, TurningPoint};
pub use intent::{Intent, Question};
pub use lesson::{Beat, Lesson};
pub use lot::{Lot, Outcome};
pub use moment::{Moment, given_name};
pub use options::{Chosen, OptionChanges, OptionField, PresetCard, SquarePicker, change_options};
pub use viewpoint::Viewpoint;
pub use widget::{CardButton, Dossier, Hand, Spending, TurnStep, Widget};

use super::Millis;
use super::control::Control;
use super::scene::Scene;
use super::spectacle::Spectacle;
use crate::catalog::Action;
use crate::chess::{Color, Role, Square};
use crate::referee::{Referee, Tags};

/// What is asked of whoever is to act.
#[derive(Default)]
pub struct Stage {
    /// A few words on that player's strip.
    pub prompt: String,
    /// A sentence more, where the prompt is not enough.
    pub help: String,
    pub controls: Vec<Control<Intent>>,
    /// Whether the others must look away.
    pub is_secret: bool,
}

impl Stage {
    pub fn new(prompt: &str, help: &str, controls: Vec<Control<Intent>>) -> Self {
        Self { prompt: prompt.into(), help: help.into(), controls, is_secret: false }
    }
}

/// What a game adds to its result.
#[derive(Default)]
pub struct Epilogue {
    /// Why it ended, where the reason is the game's own.
    pub cause: Option<String>,
    pub revelations: Vec<String>,
    /// The label of the rematch, where the usual one would not be true.
    pub rematch: Option<&'static str>,
    pub controls: Vec<Control<Intent>>,
}

/// One game's face. Whatever takes a [`Moment`] can learn only what that moment may show.
pub trait Presenter {
    fn about(&self) -> &'static About;

    fn scene(&self, moment: &Moment) -> Scene;

    /// Called while the game runs, for the computer and chance too.
    fn stage(&self, moment: &Moment) -> Stage;

    /// What follows when a person chooses an action, on the board or by typing it.
    fn propose(&self, moment: &Moment, action: Action) -> Intent;

    /// What follows a tap on a square with nothing to pick up.
    fn point(&self, moment: &Moment, square: Square) -> Intent;

    /// How to make an action that takes more than moving a man.
    fn advise(&self, moment: &Moment, action: Action) -> Option<String>;

    /// For a hint, of any action.
    fn how_to_make(&self, moment: &Moment, action: Action) -> String {
        let as_move = || action.chess_move().map(super::words::move_in_words);
        self.advise(moment, action).or_else(as_move).unwrap_or_else(|| action.to_string())
    }

    /// What an offered action is sure to do, the weightiest first, as in "takes the black queen".
    fn merits(&self, moment: &Moment, action: Action) -> Vec<String>;

    /// The men to show as lost by `color`, who has had those in `taken` taken.
    fn losses(&self, _moment: &Moment, _color: Color, taken: Vec<Role>) -> Vec<Role> {
        taken
    }

    /// What a player's strip shows besides the name and the clock.
    fn badges(&self, moment: &Moment, color: Color) -> Vec<Widget>;

    /// The game's own part of the panel.
    fn panel(&self, _moment: &Moment) -> Vec<Widget> {
        Vec::new()
    }

    /// What both players need before them, at whichever edge they sit.
    fn reminders(&self, _moment: &Moment) -> Vec<Widget> {
        Vec::new()
    }

    /// The content of a reveal overlay. This moment shows `color`'s secrets.
    fn overlay(&self, _moment: &Moment, _color: Color) -> Option<Widget> {
        None
    }

    /// Whether the overlay stays open after a tap, so that `color` can choose in it.
    fn overlay_latches(&self, _moment: &Moment, _color: Color) -> bool {
        false
    }

    /// Stages what has happened between two moments, which show only what the table knows.
    fn spectacle(&self, show: &mut Spectacle, earlier: &Moment, moment: &Moment);

    /// Stages the wait for the outcome of a gamble.
    fn suspense(&self, _show: &mut Spectacle, _moment: &Moment, _gamble: Action) {}

    /// Stages the end of the game. This moment shows every secret.
    fn finale(&self, _show: &mut Spectacle, _moment: &Moment) {}

    /// How long chance waits before it acts.
    fn chance_delay(&self, _moment: &Moment) -> Millis {
        0
    }

    /// Called once the game is over, as is `hindsight`.
    fn epilogue(&self, moment: &Moment) -> Epilogue;

    fn hindsight(&self, game: &Referee) -> Hindsight;

    /// A few words for each way in which `tags` change the usual rules.
    fn options_in_force(&self, _tags: &Tags) -> Vec<String> {
        Vec::new()
    }

    /// What the rules must add, where [`Self::options_in_force`] is too brief to be exact.
    fn small_print(&self, _options: &Tags) -> Option<String> {
        None
    }

    /// The options on the set-up page, with `tags` chosen.
    fn options(&self, _tags: &Tags) -> Vec<OptionField> {
        Vec::new()
    }
}
