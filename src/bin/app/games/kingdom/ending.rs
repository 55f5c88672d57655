//! The hands laid down, and the cards that were held back.

use oddboard::chess::{Color, color_name, role_name};
use oddboard::kingdom::{Action, Kingdom, Phase, Power, price};
use oddboard::referee::{Referee, Rules, Seat, Viewer};

use crate::presenter::{Epilogue, Hindsight, Moment};

pub fn epilogue(moment: &Moment) -> Epilogue {
    let is_mate = moment.result().is_some_and(|result| result.ending.id() == "checkmate");
    let cause = is_mate.then(|| "Checkmate, and no card could undo it.".into());
    Epilogue { cause, ..Epilogue::default() }
}

/// The most striking thing that the player to move could do with cards.
fn best_chance(game: &Referee, ply: usize, player: Color) -> Option<String> {
    let view = game.view::<Kingdom>(ply, Seat::of(player));
    let board = view.public.position.board;
    let chance = |offer| match offer {
        Action::Raise { role, .. } if price(role) >= 30 => {
            Some((price(role), format!("cards enough to raise a {}", role_name(role))))
        }
        Action::Club(mv) => board
            .at(mv.to)
            .map(|man| (price(man.role), format!("a club that could take the {man} on {}", mv.to))),
        Action::Heart => {
            view.usable().with_power(Power::Heart).first().map(|card| (5, card.name()))
        }
        Action::Ace => view.usable().with_power(Power::Ace).first().map(|card| (4, card.name())),
        _ => None,
    };
    Kingdom::offered(&view)
        .into_iter()
        .filter_map(chance)
        .max_by_key(|(worth, _)| *worth)
        .map(|(_, words)| words)
}

pub fn hindsight(game: &Referee) -> Hindsight {
    let mut turning_points = Vec::new();
    // A card held for twenty turns is marked once.
    let mut last_held = [None, None];
    for index in 0..game.plies() {
        let table = game.public::<Kingdom>(index);
        let Some(step) = game
            .step(index, Viewer::Table)
            .filter(|_| table.phase == Phase::Main && table.drawer.is_none())
        else {
            continue;
        };
        let (player, name) = (table.player(), color_name(table.player()));
        let is_card = step.remarks().any(|(topic, _)| ["raise", "ace", "club"].contains(&topic.id));
        if table.needs_a_card() && is_card {
            turning_points.push((
                index + 1,
                format!("In chess this was mate. {name} needed a card, and had one."),
            ));
        } else if table.is_start_of_turn()
            && game.public::<Kingdom>(index + 1).discards == table.discards
        {
            let held = best_chance(game, index, player);
            if let Some(words) = held.as_ref().filter(|_| held != last_held[player as usize]) {
                turning_points.push((index + 1, format!("{name} held back {words}.")));
            }
            last_held[player as usize] = held;
        }
    }
    Hindsight { turning_points, charts: Vec::new() }
}
