//! Messages to and from the page that embeds the app. static/embed.d.ts describes them.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Object, Reflect};
use oddboard::referee::{Fact, Referee, Viewer};
use serde::{Serialize, Serializer};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Window};
use yew::Callback;

use crate::platform;

const PROTOCOL: (&str, u8) = ("oddboard", 1);

#[derive(Serialize)]
pub struct GameResult {
    winner: Option<&'static str>,
    reason: &'static str,
}

impl GameResult {
    pub fn of(game: &Referee) -> Option<Self> {
        game.result()
            .map(|it| Self { winner: it.winner.map(|winner| winner.id()), reason: it.ending.id() })
    }
}

#[derive(Serialize)]
pub struct TableView {
    game: &'static str,
    actor: Option<&'static str>,
    board: String,
    check: Option<bool>,
    candidates: Vec<String>,
    #[serde(serialize_with = "as_object")]
    facts: Vec<Fact>,
    history: Vec<Option<String>>,
    result: Option<GameResult>,
    record: Option<String>,
}

fn as_object<S: Serializer>(facts: &[Fact], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(facts.iter().map(|(name, value)| (name, value)))
}

impl TableView {
    pub fn of(game: &Referee) -> Self {
        let now = game.plies();
        Self {
            game: game.variant().id,
            actor: game.actor().map(|actor| actor.id()),
            board: game.placement(now),
            check: game.announced_check(now),
            candidates: oddboard::catalog::candidates(game)
                .iter()
                .map(ToString::to_string)
                .collect(),
            facts: game.facts(now, Viewer::Table),
            history: (0..now).map(|index| game.step(index, Viewer::Table)?.token).collect(),
            result: GameResult::of(game),
            record: game.result().map(|_| game.export()),
        }
    }
}

#[derive(Serialize)]
pub struct TableEvent {
    pub ply: u32,
    pub actor: &'static str,
    pub action: Option<String>,
    pub text: String,
}

#[derive(Clone)]
pub enum Command {
    Load(String),
    Play(String),
    View,
}

#[derive(Clone)]
pub struct Request {
    /// The error says why the message is no command.
    pub command: Result<Command, String>,
    id: Option<f64>,
    origin: String,
}

impl Request {
    pub fn reply(&self, answer: Result<TableView, String>) {
        let Some(id) = self.id else { return };
        let answer =
            answer.map_or_else(|cause| ("error", cause.into()), |view| ("view", to_js(&view)));
        post(&self.origin, "reply", &[("id", id.into()), answer]);
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

fn parent() -> Option<Window> {
    let window = platform::window();
    window.parent().ok()?.filter(|parent| *parent != window)
}

fn post(origin: &str, kind: &str, fields: &[(&str, JsValue)]) {
    let message = Object::new();
    for (key, value) in
        [(PROTOCOL.0, PROTOCOL.1.into()), ("type", kind.into())].iter().chain(fields)
    {
        Reflect::set(&message, &(*key).into(), value).ok();
    }
    // A sandboxed or local page has no origin to name.
    let origin = if origin.starts_with("http") { origin } else { "*" };
    parent().map(|parent| parent.post_message(&message, origin));
}

pub struct Host {
    /// The origin that asked to hear events.
    listener: Rc<RefCell<Option<String>>>,
    _messages: EventListener,
}

impl Host {
    /// `None` unless the app is in a frame.
    pub fn connect(on_request: Callback<Request>) -> Option<Self> {
        let (parent, listener) = (JsValue::from(parent()?), Rc::<RefCell<_>>::default());
        let heard = listener.clone();
        let receive = move |event: &web_sys::Event| {
            let event: &MessageEvent = event.unchecked_ref();
            let field = |name: &str| Reflect::get(&event.data(), &name.into()).unwrap_or_default();
            if event.source().map(JsValue::from).as_ref() != Some(&parent)
                || field(PROTOCOL.0) != PROTOCOL.1
            {
                return;
            }
            let text = |name| field(name).as_string().ok_or(format!("\"{name}\" must be a string"));
            let command = text("type").and_then(|kind| match kind.as_str() {
                "load" => text("record").map(Command::Load),
                "play" => text("action").map(Command::Play),
                "view" => Ok(Command::View),
                "listen" => {
                    heard.replace(Some(event.origin()));
                    Ok(Command::View)
                }
                _ => Err("the types are load, play, view and listen".into()),
            });
            on_request.emit(Request { command, id: field("id").as_f64(), origin: event.origin() });
        };
        let messages = EventListener::new(&platform::window(), "message", receive);
        post("*", "ready", &[("detail", JsValue::NULL)]);
        Some(Self { listener, _messages: messages })
    }

    pub fn tell(&self, kind: &str, detail: &impl Serialize) {
        if let Some(origin) = &*self.listener.borrow() {
            post(origin, kind, &[("detail", to_js(detail))]);
        }
    }
}
