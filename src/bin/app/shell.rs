//! The root component: it follows the address and applies the settings.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::host::{Host, Request};
use crate::pages::{self, Home, Library, Setup};
use crate::route::{Route, current_address};
use crate::settings::{self, Settings};
use crate::table::Table;
use crate::ui::Same;
use crate::{crash, platform, storage};

pub struct Shell {
    route: Route,
    /// Counts addresses opened, so that each starts its page afresh.
    visit: u32,
    settings: Settings,
    is_embed: bool,
    _navigation: EventListener,
    /// Tells an embedding page why there is no game.
    _apology: Option<Host>,
}

pub enum Message {
    Navigated,
    SettingsChanged,
}

fn load_settings(context: &Context<Shell>) -> Settings {
    Settings::load(context.link().callback(|()| Message::SettingsChanged))
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (address, settings) = (current_address(), load_settings(context));
        let is_embed = address.is_on("embed");
        if is_embed {
            storage::keep_out();
            settings.turn(settings::SOUND, false);
            settings.set("seating", "beside");
            settings.set("theme", address.get("theme").unwrap_or("auto"));
        }
        let link = context.link().clone();
        let navigated = move |_: &Event| link.send_message(Message::Navigated);
        let route = Route::of(&address);
        let apology = match &route {
            Route::Problem(cause) if is_embed => {
                let cause = cause.clone();
                Host::connect(Callback::from(move |request: Request| {
                    request.reply(Err(cause.clone()))
                }))
            }
            _ => None,
        };
        Self {
            route,
            _apology: apology,
            visit: 0,
            settings: load_settings(context),
            is_embed,
            _navigation: EventListener::new(&platform::window(), "hashchange", navigated),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.settings = load_settings(context);
        if matches!(message, Message::Navigated) {
            let address = current_address();
            // Whether storage may be touched is decided once, when the page loads.
            if address.is_on("embed") != self.is_embed {
                platform::window().location().reload().ok();
                return false;
            }
            crash::remember(String::new(), String::new());
            (self.route, self.visit) = (Route::of(&address), self.visit + 1);
            platform::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (key, settings) = (self.visit, self.settings.clone());
        match &self.route {
            Route::Home => html! { <Home {key} {settings} /> },
            Route::Library => html! { <Library {key} /> },
            Route::Setup(presenter) => html! { <Setup {key} presenter={*presenter} {settings} /> },
            Route::Rules(presenter) => pages::rules_page(*presenter),
            Route::Table(opening) => {
                html! { <Table {key} opening={Same(opening.clone())} {settings} /> }
            }
            Route::Problem(cause) => pages::problem(cause, self.is_embed),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        let document = platform::document();
        let name = self.route.presenter().map(|presenter| presenter.about().name);
        document.set_title(&name.map_or("Oddboard".into(), |name| format!("{name} · Oddboard")));
        let Some(root) = document.document_element() else { return };
        root.set_attribute("data-theme", self.settings.theme()).ok();
        root.toggle_attribute_with_force("data-still", self.settings.is_on(settings::STILLNESS))
            .ok();
        root.toggle_attribute_with_force("data-embed", self.is_embed).ok();
    }
}
