//! Feeds a [`Play`] the browser's events, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use oddboard::model::Millis;
use oddboard::model::play::screen::{Layout, Screen};
use oddboard::model::play::{Command, Effect, Input, Key, Opening, Play};
use oddboard::model::scene::Gesture;
use oddboard::model::settings::{Change, Settings};
use oddboard::model::subject::Subject;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement, KeyboardEvent};
use yew::platform::spawn_local;
use yew::{Callback, Html, TargetCast};

use super::Annex;
use crate::board::Painter;
use crate::browser::host::{self, Host};
use crate::browser::{self, computer, crash, glue, with_library};

/// A browser fires a longer timer at once.
const LONGEST_TIMER: Millis = i32::MAX as Millis;

pub struct Runner {
    play: RefCell<Play>,
    screen: RefCell<Rc<Screen>>,
    painter: Painter,
    /// These do their work unless the table has gone by then.
    animate_later: Callback<()>,
    refresh_later: Callback<()>,
    /// Whether the board is ahead of the rest.
    is_screen_stale: Cell<bool>,
    timer: RefCell<Option<Timeout>>,
    host: Option<Host>,
    /// Delivers an input later, unless the table has gone by then.
    inputs: Callback<Input>,
    change_setting: Callback<Change>,
    redraw: Callback<()>,
    _listeners: [EventListener; 5],
}

/// A callback that does nothing once the table has gone.
fn while_alive<T: 'static>(runner: &Weak<Runner>, act: fn(&Runner, T)) -> Callback<T> {
    let runner = runner.clone();
    Callback::from(move |value| {
        if let Some(runner) = runner.upgrade() {
            act(&runner, value);
        }
    })
}

/// It hears an event before any control does.
fn listen(
    runner: &Weak<Runner>,
    target: &EventTarget,
    name: &'static str,
    hear: fn(&Runner, Event),
) -> EventListener {
    let (hear, first) = (while_alive(runner, hear), EventListenerOptions::run_in_capture_phase());
    EventListener::new_with_options(target, name, first, move |event| hear.emit(event.clone()))
}

impl Runner {
    pub fn start(
        opening: Opening,
        settings: Settings,
        change_setting: Callback<Change>,
        redraw: Callback<()>,
    ) -> Rc<Self> {
        let is_embed = opening.mode.is_embedded();
        let (play, effects) =
            Play::open(opening, settings, browser::device(), browser::random(), browser::now());
        let runner = Rc::new_cyclic(|this: &Weak<Self>| {
            let inputs = while_alive(this, Self::dispatch);
            let from_host = inputs.reform(|(caller, command)| Input::Host(caller, command));
            Self {
                painter: Painter::default(),
                screen: RefCell::new(Rc::new(play.screen())),
                animate_later: while_alive(this, |it, ()| it.animate()),
                refresh_later: while_alive(this, |it, ()| it.refresh()),
                is_screen_stale: Cell::default(),
                play: RefCell::new(play),
                timer: RefCell::default(),
                host: is_embed.then(|| Host::connect(from_host)).flatten(),
                inputs,
                change_setting,
                redraw,
                _listeners: [
                    listen(this, &document(), "visibilitychange", |it, _| it.note_visibility()),
                    listen(this, &window(), "storage", |it, _| it.catch_up()),
                    listen(this, &window(), "pointerdown", |it, _| it.skip()),
                    listen(this, &window(), "pointerup", |it, _| it.free_arrow_keys()),
                    listen(this, &window(), "keydown", |it, event| {
                        it.hear_key(event.unchecked_ref())
                    }),
                ],
            }
        });
        runner.carry_out(effects);
        runner.note_visibility();
        runner
    }

    pub fn inputs(&self) -> Callback<Input> {
        self.inputs.clone()
    }

    pub fn screen(&self) -> Rc<Screen> {
        self.screen.borrow().clone()
    }

    pub fn shared(&self) -> Option<Subject> {
        self.play.borrow().shared().cloned()
    }

    pub fn draw(&self, annex: Annex) -> Html {
        annex(&self.play.borrow())
    }

    pub fn painter(&self) -> Painter {
        self.painter.clone()
    }

    /// Stops the clock and saves it. The address is another page's by now, so no more is done.
    pub fn close(&self) {
        for effect in self.update(Input::Hidden) {
            if let Effect::Save(save) = effect {
                with_library(|library| library.save(save, browser::date()));
            }
        }
        glue::keep_awake(false);
    }

    fn update(&self, input: Input) -> Vec<Effect> {
        self.play.borrow_mut().update(input, browser::now())
    }

    fn dispatch(&self, input: Input) {
        // A frozen tab hears nothing, and must not play on from time that another has spent.
        if matches!(input, Input::Command(_)) {
            self.follow_clock();
        }
        if !matches!(input, Input::Command(Command::Gesture(_) | Command::Skip)) {
            self.carry_out(self.update(input));
            return self.refresh();
        }
        // A finger gets the board's marks at once, its men in the next frame, and the rest after that.
        if !self.is_screen_stale.replace(true) {
            let animate = self.animate_later.clone();
            browser::after_paint(move || animate.emit(()));
        }
        let is_tap = matches!(input, Input::Command(Command::Gesture(Gesture::Tap(_))));
        self.carry_out(self.update(input));
        self.painter.paint_marks(Rc::new(self.play.borrow().board()));
        // A man that is dropped must not be seen where he came from.
        if !is_tap {
            self.painter.paint_men();
        }
    }

    fn animate(&self) {
        self.painter.paint_men();
        let refresh = self.refresh_later.clone();
        browser::after_paint(move || refresh.emit(()));
    }

    fn refresh(&self) {
        self.is_screen_stale.set(false);
        let screen = self.play.borrow().screen();
        // Yew may put its own work off, and the board should not wait for that.
        self.painter.paint(screen.field.board.clone());
        self.painter.mark_pickable();
        if screen != **self.screen.borrow() {
            self.screen.replace(Rc::new(screen));
            self.redraw.emit(());
        }
    }

    fn skip(&self) {
        if self.screen.borrow().field.showing.is_some() {
            self.dispatch(Command::Skip.into());
        }
    }

    fn carry_out(&self, effects: Vec<Effect>) {
        for effect in effects {
            if let Some(result) = self.run(effect) {
                self.carry_out(self.update(result));
            }
        }
    }

    /// Returns the effect's result, if it has one at once.
    fn run(&self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Save(save) => {
                return Some(Input::Saved(with_library(|it| it.save(save, browser::date()))));
            }
            Effect::OpenTab(url) => return (!browser::open_tab(&url)).then_some(Input::TabRefused),
            Effect::WakeAt(time) => _ = self.timer.replace(time.map(|time| self.timer_for(time))),
            Effect::Think(request, thought) => {
                let (answer, inputs) = (computer::ask(thought), self.inputs());
                spawn_local(async move {
                    if let Ok(action) = answer.await {
                        inputs.emit(Input::Answer(request, action));
                    }
                });
            }
            Effect::NoteClock(clock) => {
                let id = self.saved_id()?;
                with_library(|it| it.note_clock(&id, clock, browser::now(), browser::date()));
            }
            Effect::Sound(sound) if self.is_screen_stale.get() => {
                browser::after_paint(move || glue::play_sound(&sound.to_string()));
            }
            Effect::Sound(sound) => glue::play_sound(&sound.to_string()),
            Effect::ChangeSetting(change) => self.change_setting.emit(change),
            Effect::Note(deed) => with_library(|library| deed.note(library)),
            Effect::SetAddress(address) => {
                browser::relabel(&address);
                glue::ask_for_lasting_storage(false);
            }
            Effect::GoTo(address) => browser::go_to(&address),
            Effect::NoteRecovery(recovery) => crash::remember_game(recovery),
            Effect::KeepAwake(is_wanted) => glue::keep_awake(is_wanted),
            Effect::ToggleFullScreen => glue::toggle_full_screen(),
            Effect::TellHost(event) => self.host.as_ref()?.tell(event),
            Effect::AnswerHost(caller, answer) => host::reply(&caller, answer),
        }
        None
    }

    fn timer_for(&self, time: Millis) -> Timeout {
        let (inputs, delay) = (self.inputs(), time.saturating_sub(browser::now()));
        Timeout::new(delay.min(LONGEST_TIMER) as u32, move || inputs.emit(Input::Wake))
    }

    fn note_visibility(&self) {
        if document().hidden() {
            self.dispatch(Input::Hidden);
        } else {
            self.dispatch(Input::Shown);
            self.catch_up();
        }
    }

    fn saved_id(&self) -> Option<String> {
        self.play.borrow().saved_id().map(String::from)
    }

    fn catch_up(&self) {
        if let Some(newer) = self.saved_id().and_then(|id| with_library(|it| it.catch_up(&id))) {
            self.dispatch(Input::SavedElsewhere(Box::new(newer)));
        }
        self.follow_clock();
    }

    fn follow_clock(&self) {
        let read = |id: String| with_library(|it| it.clock_elsewhere(&id, browser::date()));
        if let Some(clock) = self.saved_id().and_then(read) {
            self.dispatch(Input::ClockElsewhere(clock));
        }
    }

    /// After a move made by mouse in a replay, the arrow keys should step, not cross the board.
    fn free_arrow_keys(&self) {
        if self.screen.borrow().layout == Layout::Replay
            && let Ok(Some(square)) = document().query_selector("[data-square]:focus")
        {
            square.unchecked_into::<HtmlElement>().blur().ok();
        }
    }

    fn hear_key(&self, event: &KeyboardEvent) {
        let target = event.target_dyn_into::<Element>();
        let has_own_arrows =
            target.and_then(|it| it.closest("input, select, textarea, .board").ok()?).is_some();
        let key = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "Escape" => Key::Escape,
            "ArrowLeft" if !has_own_arrows => Key::Left,
            "ArrowRight" if !has_own_arrows => Key::Right,
            "ArrowUp" if !has_own_arrows => Key::Up,
            "ArrowDown" if !has_own_arrows => Key::Down,
            _ => return,
        };
        self.dispatch(Command::Key(key).into());
    }
}
