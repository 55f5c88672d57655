//! The hands at rest, the deck, the discards and the steps of a turn.

use oddboard::chess::Color;
use oddboard::kingdom::{Kingdom, Phase, PublicState};
use yew::Html;

use super::card::{spread, stack};
use crate::presenter::Moment;
use crate::ui::{count, group, text};

/// A hand lies face down, unless it may be shown.
pub fn hand_at_rest(moment: &Moment, color: Color) -> Vec<Html> {
    let table = moment.table::<Kingdom>();
    let size = table.hand_sizes[color].into();
    let shown = table
        .open_hands
        .map(|hands| hands[color])
        .or(moment.view::<Kingdom>(color).map(|view| view.hand));
    match shown.filter(|hand| !hand.is_empty()) {
        _ if table.phase == Phase::Towers => Vec::new(),
        Some(hand) => vec![text("span", "badge", &count(size, "card")), spread(hand)],
        None => vec![stack(size, &count(size, "card"))],
    }
}

/// What is left of a turn that has more than one step.
fn steps(moment: &Moment, table: &PublicState) -> Option<Html> {
    let borrowed = format!("Move one of {}'s men", moment.name(!table.player()));
    let first = match table.phase {
        Phase::Rolling => 0,
        Phase::Advance(_) => 1,
        Phase::Main => 2,
        Phase::HeartMove => 3,
        _ => return None,
    };
    let turn = table.turn;
    let all = [
        ("Roll", turn.has_played_ace),
        ("Advance a pawn", turn.has_played_ace),
        ("Your move", true),
        (&borrowed, turn.has_played_heart),
    ];
    let step = |(index, (name, _)): (usize, (&str, bool))| {
        text("li", if index < first { "done" } else { "" }, name)
    };
    let steps: Vec<_> =
        all.into_iter().enumerate().filter(|(_, (_, applies))| *applies).map(step).collect();
    (steps.len() > 1).then(|| group("ol", "steps", steps))
}

pub fn of(moment: &Moment) -> Vec<Html> {
    let table = moment.table::<Kingdom>();
    let (deck, discards) = (table.deck_size() as usize, table.discards);
    let piles = vec![
        stack(deck, &format!("Deck: {deck}")),
        text("span", "", &format!("Discards: {}", discards.len())),
        spread(discards),
    ];
    let rolling = (table.phase == Phase::Rolling).then(|| text("b", "die rolling", "?"));
    vec![
        rolling.unwrap_or_default(),
        steps(moment, &table).unwrap_or_default(),
        group("div", "piles", piles),
    ]
}
