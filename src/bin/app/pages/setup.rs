//! Who plays, and with which options.

use oddboard::referee::{Seat, Tags};
use oddboard::store::{Lineup, TimeControl};
use yew::prelude::*;

use super::{page, rules};
use crate::platform;
use crate::presenter::Presenter;
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::{self, Button, group, text};

const PLAYERS: [(&str, &str); 4] =
    [("human", "Person"), ("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")];
const CLOCKS: [(&str, &str); 7] = [
    ("", "None"),
    ("1+0", "1 minute"),
    ("3+2", "3 minutes, and 2 seconds a turn"),
    ("5+3", "5 minutes, and 3 seconds a turn"),
    ("10+0", "10 minutes"),
    ("15+10", "15 minutes, and 10 seconds a turn"),
    ("30+20", "30 minutes, and 20 seconds a turn"),
];

#[derive(Properties)]
pub struct Props {
    pub presenter: &'static dyn Presenter,
    pub settings: Settings,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.presenter == other.presenter && self.settings == other.settings
    }
}

#[derive(Clone)]
pub enum Message {
    SetTags(Vec<(&'static str, String)>),
    Start,
}

/// The options start from their defaults on every visit. Names, players and the clock are settings.
pub struct Setup {
    options: Tags,
    fault: String,
}

fn name_key(seat: Seat) -> &'static str {
    ["white-name", "black-name", "hell-name"][seat as usize]
}

fn lineup(settings: &Settings) -> Lineup {
    let mut lineup = Lineup::default();
    for seat in Seat::ALL {
        settings.get(seat.id()).and_then(|player| lineup.set_by_id(seat, player));
    }
    lineup
}

impl Setup {
    fn session(&self, Props { presenter, settings }: &Props) -> Result<Session, String> {
        let mut tags = Tags::default();
        tags.set("Game", presenter.about().id);
        self.options.iter().for_each(|(name, value)| tags.set(name, value));
        let lineup = lineup(settings);
        let mut session =
            Session::start(tags, lineup, settings.get("clock").and_then(TimeControl::read))?;
        for seat in session.people() {
            if let Some(name) =
                settings.get(name_key(seat)).map(str::trim).filter(|name| !name.is_empty())
            {
                session.game.set_tag(seat.name(), name).map_err(|error| error.to_string())?;
            }
        }
        Ok(session)
    }
}

impl Component for Setup {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { options: Tags::default(), fault: String::new() }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::SetTags(changes) => {
                for (name, value) in changes {
                    match value.as_str() {
                        "" => self.options.remove(name),
                        value => self.options.set(name, value),
                    }
                }
            }
            Message::Start => match self.session(context.props()) {
                Ok(mut session) => {
                    // A save that fails is kept in memory, and the table says so.
                    session.store().ok();
                    platform::ask_for_lasting_storage();
                    platform::go_to(&session.address());
                }
                Err(cause) => self.fault = ui::sentence(&cause),
            },
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props @ Props { presenter, settings }, send) =
            (context.props(), context.link().callback(|message| message));
        let seats = self.session(props).map_or(&[][..], |session| session.game.seats());
        let lineup = lineup(settings);
        let player = |&seat: &Seat| {
            ui::choice(seat.name(), &PLAYERS, lineup.id(seat), settings.setter(seat.id()))
        };
        let name = |&seat: &Seat| {
            let key = name_key(seat);
            ui::text_field(
                &format!("{}'s name", seat.name()),
                settings.get(key).unwrap_or_default(),
                settings.setter(key),
            )
        };
        let mut extras: Vec<_> =
            seats.iter().filter(|&&seat| lineup.computer(seat).is_none()).map(name).collect();
        extras.push(ui::select(
            "Clock",
            &CLOCKS,
            settings.get("clock").unwrap_or_default(),
            settings.setter("clock"),
        ));
        extras.push(settings.seating_choice());
        let clock = settings
            .get("clock")
            .and_then(TimeControl::read)
            .map(|it| format!(" (clock {it})"))
            .unwrap_or_default();
        let form = vec![
            group("div", "form", seats.iter().map(player).collect()),
            text(
                "p",
                "aside",
                "Easy, Medium and Hard are the computer. It sees only what a person in its seat would.",
            ),
            group("div", "form", presenter.options(&self.options, &send.reform(Message::SetTags))),
            ui::folded(&format!("Names, clock and seating{clock}"), extras),
            text("p", "warning", &self.fault),
            group(
                "div",
                "start",
                vec![Button::new("Start", "play").primary().sends(&send, Message::Start)],
            ),
        ];
        let about = presenter.about();
        let links = vec![
            Button::new("Learn by playing", "").opens(&format!("#learn={}", about.id)),
            Button::new("All the rules", "").opens(&format!("#rules={}", about.id)),
        ];
        let brief = vec![
            text("h2", "", "In brief"),
            rules::summary(*presenter),
            group("div", "buttons", links),
        ];
        let columns =
            vec![group("div", "form sheet", form), group("section", "prose sheet", brief)];
        page(about.name, Some(*presenter), vec![group("div", "columns", columns)])
    }
}
