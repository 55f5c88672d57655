//! Picking, kicking and accusing, each of which takes visible steps.

use oddboard::among_us::{Action, AmongUs, MoveKind, PublicState};
use oddboard::chess::notation::read_coordinates;
use oddboard::chess::{BitBoard, Square, color_name};
use oddboard::referee::Seat;

use super::accusations;
use crate::games::claim_stalemate;
use crate::platform;
use crate::presenter::{Aim, Control, Intent, Moment, Stage};
use crate::ui::Button;

/// The pawns chosen so far.
#[derive(Clone, Copy, Default)]
pub struct Picking(pub BitBoard);

#[derive(Clone, Copy)]
pub struct Kicking;

/// `None` until the other player has looked away.
pub fn picking(moment: &Moment) -> Option<Picking> {
    moment.draft().or((!moment.has_company).then(Picking::default))
}

pub fn stage(moment: &Moment) -> Stage {
    let table = moment.table::<AmongUs>();
    if table.is_picking {
        return Stage {
            is_secret: moment.has_company && moment.is_live,
            ..picking_stage(moment, &table)
        };
    }
    let cancel = vec![Control::cancel()];
    match (moment.draft::<Kicking>(), moment.draft::<Aim>()) {
        (Some(_), _) => Stage::new(
            "Kick which pawn?",
            "It dies either way. If it is innocent, you never kick again.",
            cancel,
        ),
        (_, Some(Aim { victim: None })) => Stage::new(
            "Accuse which pawn?",
            "You capture it. If it is innocent, you lose at once.",
            cancel,
        ),
        (_, Some(_)) => {
            Stage::new("With which man?", "Tap the man that makes the capture.", cancel)
        }
        _ => moving_stage(moment, &table),
    }
}

fn picking_stage(moment: &Moment, table: &PublicState) -> Stage {
    let enemy = color_name(!table.turn());
    let Some(Picking(picked)) = picking(moment) else {
        let help = format!("{enemy}, look away while two of your pawns become imposters.");
        let ready = Button::new("Nobody else is looking", "")
            .primary()
            .means(Intent::draft(Picking::default()));
        return Stage::new("Pick in secret", &help, vec![ready]);
    };
    let controls = vec![
        Button::new("Pick for me", "die").means(Intent::Decide(pick_at_random)),
        Button::new("Done", "yes")
            .primary()
            .enabled(picked.len() == 2)
            .means(Intent::play(Action::Pick(picked))),
    ];
    let prompt = ["Pick two pawns", "Pick one more", "Remember them"][picked.len().min(2) as usize];
    Stage::new(
        prompt,
        &format!("Tap two of {enemy}'s pawns. They will secretly work for you."),
        controls,
    )
}

fn pick_at_random(moment: &Moment) -> Intent {
    match platform::rng().pick(&moment.table::<AmongUs>().offers(BitBoard::EMPTY)) {
        Some(Action::Pick(pair)) => Intent::draft(Picking(pair)),
        _ => Intent::Cancel,
    }
}

fn moving_stage(moment: &Moment, table: &PublicState) -> Stage {
    let mut controls = vec![
        Button::new("Accuse", "target")
            .enabled(!accusations(moment, table).is_empty())
            .means(Intent::draft(Aim::default())),
        Button::new("Vote kick", "eject")
            .enabled(!table.kickable().is_empty())
            .means(Intent::draft(Kicking)),
    ];
    let mut help = "";
    if table.may_claim_stalemate() {
        controls.push(Button::new("Stalemate", "equal").means(Intent::Propose("stalemate".into())));
        help = "You have no ordinary move. Claim the draw, or gamble.";
    } else if table.check && table.active[!table.turn()] {
        help = "One of your own pawns may be giving this check. A king left in it is captured.";
    } else if table.check && !table.position.has_legal_move() {
        help = "No chess move saves you, but a gamble may.";
    } else if table.active[table.turn()] {
        help = "Your imposters are active: pick one up as you would your own pawn.";
    }
    Stage::new(if table.check { "Check!" } else { "Your move" }, help, controls)
}

pub fn point(moment: &Moment, square: Square) -> Intent {
    let table = moment.table::<AmongUs>();
    if table.is_picking {
        match picking(moment) {
            Some(Picking(picked)) if table.pawns(!table.turn()).has(square) => {
                let toggled = picked ^ square.bitboard();
                Intent::draft(Picking(if toggled.len() > 2 { square.bitboard() } else { toggled }))
            }
            Some(_) => Intent::Refuse(format!("Tap two of {}'s pawns.", color_name(!table.turn()))),
            None => Intent::Cancel,
        }
    } else if let Some(aim) = moment.draft::<Aim>() {
        aim.point(&table.position, &accusations(moment, &table), square)
    } else if moment.draft::<Kicking>().is_none() {
        Intent::Cancel
    } else if table.kickable().has(square) {
        Intent::Propose(Action::Kick(square).to_string())
    } else {
        Intent::Refuse("Tap a lit pawn, or cancel.".into())
    }
}

pub fn propose(moment: &Moment, token: &str) -> Intent {
    let table = moment.table::<AmongUs>();
    let seat = Some(Seat::of(table.turn()));
    let gamble = |verb: &str, square: Square, stake: &str| {
        let words = format!("Was the pawn on {square} an imposter?");
        let yes =
            Button::new(verb, "").danger().means(Intent::Gamble { token: token.into(), words });
        Intent::confirm(seat, &format!("{verb} the pawn on {square}?"), stake, yes)
    };
    let is_candidate = |action| table.offers(BitBoard::FULL).contains(&action);
    let kicked = token.strip_prefix("kick:").and_then(|square| square.parse().ok());
    match (kicked, read_coordinates(token)) {
        (Some(square), _) if is_candidate(Action::Kick(square)) => gamble(
            "Kick",
            square,
            "This is your turn, and the pawn dies either way. If it is innocent, you may never kick again.",
        ),
        (_, Some(mv))
            if is_candidate(Action::Move(mv)) && table.kind_of(mv) == MoveKind::Accusation =>
        {
            gamble(
                "Accuse",
                table.position.victim_square(mv),
                "You capture your own pawn. If it is innocent, you lose the game at once.",
            )
        }
        _ if token == "stalemate" => claim_stalemate(seat),
        _ => Intent::play(token),
    }
}

pub fn advise(moment: &Moment, token: &str) -> Option<String> {
    let table = moment.table::<AmongUs>();
    match token.split_once(':') {
        Some(("pick", squares)) => Some(format!("pick {}", squares.replace(',', " and "))),
        Some((_, square)) => Some(format!("vote kick the pawn on {square}")),
        None => {
            let mv =
                read_coordinates(token).filter(|&mv| table.kind_of(mv) == MoveKind::Accusation)?;
            Some(format!(
                "accuse the pawn on {}, from {}",
                table.position.victim_square(mv),
                mv.from
            ))
        }
    }
}
