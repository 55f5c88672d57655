//! What leads one person through a game that is not quite their own: a lesson, a puzzle, or a game
//! with a friend elsewhere.

use super::director::{Cue, Liberties};
use super::screen::{CoachCard, Layout, Link};
use super::{Command, Proposal};
use crate::catalog::Action;
use crate::model::control::Control;
use crate::model::presenter::Question;
use crate::model::progress::Deed;
use crate::model::scene::Scene;
use crate::referee::{Glyph, Referee, Seat};
use crate::store::Address;

/// What a person may ask of a guide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plea {
    Hint,
    Solution,
    /// To take back a wrong try.
    Retry,
    Restart,
    /// For a place to paste a friend's reply.
    Paste,
    /// To choose between links and live play.
    Carrier,
}

/// What a guide says to a person's action.
pub enum Hearing {
    Allowed,
    /// Not yet. The guide may script it once it has had news, such as a search's verdict.
    Held,
    Refused(String),
}

/// The table knows a guide only through this, so one that the studio makes adds nothing to the app.
pub trait Guide {
    /// With `None` the table looks and speaks as in an ordinary game, and there is no card.
    fn layout(&self, game: &Referee) -> Option<Layout>;

    fn liberties(&self) -> Liberties;

    /// The one seat that the screen is for, whoever else's men that person moves.
    fn protagonist(&self) -> Seat;

    fn cue(&self, game: &Referee) -> Cue;

    /// Whether the action at `index` came from [`Cue::Script`].
    fn has_scripted(&self, game: &Referee, index: usize) -> bool;

    /// Whether the action at `index` only holds the place of one that has yet to be made.
    fn has_assumed(&self, _index: usize) -> bool {
        false
    }

    /// Hears of a person's or the computer's action before it is made.
    fn hear(&mut self, game: &Referee, action: Action) -> Hearing;

    /// Asked at each [`Input::Guided`](super::Input::Guided). It may give a game to put in the place
    /// of `game`.
    fn catch_up(&mut self, _game: &Referee) -> Option<Referee> {
        None
    }

    /// It may give a game to put in the place of `game`.
    fn grant(&mut self, _game: &Referee, _plea: Plea) -> Option<Referee> {
        None
    }

    /// How to ask about resigning or a draw, where it allows that.
    fn question(&self, _proposal: Proposal) -> Option<Question<Command>> {
        None
    }

    /// Adds to the board of the present, as by pointing out what the person should do.
    fn point_out(&self, game: &Referee, scene: &mut Scene);

    /// What it thinks of the action that makes `ply` actions.
    fn glyph(&self, _ply: usize) -> Option<Glyph> {
        None
    }

    /// What the action just made has earned the player.
    fn deed(&self, _game: &Referee) -> Option<Deed> {
        None
    }

    /// It stands in for the table's own help, tips, score and result.
    fn card(&self, game: &Referee) -> CoachCard;

    /// For the toolbar, in the place of a game's.
    fn tools(&self, _game: &Referee) -> Option<Vec<Control<Command>>> {
        None
    }

    /// For the card of an ordinary result, in the place of a game's.
    fn ways_on(&self) -> Vec<Control<Command>> {
        Vec::new()
    }

    /// Other places to go, for the menu.
    fn links(&self) -> Vec<Link>;

    /// Where it starts afresh.
    fn address(&self) -> Address;
}
