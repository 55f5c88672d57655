//! The kill conditions. The Adversary stands on d4.

use oddboard::chess::Square;
use oddboard::hell::Hell;

use super::scene;
use crate::rules::Scene;

/// White's captures of the Adversary.
fn kills(kill: &str, board: &str) -> String {
    scene(&format!("[Kill \"{kill}\"]"), board).offers("d4")
}

#[test]
fn two_colours_needs_a_piece_of_each_and_then_any_man_may_strike() {
    assert_eq!(kills("two-colours", "k2r4/8/8/8/3A4/2P5/8/3R3K"), "c3d4 d1d4");
    assert_eq!(kills("two-colours", "k2r4/8/8/8/3A4/2P5/8/7K"), "");
    assert_eq!(kills("two-colours", "k2R4/8/8/8/3A4/8/8/3R3K"), "");
}

#[test]
fn kings_count_as_attackers() {
    assert_eq!(kills("two-colours", "8/8/8/3k4/3A4/3K4/8/8"), "d3d4");
}

#[test]
fn a_battery_does_not_count() {
    assert_eq!(kills("two-colours", "k7/8/8/8/3A4/8/3R4/3r3K"), "");
}

#[test]
fn a_survivor_needs_two_pieces() {
    assert_eq!(kills("two-colours", "3R4/8/8/8/3A4/8/8/3R3K"), "d1d4 d8d4");
    assert_eq!(kills("two-colours", "8/8/8/8/3A4/2P5/8/3R3K"), "");
}

#[test]
fn two_queens_needs_a_queen_of_each_or_the_survivors() {
    assert_eq!(kills("two-queens", "k2q4/8/8/8/3A4/8/8/3Q3K"), "d1d4");
    assert_eq!(kills("two-queens", "k2r4/8/8/8/3A4/8/8/3Q3K"), "");
    assert_eq!(kills("two-queens", "8/8/8/8/3A4/8/8/3Q3K"), "d1d4");
}

#[test]
fn lair_needs_it_on_the_square_where_it_woke() {
    let at_home = scene(r#"[Kill "lair"]"#, "k7/8/8/8/3A4/2P5/8/7K");
    assert!(at_home.allows("c3d4"));
    assert!(!at_home.with(|public| public.lair = Some(Square::E5)).allows("c3d4"));
}

#[test]
fn no_pawns_counts_both_colours() {
    assert_eq!(kills("no-pawns", "k7/8/8/8/3A4/8/8/3R3K"), "d1d4");
    assert_eq!(kills("no-pawns", "k7/7p/8/8/3A4/8/8/3R3K"), "");
}

#[test]
fn six_lost_counts_from_the_men_that_began() {
    let six_fewer = "rnbqkbnr/pppppppp/8/8/3A4/2P5/P7/RNBQKBNR";
    assert!(scene(r#"[Kill "six-lost"]"#, six_fewer).allows("c3d4"));
    assert!(!scene(r#"[Kill "six-lost"] [Removed "h2"]"#, six_fewer).allows("c3d4"));
}

#[test]
fn an_ambush_kills_it_before_its_first_turn_unless_barred() {
    let woken = |tags| Scene::<Hell>::start(tags).play("lair:e4 Nc3 Nf6 exd3 axb6 dxe4");
    assert_eq!(woken("").play("Nxe4").ending(), "players by killed");
    assert!(woken(r#"[Ambush "barred"]"#).refusal("f6e4").contains("before its first turn"));
}
