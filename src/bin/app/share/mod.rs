//! The Share dialog: a link, a snippet for a blog, or a picture.

mod code;
mod snippet;

use oddboard::chess::Color;
use oddboard::referee::Viewer;
use yew::prelude::*;

use self::snippet::{Embed, Kind};
use crate::board::{self, Scene};
use crate::platform;
use crate::presenter::Moment;
use crate::session::Session;
use crate::ui::{self, Button, Same, group, text};

const TABS: [(&str, &str); 3] = [("link", "Link"), ("embed", "Embed"), ("picture", "Picture")];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Same<Session>,
    pub ply: usize,
    pub bottom: Color,
    /// What the link holds, where the game has its own words for that.
    pub note: Option<&'static str>,
}

#[derive(Clone)]
pub enum Message {
    Tab(String),
    Embed(Embed),
    AcceptSecrets,
    Copy(String),
    Export,
    SaveSvg,
    SavePng,
    Report(String),
}

pub struct Share {
    tab: String,
    embed: Embed,
    /// Until then, nothing that holds a secret is put in the page.
    accepts_secrets: bool,
    report: String,
    send: Callback<Message>,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { session: Same(session), ply, .. } = context.props();
        let (kind, ply) = match session.game.result() {
            None => (Kind::New, *ply),
            Some(_) if *ply == session.game.plies() => (Kind::Replay, 0),
            Some(_) => (Kind::Replay, *ply),
        };
        Self {
            tab: TABS[0].0.into(),
            embed: Embed { kind, ply, has_spoilers: false, is_element: false },
            accepts_secrets: context.props().note.is_some(),
            report: String::new(),
            send: context.link().callback(|message| message),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let (name, report) = (props.session.0.file_name(), self.send.reform(Message::Report));
        self.report.clear();
        match message {
            Message::Tab(tab) => self.tab = tab,
            Message::Embed(embed) => self.embed = embed,
            Message::AcceptSecrets => self.accepts_secrets = true,
            Message::Copy(text) => platform::copy(&text, report),
            Message::Export => props.session.0.download(),
            Message::SaveSvg => {
                platform::download(&(name + ".svg"), "image/svg+xml", &props.poster())
            }
            Message::SavePng => platform::download_png(&(name + ".png"), &props.poster(), report),
            Message::Report(words) => self.report = words,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let body = match self.tab.as_str() {
            "link" => self.link_tab(props),
            "embed" => self.embed_tab(props),
            _ => self.picture_tab(props),
        };
        let tabs = ui::choice("Share as", &TABS, &self.tab, self.send.reform(Message::Tab));
        group("div", "form", vec![tabs, group("div", "form", body), ui::status(&self.report)])
    }
}

impl Props {
    /// The position as the table sees it.
    fn scene(&self) -> Scene {
        let Session { game, presenter, .. } = &*self.session.0;
        let mut scene = presenter.scene(&Moment::still(game, self.ply, Default::default()));
        scene.mark_latest(game, self.ply);
        scene
    }

    /// A link that gives nothing away: to the game if it has no secrets, otherwise to a new one.
    fn public_url(&self) -> String {
        let session = &self.session.0;
        let address = match session.holds_secrets() {
            true => format!("#setup={}", session.game.variant().id),
            false => session.link().to_string(),
        };
        platform::home_url() + &address
    }

    fn poster(&self) -> String {
        let about = self.session.0.presenter.about();
        let caption = format!("{}: {}", about.name, self.session.0.title());
        board::poster(&self.scene(), self.bottom, about.squares, &caption, &self.public_url())
    }

    fn public_moves(&self) -> String {
        let steps =
            (0..self.ply).filter_map(|index| self.session.0.game.step(index, Viewer::Table));
        steps
            .map(|step| step.label)
            .filter(|label| !label.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl Share {
    fn copy_button(&self, label: &str, text: &str) -> Html {
        Button::new(label, "copy").primary().sends(&self.send, Message::Copy(text.into()))
    }

    /// The warning that stands in for anything that holds secrets, until it is accepted.
    fn gate(&self, holds_secrets: bool) -> Option<Vec<Html>> {
        let words = "This game is still running, and its record holds every secret: whoever has it can \
            learn them. To share it without them, choose Picture.";
        let accept = Button::new("Share it with its secrets", "eye")
            .danger()
            .sends(&self.send, Message::AcceptSecrets);
        (holds_secrets && !self.accepts_secrets)
            .then(|| vec![text("p", "warning", words), group("div", "buttons", vec![accept])])
    }

    fn link_tab(&self, Props { session: Same(session), note, .. }: &Props) -> Vec<Html> {
        if let Some(gate) = self.gate(session.holds_secrets()) {
            return gate;
        }
        let url = format!("{}{}", platform::home_url(), session.link());
        let secrets = match (session.holds_secrets(), session.game.result()) {
            (true, _) => {
                "This link holds the game's secrets, though they cannot be read at a glance."
            }
            (_, Some(_)) => {
                "This link holds the whole game. It is over, so nothing in it is secret."
            }
            _ => "This link holds no secrets.",
        };
        let export = Button::new("Save the record", "save").sends(&self.send, Message::Export);
        vec![
            text("p", "", note.unwrap_or(secrets)),
            local_warning(),
            code::qr_code(&url),
            ui::text_box("Link", &url, None),
            group("div", "buttons", vec![self.copy_button("Copy the link", &url), export]),
        ]
    }

    fn embed_tab(&self, props: &Props) -> Vec<Html> {
        let (session, embed) = (&props.session.0, self.embed);
        let mut parts = embed.form(&session.game, &self.send.reform(Message::Embed));
        parts.extend(self.gate(embed.holds_secrets(session)).unwrap_or_else(|| {
            let (address, snippet) = (embed.address(session), embed.snippet(session));
            let url = format!("{}{}", platform::home_url(), address.with("embed", "1"));
            vec![
                local_warning(),
                ui::text_box("Snippet", &snippet, None),
                group("div", "buttons", vec![self.copy_button("Copy the snippet", &snippet)]),
                html! { <iframe key={url.clone()} class="preview" title="Preview" src={url.clone()} /> },
            ]
        }));
        parts
    }

    fn picture_tab(&self, props: &Props) -> Vec<Html> {
        let squares = props.session.0.presenter.about().squares;
        let words = format!("{}\n{}", props.public_moves(), props.public_url());
        let buttons = vec![
            Button::new("Save PNG", "save").sends(&self.send, Message::SavePng),
            Button::new("Save SVG", "save").sends(&self.send, Message::SaveSvg),
            self.copy_button("Copy the text", &words),
        ];
        vec![
            text("p", "", "The picture and the moves show only what everyone at the table knows."),
            board::picture(&props.scene(), props.bottom, squares, "The position"),
            ui::text_box("Public moves and link", &words, None),
            group("div", "buttons", buttons),
        ]
    }
}

fn local_warning() -> Html {
    let host = platform::window().location().hostname().unwrap_or_default();
    let words = "This copy of Oddboard has a local address, which readers elsewhere cannot open. Publish it first.";
    text("p", "warning", if snippet::is_local(&host) { words } else { "" })
}
