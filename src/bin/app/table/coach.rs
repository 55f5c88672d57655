//! Leads a learner through one lesson.

use oddboard::referee::Seat;
use yew::Html;

use crate::presenter::{About, Beat, Lesson};
use crate::ui::{Button, group, text};

#[derive(Clone, Copy)]
pub struct Coach {
    about: &'static About,
    number: usize,
    beats_done: usize,
    /// The seat of the learner's first beat.
    pub learner: Seat,
}

impl Coach {
    pub fn new(about: &'static About, number: usize) -> Option<Self> {
        let lesson = about.lessons.get(number.checked_sub(1)?)?;
        let first = lesson.beats.iter().position(|beat| beat.instruction().is_some())?;
        let learner = lesson.game(about.id, first).ok()?.actor()?.seat()?;
        Some(Self { about, number, beats_done: 0, learner })
    }

    pub fn lesson(&self) -> &'static Lesson {
        &self.about.lessons[self.number - 1]
    }

    /// `None` once the lesson is over.
    pub fn beat(&self) -> Option<Beat> {
        self.lesson().beats.get(self.beats_done).copied()
    }

    pub fn advance(&mut self) {
        self.beats_done += 1;
    }

    pub fn view(&self) -> Html {
        let (lesson, About { id, lessons, .. }) = (self.lesson(), self.about);
        let heading = format!("{} of {}: {}", self.number, lessons.len(), lesson.title);
        let onwards = match self.beat() {
            Some(_) => Html::default(),
            None if self.number < lessons.len() => {
                Button::new("Next lesson", "next").primary().opens(&self.address(self.number + 1))
            }
            None => Button::new("Play a game", "play").primary().opens(&format!("#setup={id}")),
        };
        let words = group("div", "", vec![text("h2", "", &heading), text("p", "", self.words())]);
        group("div", "coach", vec![words, onwards])
    }

    /// A link to each of the other lessons.
    pub fn contents(&self) -> Vec<Html> {
        let others = (1..).zip(self.about.lessons).filter(|&(number, _)| number != self.number);
        others
            .map(|(number, lesson)| {
                Button::new(&format!("Lesson {number}: {}", lesson.title), "")
                    .opens(&self.address(number))
            })
            .collect()
    }

    fn address(&self, number: usize) -> String {
        format!("#learn={}&lesson={number}", self.about.id)
    }

    /// The latest instruction, and at the end the moral.
    pub fn words(&self) -> &'static str {
        let lesson = self.lesson();
        let so_far = lesson.beats.get(..=self.beats_done);
        so_far.map_or(lesson.moral, |beats| {
            beats.iter().rev().find_map(|beat| beat.instruction()).unwrap_or("Watch.")
        })
    }
}
