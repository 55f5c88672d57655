//! A player's turn, with a step of its own before anything regrettable.

use oddboard::chess::notation::read_coordinates;
use oddboard::chess::{Move, Square};
use oddboard::hell::{Action, Hell, Phase, PublicState};

use super::aids;
use super::scene::moves;
use crate::presenter::{Aim, Control, Intent, Moment, Stage};
use crate::ui::Button;

/// A move whose forecast is on show.
#[derive(Clone, Copy)]
pub struct Preview(pub Move);

/// A stone imagined as the lair.
#[derive(Clone, Copy)]
pub struct Probe(pub Square);

pub fn stage(moment: &Moment) -> Stage {
    let table = moment.table::<Hell>();
    if table.phase != Phase::Players {
        let must_stay = table.offers() == [Action::Stay];
        let stay = must_stay
            .then(|| Button::new("Stay", "pause").primary().means(Intent::play(Action::Stay)));
        let help = if must_stay {
            "Nothing keeps the Adversary safe."
        } else {
            "Move the Adversary, strike a man with it, or move a convert."
        };
        return Stage::new("Command Hell", help, stay.into_iter().collect());
    }
    if let Some(Preview(mv)) = moment.draft() {
        let play = Button::new("Play it", "yes").primary().means(with_care(&table, mv));
        return Stage::new(
            "Forecast",
            &aids::forecast_words(&table, mv),
            vec![Control::cancel(), play],
        );
    }
    if let Some(aim) = moment.draft::<Aim>() {
        let prompt = if aim.victim.is_none() { "Take which man?" } else { "With which man?" };
        return Stage::new(
            prompt,
            "Capture one of your own men, to make room. Tap the victim first.",
            vec![Control::cancel()],
        );
    }
    let take_own = Button::new("Take own", "target").enabled(!moves(&table, true).is_empty());
    let (prompt, help) = match moment.draft() {
        Some(Probe(_)) => {
            ("Your move", "If this stone were the lair, it would attack the marked squares.")
        }
        _ if table.adversary.is_none() => {
            ("Your move", "Capture stones to dig. Tap one to see what it would threaten.")
        }
        _ if table.can_kill(table.position.turn) => {
            ("Kill it now!", "Capture the Adversary to win.")
        }
        _ => ("Your move", ""),
    };
    Stage::new(prompt, help, vec![take_own.means(Intent::draft(Aim::default()))])
}

pub fn point(moment: &Moment, square: Square) -> Intent {
    let table = moment.table::<Hell>();
    match (moment.draft::<Aim>(), moment.draft::<Preview>(), moment.draft::<Probe>()) {
        (Some(aim), ..) => aim.point(&table.position, &moves(&table, true), square),
        (_, Some(Preview(mv)), _) if mv.to == square => with_care(&table, mv),
        (_, Some(Preview(_)), _) => Intent::Cancel,
        (.., Some(Probe(stone))) if stone == square => Intent::Cancel,
        _ if table.adversary.is_none() && table.stones.has(square) => Intent::draft(Probe(square)),
        _ => Intent::Cancel,
    }
}

pub fn propose(moment: &Moment, token: &str) -> Intent {
    let table = moment.table::<Hell>();
    let is_offered =
        |mv: &Move| table.phase == Phase::Players && table.offers().contains(&Action::Move(*mv));
    let Some(mv) = read_coordinates(token).filter(is_offered) else { return Intent::play(token) };
    let has_forecast = match table.adversary {
        None => table.stones.has(mv.to),
        Some(_) => !aids::after(&table, mv).forecast().is_empty(),
    };
    let is_previewed = moment.draft().is_some_and(|Preview(shown)| shown == mv);
    if moment.is_on(aids::FORECAST) && has_forecast && !is_previewed {
        Intent::draft(Preview(mv))
    } else {
        with_care(&table, mv)
    }
}

/// Plays `mv`, asking first if it takes one of the team's men or risks a king.
fn with_care(table: &PublicState, mv: Move) -> Intent {
    let warning = aids::king_warning(table, mv);
    let (title, verb) = match table.men().at(mv.to) {
        Some(man) => (format!("Take the {man} on {}?", mv.to), "Take it"),
        None if warning.is_some() => ("Risk a king?".into(), "Move anyway"),
        None => return Intent::play(mv),
    };
    let text = warning.unwrap_or_else(|| "It is on your side, and it is lost for good.".into());
    Intent::confirm(
        table.actor().seat(),
        &title,
        &text,
        Button::new(verb, "").danger().means(Intent::play(mv)),
    )
}

pub fn advise(moment: &Moment, token: &str) -> Option<String> {
    let mv =
        read_coordinates(token).filter(|mv| moves(&moment.table::<Hell>(), true).contains(mv))?;
    Some(format!("use “Take own” on {}, from {}", mv.to, mv.from))
}
