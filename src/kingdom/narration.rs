//! Tells an action. Which card was drawn goes to its owner alone.

use super::{Action, Card, Phase, PublicState, Report};
use crate::chess::notation::algebraic;
use crate::chess::{Color, Man, Move, color_name, role_letter};
use crate::referee::{Audience, Event, Seat, Story, Tone, Topic};

const TOWER: Topic = Topic::new("tower", Tone::Plain, "");
const DEAL: Topic = Topic::new("deal", Tone::Plain, "");
const CARD: Topic = Topic::new("card", Tone::Plain, "");
const DRAW: Topic = Topic::new(
    "draw",
    Tone::Notable,
    "Ending a move on your own tower draws a card. One drawn in your turn is usable from your next.",
)
.revealing();
const RESHUFFLE: Topic = Topic::new("reshuffle", Tone::Notable, "");
const RAISE: Topic = Topic::new(
    "raise",
    Tone::Notable,
    "Number cards and diamond faces buy back a captured man, which may move at once.",
);
const ACE: Topic = Topic::new(
    "ace",
    Tone::Notable,
    "An Ace advances a pawn by up to a die's roll, on top of your move.",
);
const ROLL: Topic = Topic::new("roll", Tone::Notable, "").revealing();
const SPADE: Topic =
    Topic::new("spade", Tone::Notable, "A spade face removes an enemy tower for good.");
const HEART: Topic = Topic::new(
    "heart",
    Tone::Notable,
    "A heart face lets you move an enemy man after your own move.",
);
const CLUB: Topic = Topic::new(
    "club",
    Tone::Notable,
    "A club face lets a pawn capture straight ahead, as your move.",
);

pub(super) fn audience_of_draw(public: &PublicState) -> Audience {
    match public.drawer {
        Some(drawer) if public.open_hands.is_none() => Audience::Only(Seat::of(drawer)),
        _ => Audience::Everyone,
    }
}

pub(super) fn tell(
    before: &PublicState,
    action: Action,
    report: Report,
    after: &PublicState,
    story: &mut Story,
) {
    let us = before.player();
    let name = color_name(us);
    let card = report.spent.first().map(Card::name).unwrap_or_default();
    let (label, topic, text) = match action {
        Action::Move(mv) | Action::Club(mv) => {
            tell_move(before, mv, report, story);
            if action == Action::Club(mv) {
                story.label.insert_str(0, "Club ");
                story.say(&CLUB, format!("{name} plays {card}."));
            }
            if after.shuffled != before.shuffled || after.discards.len() < before.discards.len() {
                story.say(&RESHUFFLE, "The discards are shuffled into a new deck.");
            }
            return tell_new_check(before, after, story);
        }
        Action::Card(drawn) => return tell_draw(before, drawn, story),
        Action::Tower(square) => {
            (format!("Tower {square}"), &TOWER, format!("{name} builds a tower on {square}."))
        }
        Action::Raise { role, square, payment } => {
            story.show(Event::Appeared { square });
            let text =
                format!("A {} rises on {square}, for {}.", Man::new(us, role), payment.value());
            (format!("Raises {}{square}", role_letter(role)), &RAISE, text)
        }
        Action::Ace => ("Ace".into(), &ACE, format!("{name} plays {card}.")),
        Action::Roll(face) => {
            story.show(Event::Rolled { sides: 6, face });
            (format!("Rolls {face}"), &ROLL, format!("The die shows {face}."))
        }
        Action::Spade(square) => {
            story.show(Event::Removed { square, man: None });
            (
                format!("Spade {square}"),
                &SPADE,
                format!("{name} plays {card} and razes the tower on {square}."),
            )
        }
        Action::Heart => ("Heart".into(), &HEART, format!("{name} plays {card}.")),
        Action::Skip => ("Skips".into(), &Topic::MOVE, format!("{name} skips.")),
        Action::Stalemate => {
            ("Stalemate".into(), &Topic::CONCESSION, format!("{name} claims stalemate."))
        }
    };
    story.label = label;
    story.say(topic, text);
    tell_new_check(before, after, story);
}

fn tell_move(before: &PublicState, mv: Move, report: Report, story: &mut Story) {
    let Some(played) = report.played else { return };
    let (position, prefix) = match before.phase {
        Phase::HeartMove => (before.borrowed_position(), "Forces "),
        Phase::Advance(_) => (before.position, "Advances "),
        _ => (before.position, ""),
    };
    let rivals = if played.man.role == crate::chess::Role::Pawn {
        Vec::new()
    } else {
        position.legal_moves()
    };
    story.label =
        prefix.to_string() + &algebraic(&position.board, mv, played.captured.is_some(), &rivals);
    story.chess_move(mv, played);
    if before.phase == Phase::HeartMove {
        story.say(&Topic::MOVE, format!("{}'s heart forced it.", color_name(before.player())));
    }
}

fn tell_draw(before: &PublicState, card: Card, story: &mut Story) {
    let name = color_name(before.drawer.unwrap_or(Color::White));
    let is_deal = before.phase == Phase::Deal;
    if !is_deal {
        story.label = "Draws".into();
    }
    story.say(if is_deal { &DEAL } else { &DRAW }, format!("{name} draws a card."));
    story.tell(audience_of_draw(before), &CARD, format!("It is {}.", card.name()));
}

fn tell_new_check(before: &PublicState, after: &PublicState, story: &mut Story) {
    let enemy = !before.player();
    if before.position.board.king_is_safe(enemy) && !after.position.board.king_is_safe(enemy) {
        story.check();
    }
}
