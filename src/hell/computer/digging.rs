//! What to do while the Adversary sleeps.
//!
//! Every stone is as likely as any other to hide it, and the digging goes on until it is found. So
//! the team's chances are the average, over the stones, of how it would stand if that stone were
//! the one: each is best opened at the moment when waking the Adversary there would suit.

use super::hunt::Hunt;
use super::prospects::{Cover, count, strength};
use super::{after, discourtesy};
use crate::chess::{BitBoard, File, Move};
use crate::hell::{Action, Table};
use crate::search::{Mind, Score, sort_best_first};

/// What the difference between a sure kill and a sure loss counts for, in one dig.
const STAKE: f32 = 600.0;
/// The wish to dig grows with the square of the moves without one. Where no dig looks good, patience
/// wins little and bores a partner.
const RESTLESSNESS: Score = 12;
/// How many moves get a second look, at the partner's best follow-up.
const SHORTLIST: usize = 10;
/// Keeps the first digs from using up the time when a deadline, not the nodes, ends the thinking.
const MOST_NODES_A_DIG: u64 = 20_000;

pub(super) fn choose(table: &Table, mind: &mut Mind) -> Option<Action> {
    let mut moves = Vec::new();
    table.for_each_player_move(|mv| moves.push((mv, 0, 0)));
    let mut digs_left = moves.iter().filter(|(mv, ..)| table.stones.has(mv.to)).count() as u64;
    let reserve = mind.nodes_left() / 4;
    for (mv, merit, standing) in &mut moves {
        let action = Action::Move(*mv);
        *merit = mind.whim() / 4 - discourtesy(table, action);
        *standing = readiness(&after(table, action), mind);
        if table.stones.has(mv.to) {
            let nodes = mind.nodes_left().saturating_sub(reserve) / digs_left;
            let nodes = nodes.min(MOST_NODES_A_DIG);
            digs_left -= 1;
            *merit += (STAKE * (chances_if_woken(table, *mv, nodes, mind) - 0.7)) as Score
                + RESTLESSNESS * Score::from(table.quiet_moves.min(20)).pow(2);
        }
    }
    sort_best_first(&mut moves, |&(_, merit, standing)| merit + standing);

    let mut best = None;
    for &(mv, merit, standing) in moves.iter().take(SHORTLIST) {
        if best.is_some() && mind.nodes_left() == 0 {
            break;
        }
        let next = after(table, Action::Move(mv));
        let mut follow_up = standing;
        for reply in next.offers() {
            if matches!(reply, Action::Move(mv) if !next.stones.has(mv.to)) {
                follow_up = follow_up.max(readiness(&after(&next, reply), mind));
            }
        }
        let score = merit + (standing + follow_up) / 2;
        if best.is_none_or(|(_, best)| score > best) {
            best = Some((Action::Move(mv), score));
        }
    }
    best.map(|(action, _)| action)
}

fn chances_if_woken(table: &Table, dig: Move, nodes: u64, mind: &mut Mind) -> f32 {
    let mut woken = *table;
    // A commander of Hell is taken to be as greedy as the dice.
    woken.options.converts = false;
    woken.make(Action::Move(dig), Some(dig.to));
    Hunt::run(&woken, mind, nodes).value()
}

/// How well placed the team is for the digging that remains.
fn readiness(table: &Table, mind: &mut Mind) -> Score {
    mind.count_node();
    let cover = Cover::of(table);
    let [white, black] = cover.hunters.0.map(spread);
    let within_reach = white & black & table.stones;
    let in_prospect = spread(white) & spread(black) & table.stones;
    let some = |stones: BitBoard, worth: Score| worth - worth / (count(stones) + 1);
    strength(table, &cover)
        + some(cover.sealed & table.stones, 160)
        + some(within_reach, 60)
        + some(in_prospect, 60)
}

/// `squares` and their neighbours.
fn spread(squares: BitBoard) -> BitBoard {
    let row =
        squares.0 | (squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1;
    BitBoard(row | row << 8 | row >> 8)
}
