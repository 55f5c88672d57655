//! A player's turn, with a step of its own before anything regrettable.

use super::forecast;
use super::scene::{hell_moves, own_capture};
use crate::chess::{Move, Square};
use crate::hell::{Action, Hell, Phase, PublicState};
use crate::model::control::{Control, Icon};
use crate::model::presenter::{Draft, Intent, Moment, Stage};
use crate::model::settings::Switch;
use crate::model::words::sentence;
use crate::referee::listed;

pub fn stage(moment: &Moment) -> Stage {
    let public = moment.public::<Hell>();
    match moment.draft {
        Some(Draft::Preview(mv)) => {
            let play = Control::new("Play it", with_care(&public, mv)).icon(Icon::Yes).primary();
            let controls = vec![Intent::cancel_button(), play];
            Stage::new("Forecast", &forecast::words(&public, mv), controls)
        }
        Some(Draft::Aiming { victim }) => Stage::new(
            if victim.is_none() { "Take which man?" } else { "With which man?" },
            "Capture one of your own men, to make room. Tap the victim first.",
            vec![Intent::cancel_button()],
        ),
        _ if public.phase != Phase::Players => commander_stage(&public),
        _ => moving_stage(moment, &public),
    }
}

fn commander_stage(public: &PublicState) -> Stage {
    let moves = hell_moves(public);
    if moves.is_empty() {
        let stay = Control::new("Stay", Intent::play(Action::Stay)).icon(Icon::Pause).primary();
        return Stage::new("Command Hell", "Hell has no allowed move.", vec![stay]);
    }
    let is_own = |mv: &Move| public.adversary == Some(mv.from);
    let is_strike = |mv: &Move| is_own(mv) && public.men().occupied().has(mv.to);
    let choices = [
        moves.iter().any(|mv| is_own(mv) && !is_strike(mv)).then_some("move the Adversary"),
        moves.iter().any(is_strike).then_some("strike a man"),
        (!moves.iter().all(is_own)).then_some("move a convert"),
    ];
    let help = sentence(&listed(choices.into_iter().flatten(), "or"));
    Stage::new("Command Hell", &help, Vec::new())
}

fn moving_stage(moment: &Moment, public: &PublicState) -> Stage {
    let take_own = Control::new("Take own", Intent::Draft(Draft::Aiming { victim: None }))
        .icon(Icon::Target)
        .enabled(!own_capture(public, None).captures.is_empty());
    let (prompt, help) = if let Some(Draft::Probe(_)) = moment.draft {
        ("Your move", "If this stone were the lair, it would attack the marked squares.")
    } else if public.adversary.is_none() {
        ("Your move", "Capture stones to dig. Tap one to see what it would threaten.")
    } else if public.can_kill(public.position.turn) {
        ("Kill it now!", "Capture the Adversary to win.")
    } else {
        ("Your move", "")
    };
    Stage::new(prompt, help, vec![take_own])
}

pub fn point(moment: &Moment, square: Square) -> Intent {
    let public = moment.public::<Hell>();
    match moment.draft {
        Some(Draft::Aiming { victim }) => own_capture(&public, victim).point(square),
        Some(Draft::Preview(mv)) if mv.to == square => with_care(&public, mv),
        Some(Draft::Preview(_)) => Intent::Cancel,
        Some(Draft::Probe(stone)) if stone == square => Intent::Cancel,
        _ if public.adversary.is_none() && public.stones.has(square) => {
            Intent::Draft(Draft::Probe(square))
        }
        _ => Intent::Cancel,
    }
}

pub fn propose(moment: &Moment, action: Action) -> Intent {
    let public = moment.public::<Hell>();
    let is_players_offer = public.phase == Phase::Players && public.offers().contains(&action);
    let (Action::Move(mv), true) = (action, is_players_offer) else { return Intent::play(action) };
    let preview = Draft::Preview(mv);
    let wants_preview = moment.is_on(Switch::HellForecast) && moment.draft != Some(preview);
    if wants_preview && forecast::exists(&public, mv) {
        Intent::Draft(preview)
    } else {
        with_care(&public, mv)
    }
}

/// Plays `mv`, asking first if it takes one of the team's men or risks a king.
fn with_care(public: &PublicState, mv: Move) -> Intent {
    let (play, warning) = (Intent::play(Action::Move(mv)), forecast::king_warning(public, mv));
    let (title, verb) = match public.men().at(mv.to) {
        Some(man) => (format!("Take the {man} on {}?", mv.to), "Take it"),
        None if warning.is_some() => ("Risk a king?".into(), "Move anyway"),
        None => return play,
    };
    let text = warning.unwrap_or_else(|| "It is on your side, and it is lost for good.".into());
    Intent::confirm(public.actor().seat(), &title, &text, Control::new(verb, play).danger())
}

pub fn advise(moment: &Moment, mv: Move) -> Option<String> {
    let takes_own = own_capture(&moment.public::<Hell>(), None).captures.contains(&mv);
    takes_own.then(|| format!("use “Take own” on {}, from {}", mv.to, mv.from))
}
