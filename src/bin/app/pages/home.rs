use yew::prelude::*;

use super::library::shelf::{self, Entry};
use super::showpiece;
use crate::presenter::Presenter;
use crate::settings::Settings;
use crate::storage::{self, Fault};
use crate::ui::{self, Button, group, text};
use crate::{games, platform};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub settings: Settings,
}

pub struct Home {
    /// The last game played, if it is still running.
    unfinished: Option<Entry>,
    has_damaged_save: bool,
    shows_settings: bool,
}

fn tile(presenter: &dyn Presenter) -> Html {
    let about = presenter.about();
    let link = |key| format!("#{key}={}", about.id);
    let words = vec![text("h2", "", about.name), text("p", "", about.tagline)];
    let buttons = vec![
        Button::new("Play", "play").primary().opens(&link("setup")),
        Button::new("Learn", "").opens(&link("learn")),
        Button::new("Rules", "").opens(&link("rules")),
    ];
    html! {
        <article class="tile" data-game={about.id}>
            <a href={link("setup")} class="tile-face">{ showpiece(presenter) }{ group("div", "", words) }</a>
            { group("div", "buttons", buttons) }
        </article>
    }
}

/// What this browser keeps the app from doing.
fn caveats() -> Vec<Html> {
    let caveats = [
        (storage::is_blocked(), Fault::Blocked.advice()),
        (
            !platform::window().is_secure_context(),
            "This address lacks HTTPS. Games are played and saved as usual, but offline play, installing and the clipboard need it.",
        ),
        (
            platform::is_uninstalled_on_apple(),
            "To install Oddboard, tap Share, then Add to Home Screen. The installed app has its own storage, so export any games \
            that you want there. Safari may clear a site that goes unused for a week.",
        ),
    ];
    caveats
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, words)| text("p", "tip", words))
        .collect()
}

impl Component for Home {
    /// Whether to show the settings.
    type Message = bool;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let saves = shelf::saves();
        let latest = saves.iter().find(|(_, save)| save.is_ok()).map(|(id, _)| Entry::open(id));
        let has_damaged_save = saves.iter().any(|(_, save)| save.is_err())
            || latest.as_ref().is_some_and(|it| it.session.is_err());
        let is_running =
            |entry: &Entry| entry.session.as_ref().is_ok_and(|it| it.game.result().is_none());
        Self { unfinished: latest.filter(is_running), has_damaged_save, shows_settings: false }
    }

    fn update(&mut self, _: &Context<Self>, shows_settings: bool) -> bool {
        self.shows_settings = shows_settings;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let show = context.link().callback(|shows_settings| shows_settings);
        let title = vec![
            text("h1", "", "Oddboard"),
            text("p", "", "Three house-rule chess games for one screen."),
        ];
        let head = vec![
            group("div", "brand", title),
            Button::new("Library", "books").opens("#library"),
            Button::new("Settings", "settings").bare().sends(&show, true),
        ];
        let session = self.unfinished.as_ref().and_then(|entry| entry.session.as_ref().ok());
        let resume = session.map(|session| {
            let label = format!("Resume {}: {}", session.presenter.about().name, session.title());
            Button::new(&label, "play").style("resume").opens(&session.address())
        });
        let damage = "A saved game cannot be read. It is kept as it is, in the library.";
        let settings = self.shows_settings.then(|| {
            ui::dialog("Settings", "", ui::on(&show, false), vec![context.props().settings.form()])
        });
        let parts = vec![
            group("header", "page-head", head),
            text("p", "warning", if self.has_damaged_save { damage } else { "" }),
            resume.unwrap_or_default(),
            group("div", "tiles", games::PRESENTERS.map(tile).into()),
            group("div", "contents", caveats()),
            settings.unwrap_or_default(),
        ];
        group("main", "page home", parts)
    }
}
