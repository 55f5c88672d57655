//! Keeps the worker busy with a [`Review`]'s tasks, and the address in step with it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oddboard::model::problem::Problem;
use oddboard::model::review::{Input, Review, ReviewScreen};
use views::browser::{self, with_library};
use yew::Callback;
use yew::platform::spawn_local;

use crate::analyst::{self, Job};

thread_local! {
    /// Kept so that a look at the replay does not cost the analysis.
    static LAST: RefCell<Option<Rc<RefCell<Review>>>> = RefCell::default();
}

pub struct Runner {
    review: Rc<RefCell<Review>>,
    record: String,
    is_busy: Cell<bool>,
    redraw: Callback<()>,
}

impl Runner {
    pub fn start(redraw: Callback<()>) -> Result<Rc<Self>, Problem> {
        let mut review = with_library(|library| Review::open(&browser::address(), library))?;
        LAST.take().into_iter().for_each(|last| review.recall(&last.borrow()));
        let (record, review) = (review.record(), Rc::new(RefCell::new(review)));
        LAST.set(Some(review.clone()));
        let runner = Rc::new(Self { review, record, is_busy: Cell::default(), redraw });
        runner.work();
        Ok(runner)
    }

    pub fn screen(&self) -> ReviewScreen {
        self.review.borrow().screen()
    }

    /// It does nothing once the page has gone.
    pub fn inputs(self: &Rc<Self>) -> Callback<Input> {
        let runner = Rc::downgrade(self);
        Callback::from(move |input| runner.upgrade().into_iter().for_each(|it| it.hear(&input)))
    }

    fn hear(self: &Rc<Self>, input: &Input) {
        let is_answer = matches!(input, Input::Found(_) | Input::Failed);
        self.review.borrow_mut().update(input.clone());
        if is_answer {
            self.is_busy.set(false);
        } else {
            browser::relabel(&self.review.borrow().address());
        }
        self.work();
        self.redraw.emit(());
    }

    fn work(self: &Rc<Self>) {
        let task = self.review.borrow().task();
        if let Some(task) = task.filter(|_| !self.is_busy.replace(true)) {
            let answer = analyst::ask(&Job::Review(self.record.clone(), task));
            let inputs = self.inputs();
            spawn_local(async move {
                inputs.emit(answer.await.map_or(Input::Failed, |it| Input::Found(Box::new(it))));
            });
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        analyst::dismiss();
    }
}
