//! The table: one game on the screen, with everything around its board.

mod acting;
mod asking;
mod coach;
mod hosting;
mod keeping;
mod news;
mod numbering;
mod opening;
mod pacing;
mod peeking;
mod showing;
mod view;

use std::any::Any;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use oddboard::chess::{Color, Square};
pub use opening::{Opening, Viewpoint};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::coach::Coach;
use self::news::News;
use self::numbering::Numbering;
use self::peeking::{Overlay, Peek};
use crate::board::Gesture;
use crate::host::{Host, Request};
use crate::platform;
use crate::presenter::{Hindsight, Intent, Question};
use crate::session::Session;
use crate::settings::Settings;
use crate::storage::Fault;
use crate::ui::Same;

/// The setting that names the game whose board is flipped.
const FLIPPED_KEY: &str = "flipped";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub opening: Same<Opening>,
    pub settings: Settings,
}

#[derive(Clone)]
pub enum Dialog {
    Question(Rc<Question>),
    Menu,
    Rules,
    Settings,
    Comment,
    /// With the words that stand in for the warning about secrets, if there are any.
    Share(Rc<Session>, Option<&'static str>),
}

#[derive(Clone)]
pub enum Message {
    Intent(Intent),
    Gesture(Gesture),
    Typed(String),
    Peek(Color, Peek),
    Open(Option<Dialog>),
    AskTakeback,
    AskDraw,
    AskResign,
    AskHint,
    Share,
    Flip,
    TogglePause,
    /// Looks at the game after this many actions, or with `None` returns to the present.
    Review(Option<usize>),
    Look(Viewpoint),
    ToggleSpoilers,
    Comment(String),
    Branch,
    BreakOut,
    Key(KeyboardEvent),
    /// The wait before chance, the computer or a lesson acts is over.
    Due,
    /// The computer's choice, with the number of the question.
    Answer(u32, Option<String>),
    TimeIsUp,
    VisibilityChanged,
    StorageChanged,
    Host(Request),
}

/// What belongs to one turn's deliberation, and is dropped whenever the game changes.
#[derive(Default)]
struct Pending {
    selected: Option<Square>,
    draft: Option<Rc<dyn Any>>,
    overlay: Overlay,
    /// The words shown while a gamble is awaited.
    suspense: Option<String>,
    hint: Option<String>,
    timer: Option<Timeout>,
}

pub struct Table {
    session: Session,
    settings: Settings,
    send: Callback<Message>,
    intend: Callback<Intent>,
    on_gesture: Callback<Gesture>,
    pending: Pending,
    dialog: Option<Dialog>,
    news: News,
    numbering: Numbering,
    /// Numbers the questions to the computer, so that a stale answer is dropped.
    question: u32,
    /// The game that the address bar names.
    addressed_id: String,
    is_flipped: bool,
    is_paused: bool,
    flag: Option<Timeout>,
    fault: Option<Fault>,
    review: Option<usize>,
    viewpoint: Viewpoint,
    has_spoilers: bool,
    hindsight: Hindsight,
    coach: Option<Coach>,
    is_embed: bool,
    host: Option<Host>,
    _listeners: [EventListener; 3],
}

impl Component for Table {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { opening: Same(opening), settings }, link) = (context.props(), context.link());
        let send = link.callback(|message| message);
        let listen = |target: &web_sys::EventTarget, name, read: fn(&Event) -> Message| {
            let send = send.clone();
            EventListener::new(target, name, move |event| send.emit(read(event)))
        };
        let mut table = Self {
            session: opening.session.clone(),
            settings: settings.clone(),
            intend: send.reform(Message::Intent),
            on_gesture: send.reform(Message::Gesture),
            pending: Pending::default(),
            dialog: None,
            news: News::default(),
            numbering: Numbering::default(),
            question: 0,
            is_flipped: settings.get(FLIPPED_KEY) == Some(&opening.session.save.id),
            addressed_id: if opening.is_new {
                String::new()
            } else {
                opening.session.save.id.clone()
            },
            is_paused: true,
            flag: None,
            fault: None,
            review: opening.replay,
            viewpoint: opening.viewpoint,
            has_spoilers: opening.has_spoilers,
            hindsight: Hindsight::default(),
            coach: opening.coach,
            is_embed: opening.is_embed,
            host: opening.is_embed.then(|| Host::connect(send.reform(Message::Host))).flatten(),
            _listeners: [
                listen(&platform::document(), "visibilitychange", |_| Message::VisibilityChanged),
                listen(&platform::window(), "storage", |_| Message::StorageChanged),
                listen(&platform::window(), "keydown", |key| {
                    Message::Key(key.clone().unchecked_into())
                }),
            ],
            send,
        };
        if opening.is_new || table.session.is_only_in_memory() {
            table.store();
        }
        table.settle(0);
        table
    }

    fn changed(&mut self, context: &Context<Self>, _old: &Props) -> bool {
        self.settings = context.props().settings.clone();
        self.keep_awake();
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent) => self.obey(intent),
            Message::Gesture(gesture) => self.gesture(gesture),
            Message::Typed(text) => self.typed(&text),
            Message::Peek(color, peek) => self.peek(color, peek),
            Message::Open(dialog) => self.open(dialog),
            Message::AskTakeback => self.ask_takeback(),
            Message::AskDraw => self.ask_draw(),
            Message::AskResign => self.ask_resign(),
            Message::AskHint => self.ask_hint(),
            Message::Flip => self.flip(!self.is_flipped),
            Message::Share => self.open(Some(Dialog::Share(self.session.clone().into(), None))),
            Message::TogglePause => self.pause(!self.is_paused),
            Message::Review(ply) => self.review(ply),
            Message::Look(viewpoint) => self.viewpoint = viewpoint,
            Message::ToggleSpoilers => self.has_spoilers = !self.has_spoilers,
            Message::Comment(text) => self.comment(&text),
            Message::Branch => self.replace(self.session.branch(self.ply())),
            Message::BreakOut => self.break_out(),
            Message::Key(event) => return self.key(&event),
            Message::Due => self.act_for_others(),
            Message::Answer(question, token) => self.answer(question, token),
            Message::TimeIsUp => _ = self.call_time(),
            Message::VisibilityChanged => self.visibility_changed(),
            Message::StorageChanged => _ = self.catch_up(),
            Message::Host(request) => self.serve(request),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.layout()
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        platform::tidy_table();
    }

    fn destroy(&mut self, _: &Context<Self>) {
        // The address is another page's by now, so this must not change it.
        if self.stop_clock() {
            self.session.store().ok();
        }
        platform::keep_awake(false);
    }
}
