//! Everything that the table shows, as plain data. Views get this, and never the referee.

mod coach;
mod desk;
mod dialog;
mod field;
mod moves;
pub(super) mod outcomes;
mod panel;
mod replay;
mod report;
mod result;
mod side_lines;
mod story;
mod strip;
mod toolbar;

pub use coach::{CoachCard, Link, Mood};
pub use desk::{DeskScreen, GlyphButton, NoteForm};
pub use dialog::{DialogScreen, Menu};
pub use field::{BannerScreen, Cover, Field};
pub use moves::{MoveEntry, MoveRow};
pub use outcomes::{OutcomeButton, Outcomes};
pub use panel::{Panel, Status, Typing};
pub use replay::{Annotations, Plot, PlotRow, ReplayTools, Retrospect};
pub use report::{Die, Passage, Report};
pub use result::ResultCard;
pub use side_lines::SideLine;
pub use strip::{Captives, ClockFace, Edge, OverlayScreen, PlayerCorner, Strip};
pub use toolbar::{Toolbar, Tools};

pub use super::news::Line;
pub use super::stagehand::Showing;
use super::{Command, Play};
use crate::model::control::Control;
use crate::model::games::GameKind;
use crate::model::presenter::{Intent, Moment, Stage};
use crate::referee::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub kind: GameKind,
    pub layout: Layout,
    pub ply: usize,
    pub field: Field,
    pub near: Strip,
    pub far: Strip,
    pub panel: Panel,
    pub result: Option<ResultCard>,
    pub toolbar: Toolbar,
    /// What screen readers are told, latest last.
    pub speech: Vec<Line>,
    pub dialog: Option<DialogScreen>,
    pub focus_home: FocusHome,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Play,
    Over,
    Replay,
    Lesson,
    Puzzle,
}

/// Where the keyboard's focus goes when what had it has gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusHome {
    Result,
    Curtain,
    Overlay,
    /// A guide's card.
    Panel,
    Board,
}

/// What every part of the screen is made from, worked out once.
struct Source<'a> {
    play: &'a Play,
    moment: Moment<'a>,
    stage: Stage,
}

impl Source<'_> {
    /// Whether the board is hidden until the others have looked away.
    fn has_curtain(&self) -> bool {
        self.stage.is_secret && self.moment.draft.is_none()
    }
}

/// A game's own buttons, as the table's.
pub fn commands(controls: &[Control<Intent>]) -> Vec<Control<Command>> {
    controls.iter().cloned().map(Control::widen).collect()
}

impl Play {
    pub fn screen(&self) -> Screen {
        let source = Source { play: self, moment: self.moment(), stage: self.stage() };
        let result = ResultCard::of(&source);
        let panel = Panel::of(&source);
        let focus_home = if result.is_some() {
            FocusHome::Result
        } else if source.has_curtain() {
            FocusHome::Curtain
        } else if self.overlay.owner().is_some() && !self.overlay.is_held() {
            FocusHome::Overlay
        } else if panel.coach.as_ref().is_some_and(CoachCard::has_buttons) {
            FocusHome::Panel
        } else {
            FocusHome::Board
        };
        Screen {
            kind: self.session().kind(),
            layout: self.layout(),
            ply: self.ply(),
            field: Field::of(&source),
            near: Strip::of(&source, Seat::of(self.bottom())),
            far: Strip::of(&source, Seat::of(!self.bottom())),
            panel,
            toolbar: Toolbar::of(self),
            speech: self.news.speech().cloned().collect(),
            dialog: DialogScreen::of(self),
            result,
            focus_home,
        }
    }

    fn layout(&self) -> Layout {
        if let Some(layout) = self.guides_layout() {
            layout
        } else if self.is_reviewing() {
            Layout::Replay
        } else if self.session().is_over() {
            Layout::Over
        } else {
            Layout::Play
        }
    }
}
