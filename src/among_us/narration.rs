//! Tells an action. Whatever goes to everyone is built from public facts.

use super::{Action, AmongUs, MoveKind, PublicState, Report};
use crate::chess::notation::algebraic;
use crate::chess::{Man, Move, Played, Role, Square, color_name, role_name};
use crate::referee::{Audience, Ending, Event, Seat, Story, Tone, Topic};

const PICK: Topic = Topic::new("pick", Tone::Plain, "");
const QUIET_DEATH: Topic = Topic::new("quiet-death", Tone::Notable, "");
const ACTIVATION: Topic = Topic::new(
    "activation",
    Tone::Dramatic,
    "Taking the enemy's original queen lets you move your imposters as pawns of your own.",
);
const IMPOSTER_MOVE: Topic = Topic::new(
    "imposter-move",
    Tone::Notable,
    "An imposter keeps its colour but marches in its master's direction. Both players can move it.",
)
.revealing();
const DEFECTION: Topic = Topic::new(
    "defection",
    Tone::Dramatic,
    "An imposter promoted by its master changes colour. Its capture still counts as a death.",
)
.revealing();
const FAILED_PROMOTION: Topic = Topic::new(
    "failed-promotion",
    Tone::Dramatic,
    "An imposter promoted by the side whose colour it wears dies on the spot.",
)
.revealing();
const PROMOTION: Topic = Topic::new("promotion", Tone::Plain, "").revealing();
const IMPOSTER_TAKEN: Topic =
    Topic::new("imposter-taken", Tone::Notable, "A player whose two imposters are dead loses.");
const KICK: Topic = Topic::new(
    "kick",
    Tone::Dramatic,
    "A kicked pawn dies either way. Kick an innocent one and you never kick again.",
)
.revealing();
const ACCUSATION: Topic = Topic::new(
    "accusation",
    Tone::Dramatic,
    "Capturing your own pawn accuses it. If it is innocent, you lose at once.",
)
.revealing();
const CHECK: Topic = Topic::new(
    "check",
    Tone::Notable,
    "Check never names its source: once imposters are active, one of your own pawns may be giving it.",
);
const KING_CAPTURE: Topic = Topic::new(
    "king-capture",
    Tone::Dramatic,
    "An active imposter attacks as its master's pawn. A king left in that attack is captured.",
)
.revealing();

pub(super) fn tell(
    before: &PublicState,
    action: Action,
    report: Report,
    after: &AmongUs,
    story: &mut Story,
) {
    let mover = before.turn();
    match (action, report.played) {
        (Action::Move(mv), Some(played)) => tell_move(before, mv, played, report, story),
        (Action::Kick(square), _) => tell_kick(before, square, report, story),
        (Action::Pick(_), _) => {
            story.label = "Picks".into();
            story.say(&PICK, format!("{} has picked two imposters.", color_name(mover)));
        }
        _ => {
            story.label = "Stalemate".into();
            story.say(&Topic::CONCESSION, format!("{} claims stalemate.", color_name(mover)));
        }
    }
    match after.sudden_ending() {
        Some(end) if end.ending == Ending::KingCaptured => tell_king_capture(after, story),
        None if after.public.check => {
            story.label.push('+');
            // With imposters active, a check says something about where they are.
            const TELLING_CHECK: Topic = CHECK.revealing();
            story.say(
                if after.public.active[mover] { &TELLING_CHECK } else { &Topic::CHECK },
                "Check.",
            );
        }
        _ => {}
    }
}

fn tell_move(before: &PublicState, mv: Move, played: Played, report: Report, story: &mut Story) {
    let us = before.turn();
    let (name, enemy) = (color_name(us), color_name(!us));
    let position = &before.position;
    let mut rivals = Vec::new();
    if played.man.role != Role::Pawn {
        position.legal_sets(before.pawns(us), |set| set.for_each(|rival| rivals.push(rival)));
    }
    story.label = algebraic(&position.board, mv, played.captured.is_some(), &rivals);
    story.chess_move(mv, played);

    if played.man.color != us {
        story.label.insert_str(0, "Imposter ");
        match mv.promotion {
            Some(role) => story.say(
                &DEFECTION,
                format!(
                    "The pawn on {} was {name}'s imposter! It becomes a {}.",
                    mv.from,
                    Man::new(us, role)
                ),
            ),
            None if before.revealed[us].has(mv.from) => {}
            None => story
                .say(&IMPOSTER_MOVE, format!("The pawn from {} is {name}'s imposter!", mv.from)),
        }
    } else if report.promotion_failed {
        story.label += " dies";
        story.show(Event::Removed { square: mv.to, man: Some(played.man) });
        story.say(
            &FAILED_PROMOTION,
            format!("That pawn was {enemy}'s imposter. It dies rather than promote for {name}."),
        );
    } else if mv.promotion.is_some() {
        story.say(&PROMOTION, "The pawn was loyal.");
    }

    if let Some((square, _)) = played.captured {
        match report.killed_imposter_of {
            verdict if before.kind_of(mv) == MoveKind::Accusation => {
                story.label.insert_str(0, "Accuses ");
                story.say(&ACCUSATION, verdict_on(square, verdict.is_some()));
            }
            Some(master) if before.revealed[master].has(square) => {
                story.say(
                    &IMPOSTER_TAKEN,
                    format!("{}'s imposter on {square} is dead.", color_name(master)),
                );
            }
            Some(master) => {
                let text = format!("You have captured your own imposter on {square}.");
                story.tell(Audience::Only(Seat::of(master)), &QUIET_DEATH, text);
            }
            None => {}
        }
    }
    if report.activated {
        story.say(
            &ACTIVATION,
            format!("{enemy}'s queen has fallen. {name}'s imposters are active!"),
        );
    }
}

fn verdict_on(square: Square, is_imposter: bool) -> String {
    format!("The pawn on {square} was {}", if is_imposter { "an imposter!" } else { "innocent." })
}

fn tell_kick(before: &PublicState, square: Square, report: Report, story: &mut Story) {
    let (name, was_right) = (color_name(before.turn()), report.killed_imposter_of.is_some());
    story.label = format!("Kicks {square}: {}", if was_right { "imposter" } else { "innocent" });
    story.show(Event::Removed { square, man: before.position.board.at(square) });
    story.say(&Topic::MOVE, format!("{name} kicks the pawn on {square}."));
    let penalty = if was_right { String::new() } else { format!(" {name} may not kick again.") };
    story.say(&KICK, verdict_on(square, was_right) + &penalty);
}

fn tell_king_capture(after: &AmongUs, story: &mut Story) {
    let (board, loser) = (&after.public.position.board, !after.public.turn());
    let (Some(from), Some(to)) = (after.king_attackers(loser).next_square(), board.king(loser))
    else {
        return;
    };
    let captor = match board.at(from) {
        Some(man) if man.color != loser => role_name(man.role),
        _ => "imposter",
    };
    story.show(Event::Struck { from, to });
    let text = format!("{}'s {captor} on {from} captures the king on {to}!", color_name(!loser));
    story.say(&KING_CAPTURE, text);
}
