//! Runs a [`Shelf`]: its commands at once, and its long work in slices between which the page lives.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::utils::window;
use oddboard::model::shelf::{Shelf, ShelfCommand, ShelfScreen};
use yew::functional::UseForceUpdateHandle;

use crate::files;
use crate::slices::{Slice, after_other_work};
use views::browser::{self, with_library};

pub struct Driver {
    shelf: RefCell<Shelf>,
    is_slice_due: Cell<bool>,
    redraw: UseForceUpdateHandle,
    _leaving: EventListener,
}

/// The next page must not find half an import, and `popstate` comes before the `hashchange` that opens it.
fn cancel_on_leaving(driver: Weak<Driver>) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| {
        if let Some(driver) = driver.upgrade() {
            driver.send(ShelfCommand::Cancel);
        }
    })
}

impl Driver {
    pub fn start(redraw: UseForceUpdateHandle) -> Rc<Self> {
        let shelf = with_library(|library| Shelf::new(library, browser::random())).into();
        let driver = Rc::new_cyclic(|this| Self {
            shelf,
            is_slice_due: Cell::new(false),
            redraw,
            _leaving: cancel_on_leaving(this.clone()),
        });
        driver.work();
        driver
    }

    pub fn screen(&self) -> ShelfScreen {
        with_library(|library| self.shelf.borrow().screen(library))
    }

    pub fn send(self: &Rc<Self>, command: ShelfCommand) {
        // Leaving sends a command at once, so the shelf must not be borrowed then.
        let detour = self.shelf.borrow().detour(&command);
        if let Some(address) = detour {
            return browser::go_to(&address);
        }
        let file = with_library(|it| self.shelf.borrow_mut().update(command, it, browser::date()));
        file.iter().for_each(files::download);
        self.work();
        self.redraw.force_update();
    }

    fn work(self: &Rc<Self>) {
        let (mut shelf, slice) = (self.shelf.borrow_mut(), Slice::begin());
        while shelf.has_work() && slice.has_time() {
            with_library(|library| shelf.step(library)).iter().for_each(files::download);
        }
        if shelf.has_work() && !self.is_slice_due.replace(true) {
            let driver = Rc::downgrade(self);
            after_other_work(move || {
                if let Some(driver) = driver.upgrade() {
                    driver.is_slice_due.set(false);
                    driver.work();
                    driver.redraw.force_update();
                }
            });
        }
    }
}
