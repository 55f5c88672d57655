//! A tab's side of a game with a friend elsewhere.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oddboard::apart::Seed;
use oddboard::model::Millis;
use oddboard::model::apart::relay::Server;
use oddboard::model::apart::{
    Arrival, ArrivalProblem, Correspondence, Invitation, Post, Sheet, Site, Wish,
};
use oddboard::model::library::Library;
use oddboard::model::play::{Input, Opening};
use oddboard::referee::Rng;
use oddboard::store::Address;

use super::tab::HOME_URL;
use super::{Browser, Tab};
use crate::memory_storage::MemoryStorage;

#[derive(Clone)]
pub struct Page {
    browser: Browser,
    library: Rc<RefCell<Library<MemoryStorage>>>,
    has_news: Rc<Cell<bool>>,
    destination: Rc<Cell<Option<Address>>>,
}

impl Site for Page {
    type Storage = MemoryStorage;

    fn with_library<T>(&self, visit: impl FnOnce(&mut Library<MemoryStorage>) -> T) -> T {
        visit(&mut self.library.borrow_mut())
    }

    fn date(&self) -> Millis {
        self.browser.date()
    }

    fn now(&self) -> Millis {
        self.browser.now()
    }

    fn seed(&self) -> Seed {
        let mut rng = Rng::new(self.browser.seed());
        std::array::from_fn(|_| rng.next_u64() as u8)
    }

    fn home_url(&self) -> String {
        HOME_URL.into()
    }

    fn usual_relay(&self) -> Option<Server> {
        Server::read("relay.example.org").ok()
    }

    fn go_to(&self, address: &Address) {
        self.destination.set(Some(address.clone()));
    }

    fn notify(&self) {
        self.has_news.set(true);
    }
}

pub(super) struct Apart {
    page: Page,
    arrival: Result<Arrival<Page>, ArrivalProblem>,
}

impl Tab {
    pub(super) fn arrive_apart(&mut self, address: &Address) -> Option<Opening> {
        let page = Page {
            browser: self.browser.clone(),
            library: Rc::new(self.browser.library().into()),
            has_news: Rc::default(),
            destination: Rc::default(),
        };
        self.take_arrival(Apart { arrival: Arrival::of(address, page.clone()), page })
    }

    fn take_arrival(&mut self, apart: Apart) -> Option<Opening> {
        let Ok(Arrival::Table(_, opening, address)) = &self.apart.insert(apart).arrival else {
            return None;
        };
        self.address = address.to_string();
        Some(Opening::clone(opening))
    }

    /// Does what the page would on being notified.
    pub fn follow_correspondence(&mut self) {
        let Some(Apart { page, .. }) = &self.apart else { return };
        if let Some(address) = page.destination.take() {
            self.visit(&address.to_string());
        } else if page.has_news.take() {
            self.send(Input::Guided);
        }
    }

    pub fn arrival(&self) -> &Result<Arrival<Page>, ArrivalProblem> {
        &self.apart.as_ref().expect("the address is of a game apart").arrival
    }

    pub fn open_link(&mut self, link: &str) {
        self.visit(link.strip_prefix(HOME_URL).expect("a link leads to the site"));
    }

    #[track_caller]
    pub fn invitation(&self) -> &Invitation {
        let Ok(Arrival::Invitation(invitation)) = self.arrival() else { panic!("no invitation") };
        invitation
    }

    #[track_caller]
    pub fn accept(&mut self, is_live: bool) {
        self.accept_as("", is_live);
    }

    #[track_caller]
    pub fn accept_as(&mut self, name: &str, is_live: bool) {
        let page = self.apart.as_ref().unwrap().page.clone();
        let arrival = self.invitation().accept(name, is_live, page.clone());
        if let Some(opening) = self.take_arrival(Apart { page, arrival }) {
            self.open_table(opening, self.browser.seed());
        }
    }

    #[track_caller]
    pub fn correspondence(&self) -> Rc<RefCell<Correspondence<Page>>> {
        match self.arrival() {
            Ok(Arrival::Table(correspondence, ..)) => correspondence.clone(),
            Ok(_) => panic!("no table is open"),
            Err(problem) => panic!("{problem}"),
        }
    }

    #[track_caller]
    pub fn post(&self) -> Post {
        self.correspondence().borrow().post()
    }

    /// The link that the player is asked to send.
    #[track_caller]
    pub fn link(&self) -> String {
        let post = self.post();
        assert!(post.is_link_due, "no link is due: {post:?}");
        post.link.unwrap()
    }

    pub fn wish(&mut self, wish: Wish) {
        self.correspondence().borrow_mut().obey(wish);
        self.follow_correspondence();
    }

    /// The title and words of the notice that is open.
    pub fn explanation(&self) -> Option<String> {
        let Sheet::Notice { title, words } = self.post().sheet? else { return None };
        Some(format!("{title}. {words}"))
    }

    /// A storage event reaches the correspondence.
    pub fn hear_seat(&mut self) {
        self.correspondence().borrow_mut().hear_storage();
        self.follow_correspondence();
    }
}
