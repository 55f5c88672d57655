use super::toolbar::guides_tools;
use super::{ClockFace, Link, NoteForm};
use crate::chess::Color;
use crate::model::control::{Control, Icon};
use crate::model::play::dialog::Dialog;
use crate::model::play::{Command, Play, Proposal, Sheet, questions};
use crate::model::presenter::Question;
use crate::model::rulebook::Rulebook;
use crate::model::settings::Switch;
use crate::model::subject::Subject;
use crate::referee::Seat;
use crate::search::Level;

#[derive(Clone, Debug, PartialEq)]
pub enum DialogScreen {
    /// It may cover a running clock, so it shows that too.
    Question {
        question: Question<Command>,
        is_turned: bool,
        clock: Option<ClockFace>,
    },
    /// Each seat, and the computer's level in it.
    Branch(Vec<(Seat, Option<Level>)>),
    Menu(Menu),
    Rules(Rulebook),
    Settings,
    Comment(NoteForm),
    /// Of [`Play::shared`], which holds secrets and so is no part of a screen.
    Share,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub controls: Vec<Control<Command>>,
    pub links: Vec<Link>,
    pub aids: &'static [Switch],
}

impl DialogScreen {
    fn asking(play: &Play, question: Question<Command>) -> Self {
        let mut faces = Color::ALL.into_iter().filter_map(|color| ClockFace::of(play, color));
        let clock = faces.find(ClockFace::is_running);
        Self::Question { is_turned: play.is_turned(question.seat), question, clock }
    }

    pub(super) fn of(play: &Play) -> Option<Self> {
        Some(match play.dialog.as_ref()? {
            Dialog::Question(question) => Self::asking(play, question.clone()),
            Dialog::Proposal(proposal) => Self::asking(play, questions::of(play, *proposal)?),
            Dialog::Branch(lineup) => Self::Branch(
                play.game().seats().iter().map(|&it| (it, lineup.computer(it))).collect(),
            ),
            Dialog::Sheet(Sheet::Menu) => Self::Menu(Menu::of(play)),
            Dialog::Sheet(Sheet::Rules) => {
                Self::Rules(Rulebook::of(play.session().kind(), &play.session().options()))
            }
            Dialog::Sheet(Sheet::Settings) => Self::Settings,
            Dialog::Sheet(Sheet::Comment) => Self::Comment(NoteForm::of(play)),
            Dialog::Share(_) => Self::Share,
        })
    }
}

impl Play {
    /// What the Share dialog is open for.
    pub fn shared(&self) -> Option<&Subject> {
        match &self.dialog {
            Some(Dialog::Share(subject)) => Some(subject),
            _ => None,
        }
    }
}

impl Menu {
    fn of(play: &Play) -> Self {
        let session = play.session();
        let proposing = |label, icon, proposal| {
            (questions::of(play, proposal).is_some(), label, icon, Command::Propose(proposal))
        };
        let may_fill_screen = play.device.can_go_full_screen && !play.mode.is_embedded();
        let giving_up = if session.is_duel() { "Resign" } else { "Give up" };
        let has_bookmark = play.mode.has_bookmark();
        let lacks_rules = play.is_reviewing() || has_bookmark || guides_tools(play).is_some();
        let items = [
            (has_bookmark, "Back to the replay", Icon::Back, Command::ReturnToReplay),
            (true, "Flip the board", Icon::Flip, Command::Flip),
            (may_fill_screen, "Full screen", Icon::Expand, Command::ToggleFullScreen),
            (play.may().share, "Share", Icon::Share, Command::OpenShare),
            (true, "Settings", Icon::Settings, Command::Open(Sheet::Settings)),
            (lacks_rules, "Rules", Icon::Help, Command::Open(Sheet::Rules)),
            proposing("Study", Icon::Note, Proposal::Study),
            proposing("Offer a draw", Icon::Equal, Proposal::Draw),
            proposing(giving_up, Icon::Flag, Proposal::Resignation),
        ];
        let control = |(is_shown, label, icon, command): (bool, &str, _, _)| {
            is_shown.then(|| Control::new(label, command).icon(icon))
        };
        Self {
            controls: items.into_iter().filter_map(control).collect(),
            links: play.guide().map(|guide| guide.links()).unwrap_or_default(),
            aids: session.about().aids,
        }
    }
}
