//! Leads a learner through one lesson.

use super::screen::{CoachCard, Layout, Link};
use super::{Cue, Guide, Hearing, Liberties};
use crate::catalog::Action;
use crate::model::Millis;
use crate::model::control::Icon;
use crate::model::games::GameKind;
use crate::model::presenter::{Beat, Lesson};
use crate::model::progress::Deed;
use crate::model::scene::{Arrow, Scene};
use crate::referee::{Actor, Referee, Seat};
use crate::store::Address;

const SCRIPT_PAUSE: Millis = 1100;

pub struct Coach {
    kind: GameKind,
    /// Counted from 1.
    number: usize,
    /// The seat of the learner's first beat.
    learner: Seat,
    /// How many actions come before the first beat.
    first_ply: usize,
}

impl Coach {
    /// With the lesson's first position.
    pub fn new(kind: GameKind, number: usize) -> Option<(Self, Referee)> {
        let lesson = kind.about().lessons.get(number.checked_sub(1)?)?;
        let first_asked = lesson.beats.iter().position(|beat| beat.instruction().is_some())?;
        let learner = lesson.game(kind.id(), first_asked).ok()?.actor()?.seat()?;
        let game = lesson.game(kind.id(), 0).ok()?;
        Some((Self { kind, number, learner, first_ply: game.plies() }, game))
    }

    fn lesson(&self) -> &'static Lesson {
        &self.kind.about().lessons[self.number - 1]
    }

    fn beats_done(&self, game: &Referee) -> usize {
        game.plies() - self.first_ply
    }

    /// `None` once the lesson is over.
    fn beat(&self, game: &Referee) -> Option<Beat> {
        self.lesson().beats.get(self.beats_done(game)).copied()
    }

    /// The latest instruction, and at the end the moral.
    fn words(&self, game: &Referee) -> &'static str {
        let lesson = self.lesson();
        let Some(so_far) = lesson.beats.get(..=self.beats_done(game)) else { return lesson.moral };
        so_far.iter().rev().find_map(|beat| beat.instruction()).unwrap_or("Watch.")
    }
}

impl Guide for Coach {
    fn layout(&self, _: &Referee) -> Option<Layout> {
        Some(Layout::Lesson)
    }

    fn liberties(&self) -> Liberties {
        Liberties { open_up: true, ..Liberties::NONE }
    }

    fn protagonist(&self) -> Seat {
        self.learner
    }

    fn cue(&self, game: &Referee) -> Cue {
        match (self.beat(game), game.actor()) {
            (Some(Beat::Then(token)), _) => Cue::Script(token.into(), SCRIPT_PAUSE),
            (Some(_), Some(Actor::Seat(seat))) => Cue::Person(seat),
            _ => Cue::Nobody,
        }
    }

    fn has_scripted(&self, _game: &Referee, index: usize) -> bool {
        let beat = index.checked_sub(self.first_ply).and_then(|it| self.lesson().beats.get(it));
        beat.is_some_and(|beat| beat.instruction().is_none())
    }

    fn hear(&mut self, game: &Referee, action: Action) -> Hearing {
        if self.beat(game).is_none_or(|beat| beat.is_obeyed_by(game, action)) {
            Hearing::Allowed
        } else {
            Hearing::Refused("not this time: follow the lesson's words".into())
        }
    }

    fn point_out(&self, game: &Referee, scene: &mut Scene) {
        let answer = self.beat(game).and_then(|beat| beat.model_answer(game)?.chess_move());
        scene.arrows.extend(answer.map(Arrow::advice));
    }

    fn deed(&self, game: &Referee) -> Option<Deed> {
        self.beat(game).is_none().then_some(Deed::Lesson(self.kind, self.number))
    }

    fn card(&self, game: &Referee) -> CoachCard {
        let lessons = self.kind.about().lessons.len();
        let (label, icon, address) = if self.number < lessons {
            ("Next lesson", Icon::Next, self.kind.lesson_address(self.number + 1))
        } else {
            ("Play a game", Icon::Play, Address::default().with("setup", self.kind.id()))
        };
        let onwards = Link { label: label.into(), icon: Some(icon), address };
        CoachCard {
            heading: format!("{} of {lessons}: {}", self.number, self.lesson().title),
            words: self.words(game).into(),
            onwards: self.beat(game).is_none().then_some(onwards),
            ..CoachCard::default()
        }
    }

    fn links(&self) -> Vec<Link> {
        let lessons = (1..).zip(self.kind.about().lessons);
        let others = lessons.filter(|&(number, _)| number != self.number);
        others
            .map(|(number, lesson)| Link {
                label: format!("Lesson {number}: {}", lesson.title),
                icon: None,
                address: self.kind.lesson_address(number),
            })
            .collect()
    }

    fn address(&self) -> Address {
        self.kind.lesson_address(self.number)
    }
}
