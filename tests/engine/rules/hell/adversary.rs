//! The Adversary's turn. White moves next.

use super::{hells_turn, scene};

const NO_PAWNS: &str = r#"[Kill "no-pawns"]"#;

fn moves(board: &str) -> String {
    hells_turn("", board).offers("")
}

#[test]
fn it_prefers_an_undefended_man() {
    assert_eq!(moves("5k2/8/2p5/3q4/P2A4/8/8/1K6"), "d4a4");
}

#[test]
fn then_the_most_valuable() {
    assert_eq!(moves("5k2/3r4/8/8/2PA4/8/8/1K6"), "d4d7");
    assert_eq!(moves("3k4/8/8/8/2QA4/8/8/1K6"), "d4d8");
}

#[test]
fn then_the_nearest() {
    assert_eq!(moves("5k2/3n4/8/8/1B1A4/8/8/1K6"), "d4b4");
}

#[test]
fn then_chance_decides_evenly() {
    let scene = hells_turn("", "5k2/8/3n4/8/1N1A4/8/8/1K6");
    assert_eq!((scene.odds_of("d4b4"), scene.odds_of("d4d6")), (0.5, 0.5));
}

#[test]
fn only_a_ruthless_one_takes_a_defended_man() {
    let board = "5k2/8/2p5/3p4/3A4/8/8/1K6";
    assert_eq!(moves(board), "d4d5");
    assert!(!hells_turn(r#"[Temper "cautious"]"#, board).allows("d4d5"));
}

#[test]
fn it_shuns_what_is_deadly_for_the_next_player_only() {
    assert!(!hells_turn(NO_PAWNS, "5k2/8/8/8/N2A4/8/R7/1K6").allows("d4a4"));
    assert!(hells_turn(NO_PAWNS, "r4k2/8/8/8/N2A4/8/8/1K6").allows("d4a4"));
}

#[test]
fn a_square_is_judged_with_the_old_one_empty_and_the_victim_gone() {
    assert!(!hells_turn(NO_PAWNS, "5k2/8/8/8/N2A3R/8/8/1K5R").allows("d4a4"));
    assert!(!hells_turn(NO_PAWNS, "5k2/8/8/8/P2A4/8/R7/1K6").allows("d4a4"));
}

#[test]
fn a_kings_own_army_defends_him() {
    assert_eq!(moves("3kr3/8/8/8/P2A4/8/8/1K6"), "d4a4");
}

#[test]
fn a_king_is_no_bait() {
    assert_eq!(moves("R2k4/8/8/8/3A4/8/8/1K6"), "d4d8");
    assert!(!hells_turn("", "R2k2R1/8/8/8/3A4/8/8/1K6").allows("d4d8"));
}

#[test]
fn among_four_destinations_chance_picks_evenly() {
    let scene = hells_turn("", "6kK/8/8/*7/1*6/1*6/1*6/A1*5");
    assert_eq!(["a1a2", "a1a3", "a1a4", "a1b1"].map(|to| scene.odds_of(to)), [0.25; 4]);
}

#[test]
fn among_five_it_rolls_a_direction_and_a_distance() {
    let scene = hells_turn("", "6kK/8/*7/1*6/1*6/1*6/1*6/A1*5");
    let sixteenths = ["a1a2", "a1a3", "a1a4", "a1a5", "a1b1"].map(|to| 16.0 * scene.odds_of(to));
    assert_eq!(sixteenths, [1.0, 1.0, 1.0, 5.0, 8.0]);
}

#[test]
fn each_movement_adds_its_leaps() {
    for (movement, leaps) in [
        ("queen", "stay"),
        ("amazon", "a1b3 a1c2"),
        ("long-leapers", "a1b3 a1b4 a1b5 a1c2 a1c4 a1d2 a1d3 a1e2"),
        ("all-leapers", "a1a3 a1b3 a1b4 a1b5 a1c1 a1c2 a1c3 a1c4 a1d2 a1d3 a1e2"),
    ] {
        let tags = format!("[Movement \"{movement}\"]");
        assert_eq!(hells_turn(&tags, "6kK/8/8/8/8/8/**6/A*6").offers(""), leaps);
    }
}

#[test]
fn a_digging_slide_ends_on_its_first_stone() {
    let digging = hells_turn("", "6kK/8/8/8/8/8/**6/A1**4").with(|public| public.is_digging = true);
    assert_eq!(digging.offers(""), "a1a2 a1b1 a1b2 a1c1");
}

#[test]
fn the_d3_makes_it_wander_hunt_or_stay() {
    let rolling = scene(r#"[Temper "d3"]"#, "5k2/8/8/8/P2A4/8/8/1K6").play("Kc1");
    assert_eq!(rolling.offers(""), "roll:1 roll:2 roll:3");
    assert_eq!(rolling.play("roll:1").offers("d4a"), "d4a1 d4a7");
    assert_eq!(rolling.play("roll:2").offers(""), "d4a4");
    assert_eq!(rolling.play("roll:3").offers(""), "stay");
}
