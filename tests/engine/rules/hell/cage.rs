//! Contained and trapped. With no pawns, a square is sealed once every player attacks it.

use super::scene;
use crate::rules::RUNNING;

/// What the Adversary finds after White's waiting move with the rook on h8.
fn fate(tags: &str, board: &str) -> String {
    let scene = scene(tags, board).play("h8h7");
    match scene.ending().as_str() {
        RUNNING => if scene.public().is_digging { "digs" } else { "free" }.into(),
        ending => ending.into(),
    }
}

const NO_PAWNS: &str = r#"[Kill "no-pawns"]"#;
const TRAPPED: &str = "players by trapped";

#[test]
fn a_one_square_hole_contains_it_and_it_digs_for_good() {
    let digging = scene("", "5k1R/8/7K/8/8/8/**6/A*6").play("Rg8 a1b1 Ke8");
    assert!(digging.allows("b1b2"), "it is out in the open, and still takes stones");
}

#[test]
fn a_room_of_nine_contains_it_and_one_of_ten_does_not() {
    assert_eq!(fate("", "5kKR/8/8/8/*****3/3**3/3**3/A2**3"), "digs");
    assert_eq!(fate("", "5kKR/8/8/8/*****3/3**3/3**3/A3*3"), "free");
}

#[test]
fn leaps_count_towards_its_room() {
    assert_eq!(fate(r#"[Movement "amazon"]"#, "5kKR/8/8/8/8/8/**6/A*6"), "free");
}

#[test]
fn prey_anywhere_in_its_range_keeps_it_from_digging() {
    assert_eq!(fate("", "5kKR/8/8/8/8/***5/**P5/A1*5"), "free");
}

#[test]
fn it_is_trapped_once_every_stone_in_reach_is_sealed() {
    assert_eq!(fate(NO_PAWNS, "R6R/8/8/8/8/8/**K5/A*6"), TRAPPED);
    assert_eq!(fate(NO_PAWNS, "7R/8/8/8/8/8/**K5/A*6"), "digs");
}

#[test]
fn a_seal_must_hold_for_every_player_still_in() {
    assert_eq!(fate(NO_PAWNS, "R6R/8/5k2/8/8/8/**K5/A*6"), "digs");
}

#[test]
fn it_slides_over_a_sealed_square_but_never_stops_on_one() {
    assert_eq!(fate(NO_PAWNS, "R6R/8/8/8/**6/1*6/1*K5/A*N5"), "digs");
    assert_eq!(fate(NO_PAWNS, "R6R/8/8/8/**N5/1*6/1*K5/A*N5"), TRAPPED);
}

#[test]
fn defended_men_wall_in_a_cautious_one() {
    let board = "5k1R/8/8/8/8/8/NRK5/AB6";
    assert_eq!(fate(r#"[Temper "cautious"]"#, board), TRAPPED);
    assert_eq!(fate("", board), "free");
}

#[test]
fn it_is_never_trapped_while_a_convert_can_move() {
    let tags = r#"[Kill "no-pawns"] [Converts "on"]"#;
    assert_eq!(fate(tags, "R6R/8/8/8/8/8/**K5/A*4+n1"), "digs");
    assert_eq!(fate(tags, "R6R/8/8/8/8/8/**K3*1/A*5+b"), TRAPPED);
    let dug_before = scene(tags, "R6R/8/8/8/8/8/**K3*1/A*5+b").with(|it| it.is_digging = true);
    assert_eq!(dug_before.play("h8h7").ending(), RUNNING);
}
