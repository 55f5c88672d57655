use gloo::utils::window;
use oddboard::model::control::{Icon, Style};
use oddboard::model::games::GameKind;
use oddboard::model::home::Welcome;
use oddboard::model::library::Fault;
use yew::prelude::*;

use crate::browser::{glue, with_library};
use crate::ui::{Button, LinkButton, Modal, SettingsForm};

const INSECURE: &str = "This address lacks HTTPS. Games are played and saved as usual, but offline \
    play and installing need it.";
const UNINSTALLED: &str = "To install Oddboard, tap Share, then Add to Home Screen. The installed app \
    has its own storage, so export any games that you want there. Safari may clear a site that goes \
    unused for a week.";

/// None says what has been done, as the build draws them before any date or storage is known.
const FURTHER: [(&str, &str); 4] = [
    ("Puzzles", "#puzzles"),
    ("Daily puzzle", "#daily=puzzle"),
    ("Daily lair", "#daily=lair"),
    ("Progress", "#progress"),
];

/// What this browser keeps the app from doing.
fn caveats() -> Vec<String> {
    let caveats = [
        with_library(|library| library.is_blocked()).then(|| Fault::Blocked.to_string()),
        (!window().is_secure_context()).then(|| INSECURE.into()),
        glue::is_uninstalled_on_apple().then(|| UNINSTALLED.into()),
    ];
    caveats.into_iter().flatten().collect()
}

#[component]
pub fn Home() -> Html {
    let welcome = with_library(|library| Welcome::of(library));
    html! { <HomeView {welcome} caveats={caveats()} /> }
}

#[derive(Default, Properties, PartialEq)]
pub struct ViewProps {
    welcome: Welcome,
    caveats: Vec<String>,
}

/// It asks the browser nothing, so that the build can draw it too.
#[component]
pub fn HomeView(ViewProps { welcome, caveats }: &ViewProps) -> Html {
    let shows_settings = use_state(|| false);
    let open_settings = use_callback(shows_settings.setter(), |_, shows| shows.set(true));
    let close_settings = use_callback(shows_settings.setter(), |(), shows| shows.set(false));
    html! {
        <main class="page home">
            <header class="page-head">
                <div class="brand">
                    <h1>{ "Oddboard" }</h1>
                    <p>{ "Three house-rule chess games." }</p>
                </div>
                <LinkButton label="Library" icon={Icon::Books} href="#library" />
                <Button id="settings" label="Settings" icon={Icon::Settings} style={Style::Bare} onclick={open_settings} />
            </header>
            if welcome.has_damaged_save {
                <p class="warning">{ "A saved game cannot be read. It is kept as it is, in the library." }</p>
            }
            for (label, address) in welcome.apart.iter().chain(&welcome.resume) {
                <LinkButton label={label.clone()} icon={Icon::Play} class="resume" href={address.to_string()} />
            }
            <div class="tiles">{ for GameKind::ALL.map(|kind| tile(kind, welcome)) }</div>
            <nav class="further">
                for (label, href) in FURTHER { <a {href}>{ label }</a> }
            </nav>
            for caveat in caveats {
                <p class="tip">{ caveat }</p>
            }
            if *shows_settings {
                <Modal title="Settings" on_close={close_settings}><SettingsForm /></Modal>
            }
        </main>
    }
}

fn tile(kind: GameKind, welcome: &Welcome) -> Html {
    let (about, id) = (kind.about(), kind.id());
    html! {
        <article class="tile" data-game={id}>
            <a href={format!("#setup={id}")} class="tile-face">
                { cover(kind) }
                <div class="pitch">
                    <h2>{ about.name }</h2>
                    <p>{ about.tagline }</p>
                </div>
            </a>
            <div class="buttons">
                <LinkButton label="Play" icon={Icon::Play} style={Style::Primary} href={format!("#setup={id}")} />
                <LinkButton label="Learn" href={welcome.lesson_address(kind).to_string()} />
                <LinkButton label="Rules" href={format!("#rules={id}")} />
            </div>
        </article>
    }
}

/// A game's picture, cropped to its box.
pub fn cover(kind: GameKind) -> Html {
    html! {
        <div class="cover">
            <svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                <use href={format!("#tile-{}", kind.id())} />
            </svg>
        </div>
    }
}
