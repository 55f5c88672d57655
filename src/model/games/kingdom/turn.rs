//! The steps of a turn.

use super::scene::{declared, targets};
use crate::chess::{Square, role_name};
use crate::kingdom::{Action, Kingdom, Phase, PublicState};
use crate::model::control::{Control, Icon};
use crate::model::games::confirm_stalemate;
use crate::model::presenter::{Declared, Intent, Moment, Stage};
use crate::model::words::move_in_words;
use crate::referee::Rules;

pub fn stage(moment: &Moment) -> Stage {
    let public = moment.public::<Kingdom>();
    let skip = || vec![Control::new("Skip", Intent::play(Action::Skip)).icon(Icon::Next)];
    let place = if moment.has_company { "Place for us" } else { "Place for me" };
    match (public.phase, declared(moment)) {
        (Phase::Towers, _) => Stage::new(
            &format!("Place tower {} of 4", public.towers[public.player()].len() + 1),
            "Tap a free square. Ending a move on your own tower draws a card.",
            vec![Control::new(place, Intent::FinishSetUp).icon(Icon::Die)],
        ),
        (Phase::Advance(roll), _) => Stage::new(
            "Advance a pawn",
            &format!("Straight ahead, by up to {roll}. Your move comes after."),
            skip(),
        ),
        (Phase::HeartMove, _) => Stage::new(
            &format!("Move one of {}'s men", moment.name(!public.player())),
            "Any move that would be legal for its owner and leaves your king safe.",
            skip(),
        ),
        (_, Some(declared)) => declared_stage(declared),
        _ => main_stage(&public),
    }
}

fn declared_stage(declared: Declared) -> Stage {
    let commit = |label: &str, icon, action: Action| {
        Some(Control::new(label, Intent::play(action)).icon(icon).primary())
    };
    let (prompt, help, commit) = match declared {
        Declared::Raise(role, _) => {
            (format!("Raise a {}", role_name(role)), "Tap a lit home square.", None)
        }
        Declared::Ace => (
            "Ace".into(),
            "Roll, then advance one pawn by up to that many squares.",
            commit("Roll", Icon::Die, Action::Ace),
        ),
        Declared::Heart => (
            "Heart".into(),
            "After your own move, you will move an enemy man.",
            commit("Play it", Icon::Yes, Action::Heart),
        ),
        Declared::Club => {
            ("Club".into(), "Capture straight ahead with a lit pawn. That is your move.", None)
        }
        Declared::Spade => ("Spade".into(), "Tap the enemy tower to remove.", None),
    };
    Stage::new(&prompt, help, [Intent::cancel_button()].into_iter().chain(commit).collect())
}

fn main_stage(public: &PublicState) -> Stage {
    let candidates = Kingdom::candidates(public);
    let ways_out = [(Action::Skip, "Skip"), (Action::Stalemate, "Stalemate")];
    if let Some((action, label)) = ways_out.into_iter().find(|(it, _)| candidates.contains(it)) {
        let control = Control::new(label, Intent::propose(action)).icon(Icon::Next);
        Stage::new("No ordinary move", "You may still play a card.", vec![control])
    } else if public.needs_a_card() {
        let help = "No ordinary move answers this check. Open your cards.";
        Stage::new("Only a card can save you", help, Vec::new())
    } else {
        Stage::new(if public.king_is_safe() { "Your move" } else { "Check!" }, "", Vec::new())
    }
}

pub fn point(moment: &Moment, square: Square) -> Intent {
    let (public, declared) = (moment.public::<Kingdom>(), declared(moment));
    let target = targets(&public, declared).into_iter().find(|&(target, _)| target == square);
    match (target, declared) {
        (Some((_, action)), _) => Intent::play(action),
        // The rules say why it is refused.
        _ if public.phase == Phase::Towers => Intent::play(Action::Tower(square)),
        (_, Some(Declared::Ace | Declared::Heart)) => {
            Intent::Refuse("Play the card first, or cancel.".into())
        }
        (_, Some(_)) => Intent::Refuse("Tap a lit square, or cancel.".into()),
        (_, None) => Intent::Cancel,
    }
}

pub fn propose(moment: &Moment, action: Action) -> Intent {
    match action {
        Action::Move(mv) if declared(moment) == Some(Declared::Club) => {
            Intent::play(Action::Club(mv))
        }
        Action::Stalemate => confirm_stalemate(moment.public::<Kingdom>().player(), action.into()),
        _ => Intent::play(action),
    }
}

pub fn advise(action: Action) -> Option<String> {
    Some(match action {
        Action::Tower(square) => format!("build a tower on {square}"),
        Action::Raise { role, square, .. } => format!("raise a {} on {square}", role_name(role)),
        Action::Ace => "play an Ace".into(),
        Action::Heart => "play a heart face".into(),
        Action::Stalemate => "claim stalemate".into(),
        Action::Spade(square) => format!("play a spade face on {square}"),
        Action::Club(mv) => format!("play a club face, {}", move_in_words(mv)),
        _ => return None,
    })
}
