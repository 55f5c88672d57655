//! The men beside each player's name.

use oddboard::chess::Color;
use oddboard::model::play::Key;

use crate::harness::{Tab, address_of, among_us, hell};

const DEFECTION: &str =
    "[Game \"among-us\"] pick:b7,g7 pick:a2,b2 d4 e5 dxe5 d6 a3 dxe5 Qxd8 Kxd8 g7h8q";

/// On White's strip and on Black's.
fn captives(you: &Tab) -> [String; 2] {
    let captives = |color| you.strip(color).corner.unwrap().captives;
    Color::ALL.map(|color| captives(color).map_or(String::new(), |it| it.spoken))
}

fn after(record: &str) -> [String; 2] {
    captives(&Tab::open(&address_of(record)))
}

#[test]
fn a_defector_is_not_taken_and_gives_no_queen_back() {
    assert_eq!(after(DEFECTION), ["Taken: pawn, rook, queen", "Taken: pawn, queen"]);
}

#[test]
fn a_promotion_gives_no_man_back_and_the_new_piece_is_taken_as_it_is() {
    let promoted = among_us("h4 Nc6 h5 Nd4 h6 Nf3 gxf3 e5 hxg7 Qe7 gxh8=R");
    assert_eq!(after(&promoted), ["Taken: pawn, knight, rook", ""]);
    let queened = among_us("e4 d5 Qg4 Bxg4 h4 a6 h5 a5 h6 a4 hxg7 Nf6 g8=Q");
    assert_eq!(after(&queened), ["Taken: pawn", "Taken: queen"]);
    assert_eq!(after(&format!("{queened} Rxg8")), ["Taken: pawn", "Taken: queen, queen"]);
}

#[test]
fn a_kick_an_accusation_and_a_failed_promotion_each_cost_a_pawn() {
    assert_eq!(after(&among_us("kick:a2")), ["", "Taken: pawn"]);
    assert_eq!(after(&among_us("Bxb2")), ["", "Taken: pawn"]);
    let failed = among_us("b4 h6 b5 h5 b6 h4 bxc7 h3 cxb8=Q");
    assert_eq!(after(&failed), ["Taken: pawn, knight", "Taken: pawn"]);
}

#[test]
fn a_convert_is_lost_once_and_a_statue_not_at_all() {
    let struck = hell("[Converts \"on\"] lair:f3 e2f3 e7f6 f3d1");
    assert_eq!(after(&struck), ["Lost: pawn, queen", ""]);
    assert_eq!(after(&format!("{struck} e1d1")), ["Lost: pawn, queen", ""]);
    assert_eq!(after(&format!("{struck} a2b3 d1c1")), ["Lost: pawn, bishop, queen", ""]);
    assert_eq!(after(&format!("{struck} a2b3 d1e1")), ["", ""]);
}

#[test]
fn a_man_left_out_of_the_game_is_not_lost_and_a_team_mates_victim_is() {
    assert_eq!(after(&hell("[Removed \"d8\"] lair:e4 a1b1")), ["Lost: knight", ""]);
}

#[test]
fn they_follow_a_look_back_and_a_takeback() {
    let mut you = Tab::resume(&among_us("e4 d5 exd5"), "");
    you.key(Key::Left);
    assert_eq!(captives(&you), ["", ""]);
    you.key(Key::Right);
    assert_eq!(captives(&you), ["Taken: pawn", ""]);
    you.press_each(&["Take back", "Allow"]);
    you.make("e4e5");
    assert_eq!((you.screen().ply, captives(&you)), (5, [""; 2].map(String::from)));
}

#[test]
fn taking_ones_own_imposter_looks_like_taking_any_pawn() {
    for picks in ["pick:d7,g7", "pick:b7,g7"] {
        let record = format!("[Game \"among-us\"] {picks} pick:a2,b2 e4 d5 exd5");
        assert_eq!(after(&record), ["Taken: pawn", ""]);
    }
}
