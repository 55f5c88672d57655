//! Hell's rings, crosses, forecasts and help.

use oddboard::chess::Square;
use oddboard::model::settings::{Change, Switch};

use crate::harness::{Tab, hell};

const AWAKE: &str = "lair:e5 b1c3 g8f6 d2e3 c7d6 c3e4 f6d5 g1f3 b8c6 e4c5 c6e5";
const QUEEN_STRUCK: &str = r#"[Converts "on"] lair:f3 e2f3 e7f6 f3d1"#;

fn with_aid(aid: Switch, record: &str) -> Tab {
    let mut you = Tab::resume(&hell(record), "");
    you.change_setting(Change::Turn(aid, true));
    you
}

fn forecast(record: &str, mv: &str) -> Tab {
    let mut you = with_aid(Switch::HellForecast, record);
    you.make(mv);
    you
}

fn help(you: &Tab) -> String {
    you.screen().panel.status.help.unwrap()
}

#[test]
fn a_man_that_a_convert_attacks_is_ringed() {
    let you = with_aid(Switch::HellAttacks, QUEEN_STRUCK);
    assert_eq!(you.square("e1"), "e1, white king, attacked");
    assert_eq!(you.square("b1"), "b1, white knight");
}

#[test]
fn the_forecast_shows_what_a_commander_could_take() {
    let you = forecast(QUEEN_STRUCK, "a2b3");
    assert_eq!(help(&you), "White: Hell can take the man on c1, e1, c2, d2, f2 or g2.");
    assert_eq!(you.square("e1"), "e1, white king, may be taken");
}

#[test]
fn only_a_certain_capture_is_foretold_as_one() {
    let words = |tags: &str| help(&forecast(&format!("{tags} {AWAKE}"), "a2b3"));
    assert_eq!(words(""), "White: It will take the black knight on d5 (100%).");
    assert_eq!(words(r#"[Temper "d3"]"#), "White: It may take the black knight on d5 (33.3%).");
}

#[test]
fn the_forecast_of_a_kings_dig_shows_his_army_as_stone() {
    let you = forecast("lair:a5 e2d3 a7b6 e1e2 b6c5", "e2e3");
    assert_eq!(you.square("f2"), "f2, stone, once a white pawn");
}

#[test]
fn no_square_is_sealed_once_both_kings_are_lost() {
    let sealed = |record: &str| {
        let you = with_aid(Switch::HellRoom, record);
        Square::ALL.iter().filter(|it| you.square(&it.to_string()).contains("sealed")).count()
    };
    let lost = r#"[Movement "long-leapers"] [Ambush "barred"]
        lair:h6 g1f3 b8a6 f3d4 a6c5 d4f5 g8h6 f5e3 h6e8 e3d5 e8d5 b1a3 d5e1"#;
    assert_eq!(sealed(lost), 0);
    assert!(sealed("lair:e5 b1c3 g8f6 c3e4 b8c6 e4c3 c6e5") > 0);
}

#[test]
fn a_commander_is_offered_only_what_it_has() {
    let you = Tab::resume(&hell(r#"[Converts "on"] lair:f3 e2f3 e7f6"#), "");
    assert_eq!(help(&you), "Hell: Move the Adversary or strike a man.");
}
