use oddboard::chess::Color::White;
use oddboard::model::play::screen::DialogScreen;
use oddboard::model::play::{Command, Peek};

use crate::harness::{PICKS, Tab, among_us, hell, kingdom};

#[test]
fn in_a_duel_the_opponent_decides() {
    let mut you = Tab::resume(&among_us("e4"), "");
    you.press("Take back");
    assert_eq!(you.question().unwrap(), "Black, allow a takeback? White asks to take back “e4”.");
    assert!(matches!(you.screen().dialog, Some(DialogScreen::Question { is_turned: true, .. })));
    you.press("Refuse");
    assert_eq!(you.square("e4"), "e4, white pawn");
    you.press_each(&["Take back", "Allow"]);
    assert_eq!(you.square("e4"), "e4, empty");
    assert_eq!(you.saved_actions().unwrap(), PICKS);
}

#[test]
fn it_warns_of_what_cannot_be_unlearned() {
    let mut you = Tab::resume(&among_us("kick:b2"), "");
    you.press("Take back");
    assert!(you.question().unwrap().contains("Something was learned"));
    you.press("Allow");
    assert!(you.notice().contains("Something was learned"));
}

#[test]
fn a_team_needs_nobodys_leave() {
    let mut you = Tab::resume(&hell("lair:a5 e2d3"), "");
    you.press("Take back");
    assert_eq!(you.saved_actions().unwrap(), "lair:a5");
    assert!(!you.offers("Take back"), "chance hid the lair");
}

#[test]
fn the_computers_reply_goes_with_the_move() {
    let mut you = Tab::resume(&among_us("e4 e5"), "&black=easy");
    you.press("Take back");
    assert_eq!(you.saved_actions().unwrap(), PICKS);
    assert_eq!(you.strip(White).prompt, "Your move");
}

#[test]
fn the_increment_goes_back() {
    let mut you = Tab::resume(&among_us(""), "&clock=1+30");
    you.make("e2e4");
    assert_eq!(you.clocks(), ["1:30", "1:00"]);
    you.press_each(&["Take back", "Allow"]);
    assert_eq!(you.clocks(), ["1:00", "1:00"]);
    assert_eq!(you.running_clock(), Some(White));
}

#[test]
fn a_roll_comes_out_the_same_again() {
    let mut you = Tab::resume(&kingdom("AH 5D 7H 9S 2C 2D 2H 2S", ""), "&black=easy");
    let games = [(); 5].map(|()| {
        you.peek(White, Peek::Toggle);
        you.press_each(&["the ace of hearts", "Roll"]);
        you.wait(1500);
        let actions = you.actions();
        you.press("Take back");
        actions
    });
    assert!(games[0].contains("ace roll:"));
    assert!(games.iter().all(|game| *game == games[0]), "{games:#?}");
}

#[test]
fn a_leave_given_twice_takes_back_one_action() {
    let mut you = Tab::resume(&among_us("e4 e5"), "");
    you.press_each(&["Take back", "Allow"]);
    you.send(Command::TakeBack(3));
    assert_eq!(you.actions(), format!("{PICKS} e2e4"));
}

#[test]
fn neither_a_gamble_in_suspense_nor_a_finished_game_is_taken_back() {
    let mut you = Tab::resume(&among_us("kick:b2 e5"), "");
    you.kick("c2");
    assert!(!you.offers("Take back"));
    you.wait(1500);
    assert!(!you.offers("Take back"));
    you.send(Command::TakeBack(4));
    assert_eq!(you.ending().unwrap(), "Both of Black's imposters are dead.");
}

#[test]
fn side_lines_and_comments_are_lost_only_after_a_warning() {
    let record =
        r#"[Game "hell"] [FEN "4k3/8/8/3**3/8/2N5/8/4K3 w"] [Lair "d5"] Kd1 (Kf1) Kd8 (Kf8)"#;
    let mut you = Tab::resume(record, "");
    you.press("Take back");
    assert_eq!((you.question(), &*you.tree()), (None, "e1d1 (e1f1) (e1d1 e8d8 (e8f8))"));
    you.press("Take back");
    assert_eq!(you.question().unwrap(), "Take it back? Comments or side lines will be lost.");
    you.press("Cancel");
    assert!(you.game().has_side_lines());
    you.press_each(&["Take back", "Take it back"]);
    assert_eq!(you.tree(), "");

    let mut duel = Tab::resume(&among_us("e4 {Best by test.}"), "");
    duel.press("Take back");
    let question = duel.question().unwrap();
    assert!(question.starts_with("Black, allow a takeback? Comments or side lines will be lost."));
}
