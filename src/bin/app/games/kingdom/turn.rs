//! The steps of a turn. What lights up follows from the table and the declared card alone.

use oddboard::chess::notation::read_coordinates;
use oddboard::chess::{BitBoard, Move, Role, Square, role_name};
use oddboard::kingdom::{Action, Cards, Kingdom, Phase, PublicState};
use oddboard::referee::{Rules, Seat};

use crate::board::{Look, Scene};
use crate::games::claim_stalemate;
use crate::presenter::{Control, Intent, Moment, Stage, move_in_words};
use crate::ui::Button;

/// A card that has been shown to the table but not yet played.
#[derive(Clone, Copy, PartialEq)]
pub enum Declared {
    Raise(Role, Cards),
    Ace,
    Club,
    Heart,
    Spade,
}

/// Each action that a single tap would make, with its square.
fn targets(table: &PublicState, declared: Option<Declared>) -> Vec<(Square, Action)> {
    let target = |offer| match (offer, declared) {
        (Action::Tower(square), _) | (Action::Spade(square), Some(Declared::Spade)) => {
            Some((square, offer))
        }
        (Action::Raise { role, square, .. }, Some(Declared::Raise(chosen, payment)))
            if role == chosen =>
        {
            Some((square, Action::Raise { role, square, payment }))
        }
        _ => None,
    };
    Kingdom::candidates(table).into_iter().filter_map(target).collect()
}

fn moves(table: &PublicState, declared: Option<Declared>) -> Vec<Move> {
    let wanted = |offer| match (offer, declared) {
        (Action::Move(mv), None) | (Action::Club(mv), Some(Declared::Club)) => Some(mv),
        _ => None,
    };
    Kingdom::candidates(table).into_iter().filter_map(wanted).collect()
}

pub fn offer(scene: &mut Scene, moment: &Moment, table: &PublicState) {
    let declared = moment.draft();
    scene.moves = moves(table, declared);
    let movers: BitBoard = scene.moves.iter().map(|mv| mv.from).collect();
    let board = &table.position.board;
    match (table.phase, declared) {
        (Phase::Towers, _) => scene.put(
            targets(table, None).iter().map(|(square, _)| *square).collect(),
            Look::STEP,
            "can be chosen",
        ),
        (Phase::Main, None) => scene.pickable = board.color(table.player()),
        (Phase::HeartMove, _) => scene.pickable = board.color(!table.player()),
        (_, Some(Declared::Ace)) => scene.light(board.men(table.player(), Role::Pawn)),
        _ => {
            scene.pickable = movers;
            scene.light(
                movers
                    | targets(table, declared)
                        .iter()
                        .map(|(square, _)| *square)
                        .collect::<BitBoard>(),
            );
        }
    }
}

pub fn stage(moment: &Moment) -> Stage {
    let table = moment.table::<Kingdom>();
    let skip = || vec![Button::new("Skip", "next").means(Intent::play(Action::Skip))];
    match (table.phase, moment.draft()) {
        (Phase::Towers, _) => {
            let prompt = format!("Place tower {} of 4", table.towers[table.player()].len() + 1);
            let shortcut = Button::new("Place for us", "die").means(Intent::FinishSetUp);
            Stage::new(
                &prompt,
                "Tap a free square. Ending a move on your own tower draws a card.",
                vec![shortcut],
            )
        }
        (Phase::Advance(roll), _) => Stage::new(
            "Advance a pawn",
            &format!("Straight ahead, by up to {roll}. Your move comes after."),
            skip(),
        ),
        (Phase::HeartMove, _) => {
            let prompt = format!("Move one of {}'s men", moment.name(!table.player()));
            Stage::new(
                &prompt,
                "Any move that would be legal for its owner and leaves your king safe.",
                skip(),
            )
        }
        (_, Some(declared)) => declared_stage(declared),
        _ => main_stage(&table),
    }
}

fn declared_stage(declared: Declared) -> Stage {
    let commit =
        |label, icon, action| Some(Button::new(label, icon).primary().means(Intent::play(action)));
    let (prompt, help, commit) = match declared {
        Declared::Raise(role, _) => {
            (format!("Raise a {}", role_name(role)), "Tap a lit home square.", None)
        }
        Declared::Ace => (
            "Ace".into(),
            "Roll, then advance one pawn by up to that many squares.",
            commit("Roll", "die", Action::Ace),
        ),
        Declared::Heart => (
            "Heart".into(),
            "After your own move, you will move an enemy man.",
            commit("Play it", "yes", Action::Heart),
        ),
        Declared::Club => {
            ("Club".into(), "Capture straight ahead with a lit pawn. That is your move.", None)
        }
        Declared::Spade => ("Spade".into(), "Tap the enemy tower to remove.", None),
    };
    Stage::new(&prompt, help, [Control::cancel()].into_iter().chain(commit).collect())
}

fn main_stage(table: &PublicState) -> Stage {
    let candidates = Kingdom::candidates(table);
    let way_out = [(Action::Skip, "Skip"), (Action::Stalemate, "Stalemate")]
        .into_iter()
        .find(|(action, _)| candidates.contains(action));
    match way_out {
        Some((action, label)) => {
            let control = Button::new(label, "next").means(Intent::Propose(action.to_string()));
            Stage::new("No ordinary move", "You may still play a card.", vec![control])
        }
        None if table.needs_a_card() => Stage::new(
            "Only a card can save you",
            "No ordinary move answers this check. Open your cards.",
            Vec::new(),
        ),
        None => {
            Stage::new(if table.king_is_safe() { "Your move" } else { "Check!" }, "", Vec::new())
        }
    }
}

pub fn point(moment: &Moment, square: Square) -> Intent {
    let (table, declared) = (moment.table::<Kingdom>(), moment.draft());
    match targets(&table, declared).into_iter().find(|&(target, _)| target == square) {
        Some((_, action)) => Intent::play(action),
        None if table.phase == Phase::Towers => Intent::play(Action::Tower(square)),
        None if matches!(declared, Some(Declared::Ace | Declared::Heart)) => {
            Intent::Refuse("Play the card first, or cancel.".into())
        }
        None if declared.is_some() => Intent::Refuse("Tap a lit square, or cancel.".into()),
        None => Intent::Cancel,
    }
}

pub fn propose(moment: &Moment, token: &str) -> Intent {
    match read_coordinates(token) {
        Some(mv) if moment.draft() == Some(Declared::Club) => Intent::play(Action::Club(mv)),
        _ if token == "stalemate" => {
            claim_stalemate(Some(Seat::of(moment.table::<Kingdom>().player())))
        }
        _ => Intent::play(token),
    }
}

pub fn advise(token: &str) -> Option<String> {
    Some(match Action::read_keyword(token)?.ok()? {
        Action::Tower(square) => format!("build a tower on {square}"),
        Action::Raise { role, square, .. } => format!("raise a {} on {square}", role_name(role)),
        Action::Ace => "play an Ace".into(),
        Action::Heart => "play a heart face".into(),
        Action::Spade(square) => format!("play a spade face on {square}"),
        Action::Club(mv) => format!("play a club face, {}", move_in_words(mv)),
        _ => return None,
    })
}
