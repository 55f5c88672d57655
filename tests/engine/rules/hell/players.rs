//! The set-up, the players' moves, and whose turn it is.

use oddboard::Game;
use oddboard::hell::Hell;

use super::{hells_turn, scene};
use crate::rules::{Scene, squares};

fn opening(tags: &str, actions: &str) -> Scene<Hell> {
    Scene::start(tags).play(actions)
}

/// Who acts, over `count` turns in which everyone takes the first offer.
fn turns(mut scene: Scene<Hell>, count: usize) -> String {
    let mut actors = Vec::new();
    for _ in 0..count {
        actors.push(scene.actor());
        scene = scene.play(scene.offers("").split(' ').next().unwrap());
    }
    actors.join(" ")
}

#[test]
fn every_empty_square_holds_a_stone_and_may_be_the_lair() {
    let start = opening(r#"[Removed "d1 d8"]"#, "");
    assert_eq!(
        start.board(),
        "rnb*kbnr/pppppppp/********/********/********/********/PPPPPPPP/RNB*KBNR"
    );
    assert_eq!((start.count_offers(), start.odds_of("lair:d1")), (34, 1.0 / 34.0));
}

#[test]
fn neither_a_king_nor_an_empty_square_can_be_removed() {
    for (square, cause) in [("e8", "holds a king"), ("e4", "holds no man"), ("z9", "not a square")]
    {
        let error = Game::load(&format!("[Game \"hell\"] [Removed \"a1 {square}\"]")).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn stones_block_and_are_captured_like_men() {
    let scene = scene("", "7k/8/8/8/8/*1**4/*2P4/RN5K");
    assert_eq!(scene.offers("d2"), "b1d2 d2c3 d2d1");
    assert_eq!(scene.offers("a1"), "a1a2 a1b1");
    assert!(scene.allows("b1a3"));
}

#[test]
fn a_pawn_steps_back_but_never_captures_backwards() {
    assert_eq!(scene("", "k7/8/8/8/8/8/4P3/K2*4").offers("e2"), "e2e1 e2e3 e2e4");
    assert_eq!(scene("", "k7/8/8/8/8/8/4P3/K3*3").offers("e2"), "e2e3 e2e4");
}

#[test]
fn a_pawn_double_steps_whenever_it_is_on_its_second_rank() {
    let on_first_rank = scene("", "k7/8/8/8/8/8/4P3/K7").play("e2e1 Kb8");
    assert_eq!(on_first_rank.offers("e1"), "e1e2");
    assert!(on_first_rank.play("e1e2 Ka8").allows("e2e4"));
}

#[test]
fn a_pawn_promotes_but_has_no_en_passant() {
    let scene = scene("", "k7/3p3P/8/4P3/8/8/8/K7").play("Kb1 d5");
    assert_eq!(scene.offers("e5"), "e5e4 e5e6");
    assert_eq!(scene.offers("h8"), "h7h8b h7h8n h7h8q h7h8r");
}

#[test]
fn a_player_takes_any_man_but_a_king() {
    assert_eq!(scene("", "8/8/8/8/8/8/nk6/QK6").offers("a1"), "a1a2 b1a1");
}

#[test]
fn castling_needs_only_the_right_and_an_empty_path() {
    let scene =
        scene("", "k3rrr1/8/8/8/8/8/8/R*2K2R").with(|it| it.position.castling = squares("a1 h1"));
    assert!(!scene.allows("e1c1"));
    assert_eq!(scene.play("O-O").board(), "k3rrr1/8/8/8/8/8/8/R*3RK1");
    assert!(!scene.play("Rh2 Kb8 Rh1 Ka8").allows("e1g1"));
}

#[test]
fn the_man_that_lands_on_the_lair_is_lost() {
    assert!(opening("", "lair:f3 Nf3").board().ends_with("/*****A**/PPPPPPPP/RNBQKB1R"));
}

#[test]
fn the_partner_moves_and_then_the_pace_takes_over() {
    let woken = |tags| opening(tags, "lair:e5 Nf3 Na6 Nxe5");
    assert_eq!(turns(woken(""), 6), "black chance white chance black chance");
    assert_eq!(turns(woken(r#"[Pace "every-round"]"#), 6), "black chance white black chance white");
}

#[test]
fn a_king_lost_on_the_lair_turns_its_army_to_stone() {
    let scene = opening("", "lair:e3 exd3 Nf6 Ke2 Ng8 Ke3");
    assert!(scene.board().ends_with("/****A***/****1***/****1***"));
    assert_eq!(turns(scene, 4), "black chance black chance");
}

#[test]
fn with_both_kings_lost_hell_wins() {
    let scene = hells_turn("", "8/8/7P/8/3A4/8/8/3K4").play("d4d1");
    assert_eq!(scene.board(), "8/8/7*/8/8/8/8/3A4");
    assert_eq!(scene.ending(), "hell by kings-lost");
}
