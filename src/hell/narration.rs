//! Tells an action, with the Adversary's reasons and the die faces that its move implies.

use super::movement::COMPASS;
use super::{Action, Phase, Plan, Prey, PublicState, Report};
use crate::chess::notation::algebraic;
use crate::chess::{Color, Man, Move, Square, color_name, king_steps, role_name};
use crate::referee::{Event, Story, Tone, Topic};

const HIDING: Topic = Topic::new("hiding", Tone::Plain, "");
const DIG: Topic = Topic::new("dig", Tone::Plain, "").revealing();
const WAKING: Topic = Topic::new(
    "waking",
    Tone::Dramatic,
    "The man that lands on the lair is lost. The partner moves, and then the Adversary.",
)
.revealing();
const HUNT: Topic = Topic::new(
    "hunt",
    Tone::Notable,
    "It prefers undefended men, then the most valuable, then the nearest.",
)
.revealing();
const WANDERING: Topic = Topic::new(
    "wandering",
    Tone::Notable,
    "With nothing to take, it goes where the dice say, but never where the next player could kill it.",
)
.revealing();
const TEMPER: Topic =
    Topic::new("temper", Tone::Notable, "On the d3, 1 only wanders, 2 hunts as usual and 3 stays.")
        .revealing();
const DIGGING: Topic = Topic::new(
    "digging",
    Tone::Dramatic,
    "In a room of nine squares or fewer with nothing to take, it starts to eat stones, for good.",
);
const PETRIFACTION: Topic = Topic::new(
    "petrifaction",
    Tone::Dramatic,
    "A player who loses the king is out. The survivor makes every move from then on.",
);
const CONVERSION: Topic = Topic::new(
    "conversion",
    Tone::Notable,
    "A struck man joins Hell where it stands, and the Adversary stays where it is.",
);
const VICTORY: Topic = Topic::new("victory", Tone::Dramatic, "");

pub(super) fn tell(
    before: &PublicState,
    action: Action,
    report: Report,
    after: &PublicState,
    story: &mut Story,
) {
    match action {
        Action::Lair(_) => {
            story.label = "Hides".into();
            story.say(&HIDING, "The Adversary sleeps under one of the stones.");
        }
        Action::Roll(face) => {
            let mood =
                ["it will only wander", "it hunts as usual", "it stays put"][usize::from(face) - 1];
            story.label = format!("d3: {face}");
            story.show(Event::Rolled { sides: 3, face });
            story.say(&TEMPER, format!("Rolled {face}: {mood}."));
        }
        Action::Stay => {
            story.label = "Stays".into();
            let why = if before.phase == Phase::Adversary(super::Mood::Stay) {
                "the die said so"
            } else {
                "it has no safe move"
            };
            story.say(&WANDERING, format!("Stayed: {why}."));
        }
        Action::Move(mv) => tell_move(before, mv, report, after, story),
    }
    if let Some(fallen) = report.fallen {
        story.say(
            &PETRIFACTION,
            format!("{}'s king is lost. The army turns to stone.", color_name(fallen)),
        );
    }
    if after.is_digging && !before.is_digging {
        story.say(&DIGGING, "Contained: it starts to dig.");
    }
    match after.phase {
        Phase::Killed => story.say(&VICTORY, "The Adversary is slain!"),
        Phase::Trapped => story.say(&VICTORY, "The Adversary is trapped: every way out is sealed!"),
        _ => {}
    }
}

fn tell_move(
    before: &PublicState,
    mv: Move,
    report: Report,
    after: &PublicState,
    story: &mut Story,
) {
    if report.took_stone {
        story.show(Event::Removed { square: mv.to, man: None });
    }
    let Some(played) = report.played else { return tell_adversary_move(before, mv, story) };
    let captures = before.occupied().has(mv.to);
    if before.phase == Phase::Players {
        let mut rivals = Vec::new();
        before.for_each_player_move(|rival| rivals.push(rival));
        story.label = algebraic(before.men(), mv, captures, &rivals);
    } else {
        story.label = format!("Convert {}", algebraic(&before.converts, mv, captures, &[]));
    }
    story.chess_move(mv, played);
    if after.lair != before.lair {
        story.label += " wakes it";
        story.show(Event::Removed { square: mv.to, man: Some(played.man) });
        story.show(Event::Appeared { square: mv.to });
        story.say(
            &WAKING,
            format!("The Adversary wakes on {} and devours the {}!", mv.to, played.man),
        );
    } else if report.took_stone && before.lair.is_none() {
        story.say(&DIG, "Nothing under that stone.");
    }
}

fn tell_adversary_move(before: &PublicState, mv: Move, story: &mut Story) {
    let victim = before.men().at(mv.to);
    if let Some(victim) = victim.filter(|_| before.options.converts) {
        story.label = format!("Strikes {}", mv.to);
        story.show(Event::Struck { from: mv.from, to: mv.to });
        story.say(&CONVERSION, format!("Struck the {victim} on {}: it now serves Hell.", mv.to));
        return;
    }
    story.label = format!("A{}{}", if before.walls().has(mv.to) { "x" } else { "" }, mv.to);
    if victim.is_some() {
        story.show(Event::Removed { square: mv.to, man: victim });
    }
    story.show(Event::Moved { from: mv.from, to: mv.to });
    story.say(&Topic::MOVE, format!("The Adversary goes from {} to {}.", mv.from, mv.to));
    let Phase::Adversary(face) = before.phase else { return };
    match (before.plan(mv.from, face), victim) {
        _ if before.options.converts => {}
        (_, Some(victim)) => story.say(&HUNT, why_taken(before, mv, victim)),
        (Plan::Choose(squares), _) if squares.len() == 1 => {
            story.say(&WANDERING, format!("Went to {}: its only safe square.", mv.to));
        }
        (Plan::Choose(squares), _) => {
            story.say(
                &WANDERING,
                format!("Went to {}: one of {} safe squares, by lot.", mv.to, squares.len()),
            );
        }
        _ => tell_wandering(before, mv, story),
    }
}

/// Names the priority that set the victim above the next best.
fn why_taken(before: &PublicState, mv: Move, victim: Man) -> String {
    let rate = |square: Square| before.prey(mv.from, square);
    let others = (before.adversary_reach() & before.men().occupied()) - mv.to.bitboard();
    let defence = |prey: Prey| if prey.is_undefended { "undefended" } else { "defended" };
    let why = match (rate(mv.to), others.iter().filter_map(rate).max()) {
        (Some(taken), Some(rival)) if taken.is_undefended == rival.is_undefended => {
            let edge = if taken.value != rival.value {
                "the most valuable"
            } else if taken.nearness != rival.nearness {
                "the nearest"
            } else {
                "chosen by lot"
            };
            format!("{}, and {edge}", defence(taken))
        }
        (Some(Prey { is_undefended: false, .. }), _) => {
            "defended, but all that it could take".into()
        }
        _ => "undefended".into(),
    };
    let owner = if victim.color == Color::White { "white" } else { "black" };
    format!("Took the {owner} {}: {why}.", role_name(victim.role))
}

fn tell_wandering(before: &PublicState, mv: Move, story: &mut Story) {
    let offset =
        (mv.to.file() as i8 - mv.from.file() as i8, mv.to.rank() as i8 - mv.from.rank() as i8);
    let distance = king_steps(mv.from, mv.to);
    let mut roll = |face: usize| story.show(Event::Rolled { sides: 8, face: face as u8 });
    let is_slide = crate::chess::attacks::queen(mv.from, before.walls()).has(mv.to);
    let heading = (offset.0.signum(), offset.1.signum());
    let mut text = String::new();
    if let Some(index) = COMPASS.iter().position(|&(step, _)| is_slide && step == heading) {
        roll(index + 1);
        roll(distance.into());
        let beyond = mv.to.try_offset(heading.0, heading.1);
        let end = match beyond {
            _ if before.stones.has(mv.to) => "and ate a stone".into(),
            None => "until the wall".into(),
            Some(next) if !before.wandering_ground().has(next) => "until it was blocked".into(),
            Some(_) => format!("{distance} square{}", if distance == 1 { "" } else { "s" }),
        };
        text = format!("Slid {} {end}.", COMPASS[index].1);
    }
    for leaper in before.options.movement.leapers().iter().filter(|_| !is_slide) {
        if let Some(index) = leaper.leaps.iter().position(|&leap| leap == offset) {
            roll(index + 1);
            text = format!("Leapt to {} as the {}.", mv.to, leaper.name);
        }
    }
    story.say(&WANDERING, text);
}
