//! Turns an action's events into motion, sound and words.

use std::collections::VecDeque;

use oddboard::chess::{Man, Square};
use oddboard::referee::{Event, Step, Tone, Topic, Viewer};

use super::Table;
use crate::board::Motion;
use crate::{platform, settings};

/// Enough for the longest run of actions that arrive together.
const LINES_KEPT: usize = 24;
const TOLD_KEY: &str = "told";

/// Words shown for a moment over the board.
pub(super) struct Banner {
    pub stamp: usize,
    pub text: String,
    /// A refusal is for the mover; anything else is for everyone.
    pub is_refusal: bool,
}

#[derive(Default)]
pub(super) struct News {
    pub motion: Motion,
    /// Men that have just left the board.
    pub ghosts: Vec<(Square, Man)>,
    pub banner: Option<Banner>,
    /// The table's reply to the last thing that was tried.
    pub notice: Option<String>,
    /// A rule that has struck for the first time.
    pub tip: Option<&'static str>,
    /// What screen readers are told, each line with a number of its own.
    pub speech: VecDeque<(usize, String)>,
    stamps: usize,
}

impl News {
    fn stamp(&mut self) -> usize {
        self.stamps += 1;
        self.stamps
    }

    pub fn clear(&mut self) {
        *self = Self {
            speech: std::mem::take(&mut self.speech),
            stamps: self.stamps,
            ..Self::default()
        };
    }

    pub fn speak(&mut self, line: &str) {
        if self.speech.len() == LINES_KEPT {
            self.speech.pop_front();
        }
        let stamp = self.stamp();
        self.speech.push_back((stamp, line.into()));
    }

    /// A dragged man is already where it was going.
    pub fn skip_first_slide(&mut self) {
        self.motion.slides.drain(..self.motion.slides.len().min(1));
    }

    fn animate(&mut self, step: &Step) {
        let (mut motion, mut ghosts) = (Motion::default(), Vec::new());
        for event in &step.events {
            match *event {
                Event::Moved { from, to } => motion.slides.push((from, to)),
                Event::Appeared { square } => motion.arrivals |= square.bitboard(),
                Event::Removed { square, man: Some(man) } => {
                    ghosts.retain(|&(other, _)| other != square);
                    ghosts.push((square, man));
                }
                _ => {}
            }
        }
        if motion != Motion::default() || !ghosts.is_empty() {
            (self.motion, self.ghosts) = (Motion { stamp: self.stamp(), ..motion }, ghosts);
        }
    }
}

fn sound_of(step: &Step) -> Option<&'static str> {
    let rank = |event: &Event| match event {
        Event::Said { topic, .. } if topic.tone == Tone::Dramatic => Some((4, "drama")),
        Event::Said { topic, .. } if topic.id == Topic::CHECK.id => Some((3, "check")),
        Event::Removed { .. } | Event::Struck { .. } => Some((2, "capture")),
        Event::Rolled { .. } => Some((1, "roll")),
        Event::Moved { .. } | Event::Appeared { .. } => Some((0, "move")),
        Event::Said { .. } => None,
    };
    step.events.iter().filter_map(rank).max_by_key(|&(rank, _)| rank).map(|(_, name)| name)
}

impl Table {
    pub(super) fn sound(&self, name: &str) {
        if self.settings.is_on(settings::SOUND) {
            platform::play_sound(name);
        }
    }

    pub(super) fn notify(&mut self, text: &str, is_refusal: bool) {
        self.news.speak(text);
        self.news.notice = Some(text.into());
        if is_refusal {
            self.sound("refusal");
            self.news.banner =
                Some(Banner { stamp: self.news.stamp(), text: text.into(), is_refusal });
        }
    }

    pub(super) fn speak_step(&mut self, index: usize) {
        if let Some(step) = self.game().step(index, self.viewer()) {
            self.news.speak(&step.words(Tone::Plain));
        }
    }

    /// Shows, sounds and speaks the action at `index`.
    pub(super) fn announce(&mut self, index: usize) {
        let Some(step) = self.game().step(index, Viewer::Table) else { return };
        self.news.animate(&step);
        self.speak_step(index);
        if let Some(name) = sound_of(&step) {
            self.sound(name);
        }
        let text = step.words(Tone::Dramatic);
        if !text.is_empty() && self.review.is_none() {
            self.news.banner = Some(Banner { stamp: self.news.stamp(), text, is_refusal: false });
        }
        if self.review.is_none() {
            self.explain_new_rule(&step);
            self.announce_what_follows();
        }
    }

    fn explain_new_rule(&mut self, step: &Step) {
        let told = self.settings.fresh(TOLD_KEY);
        let key = |id| format!("{}.{id}_", self.game().variant().id);
        let mut topics = step.remarks().map(|(topic, _)| topic);
        let new = topics.find(|topic| !topic.rule.is_empty() && !told.contains(&key(topic.id)));
        if let Some(topic) = new.filter(|_| self.coach.is_none() && self.news.tip.is_none()) {
            self.settings.set(TOLD_KEY, &(key(topic.id) + &told));
            self.news.tip = Some(topic.rule);
            self.news.speak(topic.rule);
        }
    }

    fn announce_what_follows(&mut self) {
        let line = if let Some(coach) = self.coach {
            coach.words().into()
        } else if let Some(headline) = self.session.headline() {
            self.sound("end");
            format!("{headline}. {}", self.cause())
        } else if let Some(seat) = self.mover() {
            format!("{}: {}.", self.session.name(seat), self.stage().prompt)
        } else {
            return;
        };
        self.news.speak(&line);
    }
}
