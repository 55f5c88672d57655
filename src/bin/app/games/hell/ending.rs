//! The four endings, and the near misses on the way to them.

use oddboard::chess::{color_name, king_steps};
use oddboard::hell::Hell;
use oddboard::referee::{Referee, Tone, Viewer, Winner};

use crate::presenter::{Epilogue, Hindsight, Intent, Moment};
use crate::ui::Button;

const DARE: &str = "This link starts a new game with the same options and the same lair, which it holds but does not show.";

pub fn epilogue(moment: &Moment) -> Epilogue {
    let (table, Some(result)) = (moment.table::<Hell>(), moment.result()) else {
        return Epilogue::default();
    };
    let is_ambush = result.ending.id() == "killed" && !table.has_had_a_turn;
    let cause = match result.ending.id() {
        _ if is_ambush => Some("Killed by an ambush. For a harder hunt, bar it."),
        "killed" => Some("The Adversary was killed."),
        "trapped" => Some("The Adversary is trapped, with every way out sealed."),
        "kings-lost" => Some("Both kings are lost, and both armies are stone."),
        "resigned" if result.winner == Some(Winner::Hell) => {
            Some("Walled in: the players gave up.")
        }
        _ => None,
    };
    let lair = moment.truth::<Hell>().and_then(|truth| truth.lair());
    let mut controls = Vec::new();
    if is_ambush {
        controls.push(
            Button::new("Bar the ambush", "").means(Intent::Rematch(&[("Ambush", "barred")])),
        );
    }
    controls
        .extend(lair.map(|_| Button::new("Dare a friend", "").means(Intent::ShareFrom(1, DARE))));
    let revelations = lair
        .iter()
        .map(|lair| format!("Its lair was {lair}. You can dare a friend to face it."))
        .collect();
    Epilogue { cause: cause.map(String::from), revelations, controls }
}

fn turning_point(game: &Referee, ply: usize) -> Option<String> {
    let step = game.step(ply - 1, Viewer::Table)?;
    if let Some((_, words)) = step.remarks().find(|(topic, _)| topic.tone == Tone::Dramatic) {
        return Some(words.into());
    }
    let (before, after) = (game.public::<Hell>(ply - 1), game.public::<Hell>(ply));
    let lair = game.hindsight::<Hell>(ply)?.lair().filter(|_| after.lair.is_none())?;
    let dug =
        (before.stones - after.stones).next_square().filter(|&dug| king_steps(dug, lair) == 1)?;
    Some(format!(
        "{} dug on {dug}, right next to the lair on {lair}.",
        color_name(before.position.turn)
    ))
}

pub fn hindsight(game: &Referee) -> Hindsight {
    Hindsight::from_each_ply(game, turning_point)
}
