//! A game whose record is full can still be ended.

use oddboard::referee::record::MOST_ACTIONS;

use crate::harness::{Tab, hell};

fn full_game(keys: &str) -> Tab {
    let shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle().take(MOST_ACTIONS - 1);
    Tab::resume(&hell(&format!("lair:e5 {}", shuffle.collect::<Vec<_>>().join(" "))), keys)
}

#[test]
fn by_giving_up() {
    let mut you = full_game("");
    you.make("f6g8");
    assert!(you.notice().contains("20,000"), "{}", you.notice());
    you.press_each(&["Menu", "Give up", "The players give up"]);
    you.reload();
    assert_eq!(you.game().result().unwrap().ending.id(), "resigned");
}

#[test]
fn by_the_flag() {
    let mut you = full_game("&clock=1+0");
    you.tap_clock();
    you.wait(61_000);
    assert!(you.saved_actions().unwrap().ends_with("timeout:black"));
}
