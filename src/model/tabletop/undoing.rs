//! What to know before an entry is undone: what to put back, and what cannot be unlearned.

use crate::chess::{Square, role_name};
use crate::hell::{Hell, PublicState};
use crate::model::control::{Control, Icon};
use crate::model::equipment::Tabletop;
use crate::model::play::Command;
use crate::model::presenter::{Intent, Question};
use crate::referee::{Actor, Referee, Viewer, listed};

const ROLLED: &str = "The dice will be asked for again. Enter the faces that fell, unless you all agree to a reroll.";
const SEEDED: &str = "Nothing is rerolled: the dice will fall the same way.";

/// `roll` is the index of the last action since `target` that the players rolled for. With nothing
/// real to undo there is no question.
pub(super) fn question(
    game: &Referee,
    target: usize,
    roll: Option<usize>,
) -> Option<Question<Command>> {
    let is_wooden = Tabletop::of(game).is_wooden;
    if !is_wooden && roll.is_none() {
        return None;
    }
    let (then, now) = (game.public::<Hell>(target), game.public::<Hell>(game.plies()));
    let mut sentences = if is_wooden { restoring(&then, &now) } else { Vec::new() };
    sentences.extend(seen_of_the_lair(&then, &now));
    if roll.is_some() {
        sentences.push(ROLLED.into());
    } else if (target..game.plies()).any(|index| game.actor_of(index) == Some(Actor::Chance)) {
        sentences.push(SEEDED.into());
    }
    let only_roll = roll.map(|roll| Control::new("Only the roll", Command::TakeBack(roll)));
    let mut answers = vec![Intent::cancel_button().widen()];
    answers.extend(only_roll.map(|control| control.icon(Icon::Die)));
    answers
        .push(Control::new("Take it back", Command::TakeBack(target)).icon(Icon::Undo).primary());
    Some(Question {
        seat: None,
        title: format!("Take back “{}”?", game.step(target, Viewer::Table)?.label),
        text: sentences.join(" "),
        answers,
    })
}

fn occupant(public: &PublicState, square: Square) -> Option<String> {
    let convert = |role| format!("Hell's {}", role_name(role));
    (public.men().at(square).map(|man| format!("the {man}")))
        .or_else(|| public.converts.at(square).map(|man| convert(man.role)))
        .or_else(|| public.stones.has(square).then(|| "a stone".into()))
        .or_else(|| (public.adversary == Some(square)).then(|| "the Adversary".into()))
}

/// How to make a real board that stands as `now` stand as `then`.
fn restoring(then: &PublicState, now: &PublicState) -> Vec<String> {
    // A petrified army may be sixteen men, who have not left their squares.
    let revived = now.statues.occupied() & then.men().occupied();
    let is_still_there = |square| now.statues.at(square) == then.men().at(square);
    let (mut put, mut cleared) = (Vec::new(), Vec::new());
    for square in Square::ALL.into_iter().filter(|&it| !revived.has(it) || !is_still_there(it)) {
        match occupant(then, square) {
            same if same == occupant(now, square) => {}
            Some(what) => put.push(format!("{what} on {square}")),
            None => cleared.push(square),
        }
    }
    let sentences = [
        (!put.is_empty()).then(|| format!("Put {}.", listed(&put, "and"))),
        (!cleared.is_empty()).then(|| format!("Leave {} empty.", listed(&cleared, "and"))),
        (!revived.is_empty()).then(|| "The men that turned to stone live again.".into()),
    ];
    sentences.into_iter().flatten().collect()
}

fn seen_of_the_lair(then: &PublicState, now: &PublicState) -> Option<String> {
    let dug = then.stones - now.stones;
    match (then.lair, now.lair) {
        (None, Some(lair)) => Some(format!("You have seen the lair, and it stays on {lair}.")),
        (None, None) if !dug.is_empty() => {
            Some(format!("You have seen that the lair is not on {}.", listed(dug, "or")))
        }
        _ => None,
    }
}
