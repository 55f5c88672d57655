//! What each card does.

use oddboard::chess::{ByColor, Role};
use oddboard::kingdom::{RAISABLE, least_wasteful_payment};

use super::{START, cards, scene};
use crate::rules::squares;

const BARE_KINGS: &str = "7k/8/8/8/8/8/8/4K3 w - -";

#[test]
fn each_man_has_its_price() {
    for (man, price) in [("Pa2", 10), ("Nb1", 30), ("Bc1", 30), ("Ra1", 50), ("Qd1", 90)] {
        let tens = ["10C", "10D", "10H", "10S", "JD", "QD", "KD", "8C,2C", "7C,3C"];
        let exact = tens[..price / 10].join(",");
        let scene = scene(BARE_KINGS, &format!("9S {}", tens.join(" ").replace(',', " ")));
        let scene = scene.having_lost(&RAISABLE);
        assert!(scene.allows(&format!("raise:{man}:{exact}")), "{man}");
        let refusal = scene.refusal(&format!("raise:{man}:{}", exact.replace("10C", "9S")));
        assert!(refusal.ends_with(&format!("costs {price}, and the cards pay {}", price - 1)));
    }
}

#[test]
fn only_money_in_the_hand_pays_and_there_is_no_change() {
    let scene = scene(BARE_KINGS, "9C 8C 2C AD KS").having_lost(&[Role::Pawn]);
    assert_eq!(scene.refusal("raise:Pa2:9C,AD"), "the ace of diamonds is not money");
    assert_eq!(scene.refusal("raise:Pa2:KS"), "the king of spades is not money");
    assert_eq!(scene.refusal("raise:Pa2:KD"), "White does not hold the king of diamonds");
    assert_eq!(scene.play("raise:Pa2:9C,8C,2C").public().discards, cards("9C 8C 2C"));
}

#[test]
fn the_proposed_payment_wastes_least() {
    assert_eq!(least_wasteful_payment(cards("9C 8C 7C 3C AS"), Role::Pawn), Some(cards("7C 3C")));
    assert_eq!(least_wasteful_payment(cards("4C 6C KD"), Role::Pawn), Some(cards("KD")));
    assert_eq!(least_wasteful_payment(cards("9C AS KS"), Role::Pawn), None);
}

#[test]
fn a_captured_man_rises_on_an_empty_home_square_and_may_move_at_once() {
    let scene = scene("7k/8/8/8/8/8/8/1n2K3 w - -", "JD QD KD").having_lost(&[Role::Knight]);
    assert_eq!(scene.offers("raise"), "raise:Ng1");
    assert!(scene.play("raise:Ng1:JD,QD,KD").allows("Nf3"));
}

#[test]
fn a_captured_promoted_piece_counts_as_a_pawn() {
    let scene = scene("r6k/1P6/8/8/8/8/8/4K3 w - -", "JD QD KD").play("b8=N Kh7 Na6 Rxa6");
    assert!(scene.allows("raise:Pb2:JD") && scene.offers("raise:N").is_empty());
}

#[test]
fn a_raised_rook_cannot_castle() {
    let scene = scene("k7/1b6/8/8/8/8/8/4K2R b K -", "JD QD KD 10C 10D");
    let raised = scene.play("Bxh1").play("Kd1 Bb7 Ke1 Kb8 raise:Rh1:JD,QD,KD,10C,10D");
    assert!(raised.allows("Rh2") && !raised.allows("e1g1"));
}

#[test]
fn one_card_of_each_kind_a_turn_and_the_first_is_spent() {
    let scene = scene("7k/8/8/8/8/8/P7/4K3 w - -", "AS AD KS QS KH JH 10C 10D");
    let scene = scene.having_lost(&[Role::Pawn; 2]).with(|it| it.towers.0[1] = squares("d4 d5"));
    let played = scene.play("heart spade:d4 ace roll:1 skip raise:Pb2:10C");
    assert_eq!(played.public().discards, cards("JH QS AD 10C"));
    assert_eq!(["heart", "spade", "ace", "raise"].map(|kind| played.offers(kind)), [""; 4]);
}

#[test]
fn an_ace_advances_a_pawn_up_to_the_roll_and_the_move_is_still_to_come() {
    let rolling = scene("7k/8/8/8/1n6/8/PP6/4K3 w - -", "AS").play("ace");
    assert_eq!((rolling.count_offers(), rolling.odds_of("roll:6")), (6, 1.0 / 6.0));
    assert_eq!(rolling.play("roll:3").offers(""), "a2a3 a2a4 a2a5 b2b3 skip");
    assert_eq!(rolling.play("roll:6 a2a8r").actor(), "white");
}

#[test]
fn an_advance_may_not_expose_the_king_and_without_one_there_is_no_ace() {
    assert!(!scene("7k/8/8/8/8/8/r2PK3/8 w - -", "AS").allows("ace"));
}

#[test]
fn a_card_may_give_check_but_no_king_is_captured() {
    let scene = scene("7k/8/8/8/8/8/P7/4K3 w - -", "AS").play("ace roll:6 a2a8q");
    assert_eq!(scene.offers("h8"), "");
}

#[test]
fn a_spade_removes_an_enemy_tower() {
    let scene =
        scene(START, "JS").with(|it| it.towers = ByColor([squares("e4"), squares("d5 e5")]));
    assert_eq!(scene.offers("spade"), "spade:d5 spade:e5");
    assert_eq!(scene.play("spade:d5").public().towers, ByColor([squares("e4"), squares("e5")]));
}

#[test]
fn a_club_captures_straight_ahead_as_the_move() {
    let scene = scene("1n2k3/1P2P3/8/8/3p4/3P4/8/4K3 w - -", "QC");
    assert_eq!(scene.offers("club"), "club:b7b8b club:b7b8n club:b7b8q club:b7b8r club:d3d4");
    let played = scene.play("club:d3d4");
    assert_eq!((played.actor(), played.public().discards), ("black", cards("QC")));
}

#[test]
fn holding_a_club_gives_no_check() {
    assert!(scene("3k4/8/4P3/8/8/8/8/4K3 b - -", "JC").allows("Ke7"));
}

#[test]
fn a_heart_moves_an_enemy_man_after_your_move_and_the_opponent_still_has_a_turn() {
    let forcing = scene(START, "JH").play("heart e4");
    assert_eq!((forcing.actor(), forcing.count_offers()), ("white", 21));
    assert_eq!(forcing.play("f7f6").actor(), "black");
    assert_eq!(forcing.play("skip").actor(), "black");
}

#[test]
fn a_heart_move_leaves_both_kings_safe() {
    let forcing = scene("4k2r/8/8/8/8/8/8/R4K2 w k -", "JH").play("heart Rd1");
    assert!(forcing.allows("h8h2"));
    assert_eq!(["e8d8", "h8h1", "h8f8", "e8g8"].map(|mv| forcing.allows(mv)), [false; 4]);
}

#[test]
fn a_heart_move_may_castle_capture_and_promote() {
    let forcing = scene("4k2r/8/8/8/8/7K/1p6/R7 w k -", "JH");
    assert!(forcing.play("heart Kg3").allows("e8g8"));
    assert_eq!(forcing.play("heart Kg3 b2a1n").board(), "4k2r/8/8/8/8/6K1/8/n7");
}

#[test]
fn only_an_ordinary_double_step_allows_en_passant_and_only_to_the_ordinary_move() {
    let scene = scene("7k/8/8/8/3p4/8/4P3/K7 w - -", "AS JH");
    assert!(scene.play("e4").allows("d4e3"));
    assert!(!scene.play("ace roll:2 e2e4 Kb1").allows("d4e3"));
    assert!(!scene.play("heart e4").allows("d4e3"));
    assert!(scene.play("heart e4 Kh7").allows("d4e3"));
}

#[test]
fn a_heart_double_step_allows_no_en_passant() {
    let scene = scene("7k/3p4/8/4P3/8/8/8/K7 w - -", "JH");
    assert!(!scene.play("heart Kb1 d5 Kh7").allows("e5d6"));
}

#[test]
fn en_passant_lapses_once_the_pawn_is_taken_or_the_square_is_filled() {
    let forcing = scene("7k/8/8/8/3p2n1/6n1/4P3/K7 w - -", "JH").play("heart e4");
    assert!(!forcing.play("Nxe4").allows("d4e3"));
    assert_eq!(forcing.play("Ne3").offers("d4"), "d4d3");
}

#[test]
fn a_pawn_advanced_into_place_takes_en_passant() {
    let scene = scene("7k/3p4/8/8/8/8/4P3/K7 b - -", "AS").play("d5 ace roll:3 e2e5");
    assert_eq!(scene.play("exd6").board(), "7k/8/3P4/8/8/8/8/K7");
}
