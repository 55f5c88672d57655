use super::Link;
use crate::model::control::{Control, Icon};
use crate::model::play::dialog::Dialog;
use crate::model::play::{Command, Play, Sheet};
use crate::model::presenter::Question;
use crate::model::rulebook::Rulebook;
use crate::model::settings::Switch;
use crate::model::share::ShareScreen;

#[derive(Clone, Debug, PartialEq)]
pub enum DialogScreen {
    Question {
        question: Question<Command>,
        is_turned: bool,
    },
    Menu(Menu),
    Rules(Rulebook),
    Settings,
    /// With the comment as it stands.
    Comment(String),
    Share(Box<ShareScreen>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub controls: Vec<Control<Command>>,
    pub links: Vec<Link>,
    pub aids: &'static [Switch],
}

impl DialogScreen {
    pub(super) fn of(play: &Play) -> Option<Self> {
        Some(match play.dialog.as_ref()? {
            Dialog::Question(question) => Self::Question {
                question: question.clone(),
                is_turned: play.is_turned(question.seat),
            },
            Dialog::Sheet(Sheet::Menu) => Self::Menu(Menu::of(play)),
            Dialog::Sheet(Sheet::Rules) => {
                Self::Rules(Rulebook::of(play.session().kind(), play.game().tags()))
            }
            Dialog::Sheet(Sheet::Settings) => Self::Settings,
            Dialog::Sheet(Sheet::Comment) => Self::Comment(play.game().comment(play.ply()).into()),
            Dialog::Share(sharing) => Self::Share(Box::new(sharing.screen(&play.device.home_url))),
        })
    }
}

impl Menu {
    fn of(play: &Play) -> Self {
        let session = play.session();
        let is_free = play.mode.is_free_play();
        let may_concede = is_free && !session.is_over() && !play.turn.is_suspense();
        let may_fill_screen = play.device.can_go_full_screen && !play.mode.is_embedded();
        let giving_up = if session.is_duel() { "Resign" } else { "Give up" };
        let items = [
            (true, "Flip the board", Icon::Flip, Command::Flip),
            (may_fill_screen, "Full screen", Icon::Expand, Command::ToggleFullScreen),
            (is_free, "Share", Icon::Share, Command::OpenShare),
            (true, "Settings", Icon::Settings, Command::Open(Sheet::Settings)),
            (play.is_reviewing(), "Rules", Icon::Help, Command::Open(Sheet::Rules)),
            (
                may_concede && play.is_duel_of_people(),
                "Offer a draw",
                Icon::Equal,
                Command::AskDraw,
            ),
            (
                may_concede && !session.people().is_empty(),
                giving_up,
                Icon::Flag,
                Command::AskResign,
            ),
        ];
        let control = |(is_shown, label, icon, command): (bool, &str, _, _)| {
            is_shown.then(|| Control::new(label, command).icon(icon))
        };
        Self {
            controls: items.into_iter().filter_map(control).collect(),
            links: play.mode.links(),
            aids: session.about().aids,
        }
    }
}
