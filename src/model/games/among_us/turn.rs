//! Picking, kicking and accusing, each of which takes visible steps.

use super::scene::{accusation, picked};
use crate::among_us::{Action, AmongUs, IMPOSTERS_EACH, MoveKind, PublicState};
use crate::chess::{BitBoard, Square, color_name, square_list};
use crate::model::control::{Control, Icon};
use crate::model::games::confirm_stalemate;
use crate::model::presenter::{Draft, Intent, Moment, Stage};
use crate::referee::Seat;

pub fn stage(moment: &Moment) -> Stage {
    let public = moment.public::<AmongUs>();
    if public.is_picking {
        let is_secret = moment.has_company && moment.is_live;
        return Stage { is_secret, ..picking_stage(moment, &public) };
    }
    let (prompt, help) = match moment.draft {
        Some(Draft::Kicking) => {
            ("Kick which pawn?", "It dies either way. If it is innocent, you never kick again.")
        }
        Some(Draft::Aiming { victim: None }) => {
            ("Accuse which pawn?", "You capture it. If it is innocent, you lose at once.")
        }
        Some(Draft::Aiming { .. }) => ("With which man?", "Tap the man that makes the capture."),
        _ => return moving_stage(moment, &public),
    };
    Stage::new(prompt, help, vec![Intent::cancel_button()])
}

fn picking_stage(moment: &Moment, public: &PublicState) -> Stage {
    let enemy = moment.name(!public.turn());
    let Some(picked) = picked(moment) else {
        let help = format!("{enemy}, look away while two of your pawns become imposters.");
        let begin = Intent::Draft(Draft::Picking(BitBoard::EMPTY));
        let ready = Control::new("Nobody else is looking", begin).primary();
        return Stage::new("Pick in secret", &help, vec![ready]);
    };
    let pairs = public.offers(BitBoard::EMPTY).into_iter().filter_map(|offer| match offer {
        Action::Pick(pair) => Some(Draft::Picking(pair)),
        _ => None,
    });
    let controls = vec![
        Control::new("Pick for me", Intent::DraftOneOf(pairs.collect())).icon(Icon::Die),
        Control::new("Done", Intent::play(Action::Pick(picked)))
            .icon(Icon::Yes)
            .primary()
            .enabled(picked.len() == IMPOSTERS_EACH),
    ];
    let prompt = match picked.len() {
        0 => "Pick two pawns",
        1 => "Pick one more",
        _ => "Remember them",
    };
    let help = format!("Tap two of {enemy}'s pawns. They will secretly work for you.");
    Stage::new(prompt, &help, controls)
}

fn moving_stage(moment: &Moment, public: &PublicState) -> Stage {
    let mut controls = vec![
        Control::new("Accuse", Intent::Draft(Draft::Aiming { victim: None }))
            .icon(Icon::Target)
            .enabled(!accusation(moment, public, None).captures.is_empty()),
        Control::new("Vote kick", Intent::Draft(Draft::Kicking))
            .icon(Icon::Eject)
            .enabled(!public.kickable().is_empty()),
    ];
    let enemy = !public.turn();
    let help = if public.may_claim_stalemate() {
        let claim = Intent::propose(Action::Stalemate);
        controls.push(Control::new("Stalemate", claim).icon(Icon::Equal));
        "You have no ordinary move. Claim the draw, or gamble."
    } else if public.check && public.active[enemy] && public.hidden_imposters(enemy) > 0 {
        "One of your own pawns may be giving this check. A king left in it is captured."
    } else if public.check && !public.position.has_legal_move() {
        "No chess move saves you, but a gamble may."
    } else if public.active[public.turn()] {
        "Your imposters are active: pick one up as you would your own pawn."
    } else {
        ""
    };
    Stage::new(if public.check { "Check!" } else { "Your move" }, help, controls)
}

pub fn point(moment: &Moment, square: Square) -> Intent {
    let public = moment.public::<AmongUs>();
    match moment.draft {
        _ if public.is_picking => point_at_pick(moment, &public, square),
        Some(Draft::Aiming { victim }) => accusation(moment, &public, victim).point(square),
        Some(Draft::Kicking) if public.kickable().has(square) => {
            Intent::propose(Action::Kick(square))
        }
        Some(Draft::Kicking) => Intent::Refuse("Tap a lit pawn, or cancel.".into()),
        _ => Intent::Cancel,
    }
}

fn point_at_pick(moment: &Moment, public: &PublicState, square: Square) -> Intent {
    let enemy = !public.turn();
    match picked(moment) {
        Some(picked) if public.pickable(!enemy).has(square) => {
            let toggled = picked ^ square.bitboard();
            let kept = if toggled.len() > IMPOSTERS_EACH { square.bitboard() } else { toggled };
            Intent::Draft(Draft::Picking(kept))
        }
        Some(_) if public.pawns(enemy).has(square) => {
            Intent::Refuse("That pawn would take the king at once. Pick another.".into())
        }
        Some(_) => Intent::Refuse(format!("Tap two of {}'s pawns.", color_name(enemy))),
        None => Intent::Cancel,
    }
}

pub fn propose(moment: &Moment, action: Action) -> Intent {
    let public = moment.public::<AmongUs>();
    let gamble = |verb: &str, square: Square, stake: &str| {
        let words = format!("Was the pawn on {square} an imposter?");
        let yes = Control::new(verb, Intent::Gamble { action: action.into(), words }).danger();
        let title = format!("{verb} the pawn on {square}?");
        Intent::confirm(Some(Seat::of(public.turn())), &title, stake, yes)
    };
    let is_candidate = || public.offers(BitBoard::FULL).contains(&action);
    match action {
        Action::Kick(square) if is_candidate() => gamble(
            "Kick",
            square,
            "This is your turn, and the pawn dies either way. If it is innocent, you may never kick again.",
        ),
        Action::Move(mv) if public.kind_of(mv) == MoveKind::Accusation && is_candidate() => gamble(
            "Accuse",
            public.position.victim_square(mv),
            "You capture your own pawn. If it is innocent, you lose the game at once.",
        ),
        Action::Stalemate => confirm_stalemate(public.turn(), action.into()),
        _ => Intent::play(action),
    }
}

pub fn advise(moment: &Moment, action: Action) -> Option<String> {
    let public = moment.public::<AmongUs>();
    match action {
        Action::Pick(pair) => Some(format!("pick {}", square_list(pair).replace(' ', " and "))),
        Action::Kick(square) => Some(format!("vote kick the pawn on {square}")),
        Action::Move(mv) if public.kind_of(mv) == MoveKind::Accusation => {
            let victim = public.position.victim_square(mv);
            Some(format!("accuse the pawn on {victim}, from {}", mv.from))
        }
        Action::Stalemate => Some("claim stalemate".into()),
        Action::Move(_) => None,
    }
}
