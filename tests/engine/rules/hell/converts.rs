//! A third player commands Hell.

use super::{hells_turn, scene};

const ON: &str = r#"[Converts "on"]"#;
const NO_PAWNS: &str = r#"[Converts "on"] [Kill "no-pawns"]"#;

#[test]
fn hell_chooses_freely_and_has_no_temper() {
    let scene = scene(r#"[Converts "on"] [Temper "d3"]"#, "5k2/8/8/8/P2A4/8/8/1K6").play("Kc1");
    assert_eq!((scene.actor(), scene.offers("d4a").as_str()), ("hell", "d4a1 d4a4 d4a7"));
    assert!(!scene.allows("stay"));
}

#[test]
fn a_struck_man_is_converted_where_it_stands() {
    let scene = hells_turn(ON, "5k2/8/8/8/P2A4/8/8/1K6").play("d4a4");
    assert_eq!(scene.board(), "5k2/8/8/8/+P2A4/8/8/1K6");
}

#[test]
fn a_struck_king_serves_hell_and_can_be_captured() {
    let scene = hells_turn(ON, "R2k3r/8/8/8/3A4/8/8/1K4+n1").play("d4d8");
    assert_eq!(scene.board(), "R2+k3*/8/8/8/3A4/8/8/1K4+n1");
    assert!(scene.allows("a8d8") && scene.play("Kc1").allows("d8e7"));
}

#[test]
fn a_converted_pawn_keeps_its_direction_and_promotes_to_a_convert() {
    let scene = hells_turn(ON, "5k2/1+P5+p/8/8/3A4/8/8/1K6");
    assert_eq!(scene.offers("h7"), "h7h5 h7h6 h7h8");
    assert_eq!(scene.play("b7b8n").board(), "1+N3k2/7+p/8/8/3A4/8/8/1K6");
}

#[test]
fn a_convert_captures_outright_even_a_king() {
    let scene = hells_turn(ON, "+R4k1r/8/8/8/3A4/8/8/1K6").play("a8f8");
    assert_eq!(scene.board(), "5+R1*/8/8/8/3A4/8/8/1K6");
}

#[test]
fn converts_take_stones_only_once_it_digs() {
    let scene = hells_turn(ON, "+R*3k2/8/8/8/3A4/8/8/1K6");
    assert!(!scene.allows("a8b8"));
    assert!(scene.with(|public| public.is_digging = true).allows("a8b8"));
}

#[test]
fn hell_may_not_leave_it_to_be_killed() {
    let attacked = hells_turn(NO_PAWNS, "5k2/8/8/8/3A4/+r7/8/1K1R4");
    assert_eq!(attacked.offers("a3"), "a3d3");
    assert!(attacked.allows("d4d1") && !attacked.allows("d4d5"));
}

#[test]
fn with_no_allowed_action_it_stays() {
    let attacked_twice = hells_turn(NO_PAWNS, "5k2/8/8/8/8/1N6/**N5/A*6");
    assert_eq!(attacked_twice.offers(""), "stay");
}

#[test]
fn a_convert_is_no_attacker_and_no_pawn() {
    assert!(!scene(ON, "k2+r4/8/8/8/3A4/8/8/3R3K").allows("d1d4"));
    assert!(scene(NO_PAWNS, "k7/7+p/8/8/3A4/8/8/3R3K").allows("d1d4"));
}
