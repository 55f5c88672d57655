//! A lesson's words, and the ways on from it.

use crate::model::control::Icon;
use crate::model::play::coach::Coach;
use crate::referee::Referee;
use crate::store::Address;

#[derive(Clone, Debug, PartialEq)]
pub struct CoachCard {
    pub heading: String,
    pub words: &'static str,
    /// Once the lesson is over.
    pub onwards: Option<Link>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub label: String,
    pub icon: Option<Icon>,
    pub address: Address,
}

fn lesson_address(coach: &Coach, number: usize) -> Address {
    Address::default().with("learn", coach.kind.id()).with("lesson", &number.to_string())
}

impl CoachCard {
    pub(in crate::model::play) fn of(coach: &Coach, game: &Referee) -> Self {
        let lessons = coach.kind.about().lessons.len();
        let (label, icon, address) = if coach.number < lessons {
            ("Next lesson", Icon::Next, lesson_address(coach, coach.number + 1))
        } else {
            ("Play a game", Icon::Play, Address::default().with("setup", coach.kind.id()))
        };
        let onwards = Link { label: label.into(), icon: Some(icon), address };
        Self {
            heading: format!("{} of {lessons}: {}", coach.number, coach.lesson().title),
            words: coach.words(game),
            onwards: coach.beat(game).is_none().then_some(onwards),
        }
    }
}

impl Link {
    pub(in crate::model::play) fn to_other_lessons(coach: &Coach) -> Vec<Self> {
        let lessons = (1..).zip(coach.kind.about().lessons);
        let others = lessons.filter(|&(number, _)| number != coach.number);
        others
            .map(|(number, lesson)| Self {
                label: format!("Lesson {number}: {}", lesson.title),
                icon: None,
                address: lesson_address(coach, number),
            })
            .collect()
    }
}
