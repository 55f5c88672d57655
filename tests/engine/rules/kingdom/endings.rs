//! Cards against check, and how a game ends.

use oddboard::chess::Role;

use super::{START, TOWERS, scene};
use crate::rules::{RUNNING, ending_of};

const MATED: &str = "black by checkmate";
const BACK_RANK_MATE: &str = "7k/8/8/8/8/8/6PP/r6K w - -";
/// The d-pawn can block on d5, or promote to a piece that takes or blocks the bishop.
const DIAGONAL_MATE: &str = "b5rk/8/8/8/8/7p/3P3P/7K w - -";
const STALEMATE: &str = "7k/8/8/8/8/1q6/8/K7 w - -";

#[test]
fn a_mate_that_no_card_answers_ends_the_game() {
    assert_eq!(scene(BACK_RANK_MATE, "JH JS JC 10C").having_lost(&[Role::Knight]).ending(), MATED);
}

#[test]
fn only_raises_that_rescue_are_offered() {
    let scene = scene(BACK_RANK_MATE, "JD QD KD").having_lost(&[Role::Pawn, Role::Knight]);
    assert_eq!(scene.ending(), RUNNING);
    assert_eq!(scene.offers(""), "raise:Nb1 raise:Ng1");
}

#[test]
fn a_club_can_rescue() {
    let scene = scene("7k/8/8/8/8/1nn5/1P6/K7 w - -", "JC");
    assert_eq!(scene.offers(""), "club:b2b3");
}

#[test]
fn an_ace_is_a_gamble_on_the_roll() {
    let rolling = scene(DIAGONAL_MATE, "AS").play("ace");
    assert_eq!(rolling.play("roll:6").offers(""), "d2d4 d2d5 d2d8n d2d8q d2d8r");
    assert_eq!(rolling.play("roll:2").offers(""), "d2d4");
    assert_eq!(rolling.play("roll:1").ending(), MATED);
}

#[test]
fn a_raise_and_an_advance_can_rescue_together() {
    let scene = |hand| scene("k7/8/r7/r6K/r7/8/8/8 w - -", hand).having_lost(&[Role::Pawn]);
    assert_eq!([scene("AS").ending(), scene("JD").ending()], [MATED; 2]);
    assert!(scene("AS JD").allows("raise:Pd2:JD") && !scene("AS JD").allows("raise:Ph2:JD"));
}

#[test]
fn stalemate_happens_at_once_when_nothing_else_is_offered() {
    assert_eq!(scene(STALEMATE, "JC 2C").ending(), "draw by stalemate");
}

#[test]
fn stalemate_is_a_choice_while_a_card_could_be_played() {
    let scene = scene(STALEMATE, "JH");
    assert_eq!(scene.offers(""), "heart stalemate");
    assert_eq!(scene.play("heart").offers(""), "stalemate");
    assert_eq!(scene.play("stalemate").ending(), "draw by stalemate");
}

#[test]
fn after_a_raise_a_player_with_no_move_skips() {
    let raised =
        scene("7k/8/8/8/8/1q5p/8/K7 w - -", "JD").having_lost(&[Role::Pawn]).play("raise:Ph2:JD");
    assert_eq!(raised.offers(""), "skip");
    assert_eq!(raised.play("skip").actor(), "black");
}

#[test]
fn a_position_repeats_only_while_no_card_is_drawn_or_played() {
    let deal = "card:JS card:3C card:4C card:5C card:2D card:3D card:4D card:5D";
    let twice_more = |between| {
        ending_of(&format!(
            "[Game \"kingdom\"] {TOWERS} {deal} Nf3 Nf6 Ng1 Ng8 {between} Nf6 Ng1 Ng8"
        ))
    };
    assert_eq!(twice_more("Nf3"), "draw by repetition");
    assert_eq!(twice_more("Nh3 card:2H"), RUNNING);
    assert_eq!(twice_more("spade:a6 Nf3"), RUNNING);
}

#[test]
fn a_hundred_turns_with_no_capture_pawn_move_or_raise_in_any_part_draw() {
    let scene = scene(START, "JH AS").with(|public| public.quiet_turns = 99);
    assert_eq!(scene.play("heart Nf3").ending(), RUNNING);
    assert_eq!(scene.play("heart Nf3 Nf6").ending(), "draw by fifty-moves");
    assert_eq!(scene.play("heart Nf3 a6").ending(), RUNNING);
    assert_eq!(scene.play("ace roll:1 a3 Nf3").ending(), RUNNING);
}

#[test]
fn bare_kings_play_on() {
    assert_eq!(scene("7k/8/8/8/8/8/8/K7 w - -", "").play("Kb1").ending(), RUNNING);
}
