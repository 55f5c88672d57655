//! One page: it runs each effect, and feeds the results back.

use std::cell::RefCell;
use std::rc::Rc;

use oddboard::catalog::{self, Action};
use oddboard::model::Millis;
use oddboard::model::library::{Library, Receipt};
use oddboard::model::play::{Device, Effect, Input, Opening, Play, Request, Thought};
use oddboard::model::puzzles::Attempt;
use oddboard::model::route::Route;
use oddboard::model::settings::Change;
use oddboard::model::tabletop::attended;
use oddboard::referee::Rng;
use oddboard::store::Address;

use super::Browser;
use super::apart::Apart;
use crate::memory_storage::MemoryStorage;

pub(super) const HOME_URL: &str = "https://example.org/";

pub struct Tab {
    pub browser: Browser,
    pub library: Library<MemoryStorage>,
    /// What the address bar shows.
    pub address: String,
    pub timer: Option<Millis>,
    /// The questions that the computer has yet to answer, oldest first.
    pub thoughts: Vec<(Request, Thought)>,
    /// Every effect so far, until a test clears it.
    pub effects: Vec<Effect>,
    /// How often the table has been handed another tab's save.
    pub catch_ups: usize,
    /// The same for another tab's clock.
    pub clocks_heard: usize,
    /// What an address of a game apart has opened.
    pub(super) apart: Option<Apart>,
    latest_request: Option<Request>,
    /// `None` on any page but the table.
    play: Option<Play>,
    attempt: Option<Rc<RefCell<Attempt>>>,
}

impl Tab {
    /// In a browser of its own.
    pub fn open(address: &str) -> Self {
        Browser::default().open(address)
    }

    /// Resumes a saved game, in a browser of its own. See [`Browser::store`].
    pub fn resume(record: &str, keys: &str) -> Self {
        let browser = Browser::default();
        browser.open(&browser.store(record, keys))
    }

    pub(super) fn new(browser: Browser, address: &str) -> Self {
        let mut tab = Self {
            library: browser.library(),
            address: String::new(),
            timer: None,
            thoughts: Vec::new(),
            effects: Vec::new(),
            catch_ups: 0,
            clocks_heard: 0,
            apart: None,
            latest_request: None,
            play: None,
            attempt: None,
            browser,
        };
        tab.visit(address);
        tab
    }

    /// Another tab at the same address.
    pub fn duplicate(&self) -> Self {
        self.browser.open(&self.address)
    }

    /// Follows a link within the app, which keeps whatever is only in memory.
    pub fn visit(&mut self, address: &str) {
        self.leave_table();
        self.address = address.into();
        let mut rng = Rng::new(self.browser.seed());
        let address = Address::received(address);
        let route = Route::of(&address, &mut self.library, &mut rng);
        let opening = match route.unwrap_or_else(|problem| panic!("{problem}")) {
            Route::Table(opening) => Some(attended(*opening)),
            Route::Puzzle => {
                let (attempt, opening) = Attempt::open(&address, &self.library).unwrap();
                self.attempt = Some(attempt);
                Some(opening)
            }
            Route::Apart => self.arrive_apart(&address),
            _ => None,
        };
        if let Some(opening) = opening {
            self.open_table(opening, rng.next_u64());
        }
    }

    pub(super) fn open_table(&mut self, opening: Opening, seed: u64) {
        let device = Device { home_url: HOME_URL.into(), is_touch: true, can_go_full_screen: true };
        let (settings, now) = (self.library.settings(), self.browser.now());
        let (play, effects) = Play::open(opening, settings, device, seed, now);
        self.play = Some(play);
        self.run(effects);
        self.hear_clock();
    }

    pub fn reload(&mut self) {
        self.leave_table();
        self.library = self.browser.library();
        self.visit(&self.address.clone());
    }

    fn leave_table(&mut self) {
        if self.play.is_some() {
            self.hide();
        }
        (self.play, self.attempt, self.apart) = (None, None, None);
        self.timer = None;
        self.thoughts.clear();
    }

    pub fn play(&self) -> &Play {
        self.play.as_ref().expect("the table is open")
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        let input = input.into();
        if matches!(input, Input::Command(_)) {
            self.hear_clock();
        }
        let play = self.play.as_mut().expect("the table is open");
        let effects = play.update(input, self.browser.now());
        self.run(effects);
        if let Some(attempt) = &self.attempt {
            attempt.borrow_mut().note(&mut self.library);
        }
        self.follow_correspondence();
    }

    /// The worker answers a puzzle's question. Says whether there was one.
    pub fn search(&mut self) -> bool {
        let attempt = self.attempt.clone().expect("a puzzle is open");
        let Some(question) = attempt.borrow().question() else { return false };
        attempt.borrow_mut().take_answer(&question, question.answer());
        self.send(Input::Guided);
        true
    }

    fn run(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            self.effects.push(effect.clone());
            match effect {
                Effect::Save(save) => {
                    let receipt = self.library.save(save, self.browser.date());
                    self.catch_ups += usize::from(matches!(receipt, Receipt::Overtaken(_)));
                    self.send(Input::Saved(receipt));
                }
                Effect::NoteClock(clock) => {
                    let id = self.play().saved_id().unwrap().to_string();
                    self.library.note_clock(&id, clock, self.browser.now(), self.browser.date());
                }
                Effect::WakeAt(time) => self.timer = time,
                Effect::Think(request, thought) => {
                    self.latest_request = Some(request);
                    self.thoughts.push((request, thought));
                }
                Effect::ChangeSetting(change) => self.library.change_settings(change),
                Effect::Note(deed) => deed.note(&mut self.library),
                Effect::SetAddress(address) => self.address = address.to_string(),
                _ => {}
            }
        }
    }

    /// Lets time pass, and fires the timer whenever it is due.
    pub fn wait(&mut self, time: Millis) {
        let end = self.browser.now() + time;
        while let Some(due) = self.timer.filter(|&due| due <= end) {
            self.browser.stall(due.saturating_sub(self.browser.now()));
            self.fire_timer();
        }
        self.browser.stall(end - self.browser.now());
    }

    /// Whether or not it is due.
    pub fn fire_timer(&mut self) {
        if self.timer.take().is_some() {
            self.send(Input::Wake);
        }
    }

    pub fn hide(&mut self) {
        self.send(Input::Hidden);
    }

    pub fn show(&mut self) {
        self.send(Input::Shown);
        self.hear_storage();
    }

    /// A storage event arrives.
    pub fn hear_storage(&mut self) {
        let id = self.play.as_ref().and_then(Play::saved_id);
        if let Some(newer) = id.and_then(|id| self.library.catch_up(id)) {
            self.catch_ups += 1;
            self.send(Input::SavedElsewhere(Box::new(newer)));
        }
        self.hear_clock();
    }

    fn hear_clock(&mut self) {
        let id = self.play.as_ref().and_then(Play::saved_id);
        if let Some(clock) = id.and_then(|id| self.library.clock_elsewhere(id, self.browser.date()))
        {
            self.clocks_heard += 1;
            self.send(Input::ClockElsewhere(clock));
        }
    }

    /// As the Settings dialog does.
    pub fn change_setting(&mut self, change: Change) {
        self.library.change_settings(change);
        self.send(Input::Settings(self.library.settings()));
    }

    /// Whether the latest question is unanswered. A browser may drop the earlier ones.
    pub fn is_thinking(&self) -> bool {
        self.thoughts.last().is_some_and(|(request, _)| Some(*request) == self.latest_request)
    }

    /// The computer answers its oldest question with this token.
    pub fn answer(&mut self, token: &str) {
        let action = catalog::interpret(self.game(), token).unwrap();
        self.answer_with(Some(action));
    }

    pub fn answer_with(&mut self, action: Option<Action>) {
        let (request, _) = self.thoughts.remove(0);
        self.send(Input::Answer(request, action));
    }
}
