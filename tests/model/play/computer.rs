//! The computer's moves and hints, which may come late or not at all.

use oddboard::catalog;
use oddboard::chess::Color::{Black, White};
use oddboard::model::play::{Command, Peek};

use crate::harness::{PICKS, Tab, among_us};

const HANGING_QUEEN: &str = "e4 e5 Nf3 Qh4";

/// The computer is thinking about its reply to 1. e4.
fn thinking(keys: &str) -> Tab {
    let mut you = Tab::resume(&among_us(""), &format!("&black=easy{keys}"));
    you.make("e2e4");
    you
}

fn arrows(you: &Tab) -> usize {
    you.screen().field.board.scene.arrows.len()
}

#[test]
fn a_thought_is_all_that_the_computer_needs_to_move() {
    let mut you = thinking("");
    assert_eq!(you.strip(Black).prompt, "Thinking…");
    let action = you.thoughts[0].1.answer(1, None).unwrap();
    you.answer_with(Some(action));
    assert_eq!(you.saved_actions().unwrap(), format!("{PICKS} e2e4 {action}"));
}

#[test]
fn nobody_moves_for_it_while_it_thinks() {
    let mut you = thinking("");
    you.make("e7e5");
    assert_eq!(you.actions(), format!("{PICKS} e2e4"));
}

#[test]
fn an_empty_answer_still_makes_a_move() {
    let mut you = thinking("");
    you.answer_with(None);
    assert_eq!(you.game().plies(), 4);
}

#[test]
fn an_answer_to_a_move_that_was_taken_back_is_dropped() {
    let mut you = thinking("");
    you.press("Take back");
    you.make("d2d4");
    you.answer("e5");
    assert_eq!(you.actions(), format!("{PICKS} d2d4"));
    you.answer("d5");
    assert_eq!(you.actions(), format!("{PICKS} d2d4 d7d5"));
}

#[test]
fn an_answer_after_its_time_ran_out_is_dropped() {
    let mut you = thinking("&clock=1+0");
    you.browser.stall(60_000);
    you.answer("e5");
    assert_eq!(you.saved_actions().unwrap(), format!("{PICKS} e2e4 timeout:black"));
}

#[test]
fn an_answer_from_the_last_game_is_dropped() {
    let mut you = thinking("");
    let reply = catalog::interpret(you.game(), "e5").ok();
    you.press_each(&["Menu", "Resign", "White resigns", "Rematch"]);
    let before = you.screen();
    you.answer_with(reply);
    assert_eq!(you.screen(), before);
    you.answer("pick:a7,h7");
    assert_eq!(you.actions(), "pick:a7,h7");
}

#[test]
fn a_reload_asks_again() {
    let mut you = thinking("");
    you.reload();
    you.answer("e5");
    assert_eq!(you.actions(), format!("{PICKS} e2e4 e7e5"));
}

#[test]
fn it_is_allowed_less_time_when_its_clock_is_low() {
    let mut you = thinking("&clock=1+0");
    you.wait(56_000);
    you.answer("e5");
    you.make("g1f3");
    assert_eq!(you.thoughts[0].1.time_allowed, 100);
}

#[test]
fn a_hint_between_two_people_is_in_the_askers_overlay_alone() {
    let mut you = Tab::resume(&among_us(HANGING_QUEEN), "");
    you.press("Hint");
    you.answer("Nxh4");
    assert_eq!(you.notice(), "Hold your “Imposters” button to see the hint.");
    assert_eq!(arrows(&you), 0);
    assert!(!you.speech().contains("f3 to h4"));
    you.peek(Black, Peek::Toggle);
    assert_eq!(you.overlay(Black).unwrap().hint, None);
    you.peek(White, Peek::Toggle);
    assert_eq!(
        you.overlay(White).unwrap().hint.unwrap(),
        "Hint: f3 to h4. It takes the black queen and wakes the imposters."
    );
}

#[test]
fn a_hint_against_the_computer_is_on_the_board_and_is_not_played() {
    let mut you = Tab::resume(&among_us(HANGING_QUEEN), "&black=easy");
    you.press("Hint");
    you.answer("Nxh4");
    assert_eq!(
        (you.notice(), arrows(&you)),
        ("Hint: f3 to h4. It takes the black queen and wakes the imposters.".into(), 1)
    );
    assert_eq!(you.square("h4"), "h4, black queen");
}

#[test]
fn a_hint_is_for_the_present_even_during_a_look_back() {
    let mut you = Tab::resume(&among_us(HANGING_QUEEN), "&black=easy");
    you.press("Hint");
    you.send(Command::Review(2));
    you.answer("Nxh4");
    assert_eq!(you.notice(), "Hint: f3 to h4. It takes the black queen and wakes the imposters.");

    let mut you = Tab::resume(&among_us(HANGING_QUEEN), "");
    you.press("Hint");
    you.answer("Nxh4");
    you.send(Command::Review(2));
    you.peek(White, Peek::Toggle);
    assert_eq!(you.overlay(White).unwrap().hint, None);
}

#[test]
fn a_late_hint_is_not_taken_for_the_computers_move() {
    let mut you = Tab::resume(&among_us(""), "&black=easy");
    you.press("Hint");
    you.make("e2e4");
    let before = you.screen();
    you.answer_with(None);
    assert_eq!(you.screen(), before);
}

#[test]
fn a_late_hint_is_not_shown_to_the_next_player() {
    let mut you = Tab::resume(&among_us(""), "");
    let hint = catalog::interpret(you.game(), "kick:b2").ok();
    you.press("Hint");
    you.make("e2e4");
    you.press("Hint");
    you.answer_with(hint);
    you.peek(Black, Peek::Toggle);
    assert_eq!(you.overlay(Black).unwrap().hint, None);
}

#[test]
fn a_late_move_is_not_taken_for_a_hint() {
    let mut you = thinking("");
    you.press_each(&["Take back", "Hint"]);
    you.answer_with(None);
    assert_eq!((you.notice(), arrows(&you)), ("Looking for a hint…".into(), 0));
}
