//! Two tabs on one game.

use oddboard::chess::Color::Black;
use oddboard::model::library::{Fault, Storage};
use oddboard::model::play::Sound;

use crate::harness::{PICKS, Tab, among_us, kingdom};

fn two_tabs(record: &str, keys: &str) -> (Tab, Tab) {
    let you = Tab::resume(record, keys);
    let other = you.duplicate();
    (you, other)
}

#[test]
fn they_follow_each_other() {
    let (mut you, mut other) = two_tabs(&among_us(""), "");
    you.make("e2e4");
    other.hear_storage();
    other.make("e7e5");
    you.hear_storage();
    assert_eq!(you.actions(), format!("{PICKS} e2e4 e7e5"));
    you.press_each(&["Take back", "Allow"]);
    other.hear_storage();
    assert_eq!(other.actions(), format!("{PICKS} e2e4"));
}

#[test]
fn a_hidden_tab_catches_up_when_it_is_shown() {
    let (mut you, mut other) = two_tabs(&among_us(""), "");
    other.hide();
    you.make("e2e4");
    other.show();
    assert_eq!(other.square("e4"), "e4, white pawn");
}

#[test]
fn a_move_in_a_stale_tab_is_refused_and_the_tab_catches_up() {
    let (mut you, mut other) = two_tabs(&among_us(""), "");
    you.make("e2e4");
    other.make("d2d4");
    assert_eq!(other.notice(), "This game has moved on in another tab.");
    assert_eq!(other.sounds(), [Sound::Refusal]);
    other.make("e7e5");
    assert_eq!(you.saved_actions().unwrap(), format!("{PICKS} e2e4 e7e5"));
}

#[test]
fn a_gamble_in_a_stale_tab_does_not_speak_its_verdict() {
    let (mut you, mut other) = two_tabs(&among_us(""), "");
    you.make("e2e4");
    other.kick("b2");
    other.wait(1500);
    let speech = "Was the pawn on b2 an imposter? This game has moved on in another tab.";
    assert_eq!(other.speech(), speech);
}

#[test]
fn a_rule_is_still_explained_after_a_stale_tab_came_close_to_it() {
    let (mut you, mut other) = two_tabs(&among_us(""), "");
    you.make("e2e4");
    for pawn in ["b2", "b7"] {
        other.kick(pawn);
        other.wait(1500);
    }
    assert!(other.screen().panel.status.tip.is_some_and(|tip| tip.starts_with("A kicked pawn")));
}

#[test]
fn a_takeback_in_a_stale_tab_undoes_nothing() {
    let (mut you, mut other) = two_tabs(&among_us("e4"), "");
    you.make("e7e5");
    other.press_each(&["Take back", "Allow"]);
    assert_eq!(other.saved_actions().unwrap(), format!("{PICKS} e2e4 e7e5"));
}

#[test]
fn a_stale_tab_that_closes_writes_over_nothing() {
    let (mut you, mut other) = two_tabs(&among_us(""), "&clock=5+0");
    other.tap_clock();
    you.make("e2e4");
    other.visit("#library");
    assert_eq!(you.saved_actions().unwrap(), format!("{PICKS} e2e4"));
}

#[test]
fn a_pause_in_one_tab_is_no_conflict_for_the_other() {
    let (mut you, mut other) = two_tabs(&among_us(""), "&clock=5+0");
    other.tap_clock();
    other.tap_clock();
    you.make("e2e4");
    assert_eq!(you.saved_actions().unwrap(), format!("{PICKS} e2e4"));
    assert_eq!(you.running_clock(), Some(Black));
}

#[test]
fn the_computer_is_left_to_the_tab_that_moved_unless_that_falls_silent() {
    let (mut you, mut other) = two_tabs(&among_us(""), "&black=easy");
    you.make("e2e4");
    other.hear_storage();
    other.wait(3000);
    assert_eq!(other.thoughts, []);
    other.wait(3000);
    other.answer("c5");
    you.answer("e5");
    assert_eq!(you.actions(), format!("{PICKS} e2e4 c7c5"));
}

#[test]
fn a_card_is_drawn_once_however_many_tabs_wait_for_it() {
    let (mut you, mut other) = two_tabs(&kingdom("AH 5D 7H 9S 2C 2D 2H 2S", ""), "");
    you.make("g1f3");
    other.hear_storage();
    you.wait(10_000);
    other.wait(0);
    assert_eq!(you.actions().matches("card:").count(), 9);
    assert_eq!(other.actions(), you.actions());
}

#[test]
fn games_that_part_while_storage_is_full_are_both_kept() {
    let (mut you, mut other) = two_tabs(&among_us(""), "");
    you.browser.storage.fail_with(Some(Fault::Full));
    you.make("e2e4");
    you.browser.storage.fail_with(None);
    other.make("d2d4");
    you.hear_storage();
    you.make("e7e5");
    you.reload();
    assert_eq!(you.actions(), format!("{PICKS} e2e4 e7e5"));
    assert_eq!(other.saved_actions().unwrap(), format!("{PICKS} d2d4"));
}

#[test]
fn a_save_by_a_newer_release_is_not_written_over() {
    let mut you = Tab::resume(&among_us(""), "");
    let key = format!("oddboard.game.{}", you.play().saved_id().unwrap());
    let newer = you.browser.storage.read(&key).unwrap().replace("save 1", "save 2");
    you.browser.storage.write(&key, &newer).unwrap();
    you.make("e2e4");
    assert_eq!(you.browser.storage.read(&key), Some(newer));
    assert_eq!(you.saved_actions().unwrap(), format!("{PICKS} e2e4"));
}
