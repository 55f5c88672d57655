//! The computer player. It keeps an exact belief about the enemy's picks, and guesses only at the
//! root of its search.

mod belief;
mod hunch;
mod judgement;
mod node;
mod tells;

pub use belief::suspicion;

use self::belief::Belief;
use self::hunch::{Hunch, key};
use super::{Action, AmongUs, MoveKind, Table, View};
use crate::chess::{BitBoard, Color, Role, attacks};
use crate::referee::{Briefing, Rng, Weight};
use crate::search::{self, Choice, Computer, Level, Mind, Node, Score, Search};

/// How good an imposter each file's pawn makes. Centre pawns leave home early and get in the way of
/// captures; the others stay one step from promoting, next to a rook or the castled king.
const APPEAL: [Weight; 8] = [3, 5, 4, 2, 2, 5, 5, 4];
/// The most that it gives up to set a trap.
const LURE: Score = 50;
/// Keeps the lower levels from snatching a lost game by a lucky guess.
const TIMIDITY: Score = 1_000;
/// What `hard` expects to win back by skill, if only it stays in the game.
const CONFIDENCE: Score = 150;

impl Computer for AmongUs {
    const BASELINE: Option<&'static str> = Some("trusting");
    const MEMORY: usize = usize::MAX;

    fn choose(briefing: &Briefing<Self>, mind: &mut Mind) -> Option<Action> {
        let view = &briefing.view;
        let offers = view.offered();
        if view.table.is_picking || offers.is_empty() {
            return pick(&offers, &mut mind.rng);
        }
        let belief = Belief::of(briefing);
        let mut choices: Vec<_> = if mind.is_baseline {
            offers.iter().map(|&action| trusting_choice(view, action)).collect()
        } else {
            offers.iter().map(|&action| belief.foresee(action)).collect()
        };
        let tables = briefing.past.iter().map(|(table, _)| table).chain([&view.table]);
        let mut search = Search::new(mind, tables.map(|table| key(table, view.color)).collect());
        let level = search.mind.level;
        for choice in &mut choices {
            choice.bias -= reluctance(level, choice);
            choice.outcomes.iter_mut().for_each(|(_, it)| it.is_wary = level == Level::Hard);
        }
        if level != Level::Easy {
            favour_traps(&mut search, &mut choices, view.color);
        }
        search.choose(view.color == Color::White, choices)
    }

    fn exercise(nodes: u64) -> u64 {
        let mut world = Self::START;
        world.make(Action::Pick(BitBoard(0x42 << 48)));
        world.make(Action::Pick(BitBoard(0x24 << 8)));
        search::exercise(&Hunch::of_stranger(&world.table, Color::White), nodes)
    }
}

fn pick(offers: &[Action], rng: &mut Rng) -> Option<Action> {
    let appeal = |&offer: &Action| match offer {
        Action::Pick(pair) => (offer, pair.iter().map(|it| APPEAL[it.file() as usize]).product()),
        _ => (offer, 0),
    };
    rng.weighted(&offers.iter().map(appeal).collect::<Vec<_>>())
}

fn reluctance(level: Level, choice: &Choice<Action, Hunch>) -> Score {
    let is_blind_kick = matches!(choice.action, Action::Kick(_)) && choice.sure_outcome().is_none();
    let stakes_the_game = choice.settled < 0.0;
    match level {
        Level::Hard if stakes_the_game => CONFIDENCE,
        Level::Easy if is_blind_kick => TIMIDITY,
        _ if stakes_the_game => TIMIDITY,
        _ => 0,
    }
}

/// What an action comes to if every pawn that has not been unmasked is innocent.
fn trusting_choice(view: &View, action: Action) -> Choice<Action, Hunch> {
    let mut hunch = Hunch::new(view, &[]);
    let unmasked = view.table.revealed[!view.color];
    let is_false_accusation = matches!(action, Action::Move(mv)
        if view.table.kind_of(mv) == MoveKind::Accusation && !unmasked.has(mv.to));
    hunch.make(action);
    let mut choice = Choice::certain(action, hunch);
    if is_false_accusation || action == Action::Stalemate {
        choice.outcomes.clear();
        choice.settled = if is_false_accusation { -1.0 } else { 0.0 };
    }
    choice
}

/// The search lets the opponent dodge our imposters as if it knew them. So wherever the queens come
/// to face each other, this asks what a player who does not know would reply, and what we then win.
fn favour_traps(search: &mut Search, choices: &mut [Choice<Action, Hunch>], us: Color) {
    let (side, reserve) = (us == Color::White, search.mind.nodes_left() / 4 * 3);
    for choice in choices {
        let Some(&after) = choice.sure_outcome() else { continue };
        if search.mind.nodes_left() <= reserve || !queens_face(after.table()) {
            continue;
        }
        let as_they_see_it = Hunch::of_stranger(after.table(), !us);
        search.glance(&as_they_see_it, !side, 2);
        let Some(reply) = search.favourite(&as_they_see_it) else { continue };
        // A remembered step may stem from a clash of keys.
        if after.table().position.legal_moves().contains(&reply.mv) {
            let mut sprung = after;
            sprung.play(reply);
            let gain = search.glance(&sprung, side, 1) - search.glance(&after, side, 2);
            choice.bias += (gain / 4).clamp(0, LURE);
        }
    }
}

fn queens_face(table: &Table) -> bool {
    let board = &table.position.board;
    let queens = table.original_queens & board.role(Role::Queen);
    queens.next_square().is_some_and(|it| !attacks::queen(it, board.occupied()).is_disjoint(queens))
}
