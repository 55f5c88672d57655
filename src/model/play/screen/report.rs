//! What has happened since a person last acted, a turn at a time.

use crate::model::play::Play;
use crate::referee::{Actor, Event, Step, Tone};

/// A person's turn, the Adversary's, a computer partner's and the Adversary's again.
const TURNS_SINCE_A_PERSON: usize = 4;
/// Where only computers and chance have acted of late.
const TURNS_WITH_NO_PERSON: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Oldest first.
    pub turns: Vec<Vec<Passage>>,
}

/// One action's words, with the dice that decided it.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub dice: Vec<Die>,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub sides: u8,
    pub face: u8,
}

impl Report {
    pub(super) fn of(play: &Play) -> Self {
        let turns = recent_turns(play);
        let steps = || turns.iter().flatten();
        let is_move = |step: &&Step| step.events.iter().any(|it| matches!(it, Event::Moved { .. }));
        let main = steps().rfind(is_move).or(steps().next_back());
        let passage = |step: &Step| {
            let is_main = main.is_some_and(|main| std::ptr::eq(main, step));
            let is_ordinary = step.remarks().all(|(it, _)| it.tone == Tone::Plain || it.is_check);
            let was_unseen = step.actor.seat().is_some_and(|seat| play.is_absent(seat));
            let is_spelt_out = (was_unseen || is_main && is_ordinary) && !step.label.is_empty();
            let words = step.words(if is_spelt_out { Tone::Plain } else { Tone::Notable });
            let dice = if play.tabletop().has_real_dice() { Vec::new() } else { dice(step) };
            (!words.is_empty()).then_some(Passage { dice, words })
        };
        let passages = turns.iter().map(|turn| turn.iter().filter_map(passage).collect::<Vec<_>>());
        Self { turns: passages.filter(|turn| !turn.is_empty()).collect() }
    }

    pub(super) fn latest_words(&self) -> String {
        let passages = self.turns.last().into_iter().flatten();
        passages.map(|passage| passage.words.as_str()).collect::<Vec<_>>().join(" ")
    }
}

fn dice(step: &Step) -> Vec<Die> {
    let die = |event: &Event| match *event {
        Event::Rolled { sides, face } => Some(Die { sides, face }),
        _ => None,
    };
    step.events.iter().filter_map(die).collect()
}

/// The last action of a person, and the turns that have followed it.
fn recent_turns(play: &Play) -> Vec<Vec<Step>> {
    let (game, ply, viewer) = (play.game(), play.ply(), play.viewpoint().viewer());
    let latest_starts = (0..ply).rev().filter(|&index| begins_turn(play, index));
    let starts: Vec<_> = latest_starts.take(TURNS_SINCE_A_PERSON).collect();
    let start_of_last = |turns: usize| starts.iter().take(turns).min().copied().unwrap_or(0);
    let by_person = (start_of_last(TURNS_SINCE_A_PERSON)..ply).rfind(|&it| play.was_by_person(it));
    let mut turns: Vec<Vec<Step>> = Vec::new();
    for index in by_person.unwrap_or(start_of_last(TURNS_WITH_NO_PERSON))..ply {
        let is_assumed = play.guide().is_some_and(|guide| guide.has_assumed(index));
        let step = game.step(index, viewer).filter(|_| !is_assumed);
        match turns.last_mut() {
            Some(turn) if !starts.contains(&index) => turn.extend(step),
            _ => turns.push(Vec::from_iter(step)),
        }
    }
    turns
}

/// In a duel chance serves the player whose turn it is. Against a team it takes turns of its own.
fn begins_turn(play: &Play, index: usize) -> bool {
    let game = play.game();
    let mut earlier = (0..index).rev().filter_map(|index| game.actor_of(index));
    match (game.actor_of(index), play.session().is_duel()) {
        (Some(Actor::Chance), true) => false,
        (actor, true) => earlier.find(|&other| other != Actor::Chance) != actor,
        (Some(Actor::Chance), false) => earlier.next() != Some(Actor::Chance),
        (_, false) => true,
    }
}
