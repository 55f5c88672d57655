//! Looking back at a running game, and the replay of a finished one.

use oddboard::model::play::screen::Layout;
use oddboard::model::play::{Command, Key};

use crate::harness::{PICKS, Tab, address_of, among_us};

const FINISHED: &str = "e4 e5 Nf3 resign:black";

/// Whether White's imposter on b7 is marked, and Black's on b2.
fn marked(you: &Tab) -> [bool; 2] {
    ["b7", "b2"].map(|square| you.square(square).contains("imposter"))
}

#[test]
fn a_move_in_the_list_shows_its_position_and_no_secret() {
    let mut you = Tab::resume(&among_us("e4 e5 Nf3"), "");
    you.press("e4");
    assert_eq!((you.screen().layout, you.square("e5")), (Layout::Replay, "e5, empty".into()));
    assert_eq!(marked(&you), [false, false]);
    you.press("Back to the game");
    assert_eq!((you.screen().layout, you.screen().ply), (Layout::Play, 5));
}

#[test]
fn the_past_takes_no_moves() {
    let mut you = Tab::resume(&among_us("e4 e5 Nf3"), "");
    you.press("e4");
    you.make("d7d5");
    you.send(Command::Typed("d5".into()));
    assert_eq!(you.actions(), format!("{PICKS} e2e4 e7e5 g1f3"));
}

#[test]
fn the_arrow_keys_step_as_far_as_the_start_and_the_present() {
    let mut you = Tab::resume(&among_us(""), "");
    let keys = [Key::Left, Key::Left, Key::Left, Key::Right, Key::Right, Key::Right];
    let plies = keys.map(|key| {
        you.key(key);
        you.screen().ply
    });
    assert_eq!(plies, [1, 0, 0, 1, 2, 2]);
    assert_eq!(you.screen().layout, Layout::Play);
}

#[test]
fn the_computers_move_does_not_disturb_a_look_back() {
    let mut you = Tab::resume(&among_us("e4 e5 Nf3"), "&black=easy");
    you.press("e4");
    you.answer("Nc6");
    assert_eq!((you.screen().ply, you.sounds()), (3, Vec::new()));
    assert!(you.saved_actions().unwrap().ends_with("b8c6"));
}

#[test]
fn the_end_of_the_game_does() {
    let mut you = Tab::resume(&among_us("e4"), "&clock=1+0");
    you.make("e7e5");
    you.press("e4");
    you.wait(60_000);
    assert_eq!(you.ending().unwrap(), "White ran out of time.");
}

#[test]
fn a_replay_shows_the_secrets_of_the_chosen_viewpoint() {
    let mut you = Tab::resume(&among_us(FINISHED), "");
    you.press_each(&["Replay", "Next", "Next"]);
    assert_eq!(marked(&you), [true, true]);
    for (viewpoint, expected) in
        [("None", [false, false]), ("White", [true, false]), ("Black", [false, true])]
    {
        you.press(viewpoint);
        assert_eq!(marked(&you), expected, "{viewpoint}");
    }
}

#[test]
fn an_address_cannot_choose_a_viewpoint_on_a_running_game() {
    let you = Tab::open(&(address_of(&among_us("e4 e5")) + "&replay=1&ply=3&view=all"));
    assert_eq!((you.screen().ply, marked(&you)), (3, [false, false]));
}

#[test]
fn without_spoilers_it_shows_neither_secrets_nor_what_is_to_come() {
    let you = Tab::open(&(address_of(&among_us(FINISHED)) + "&replay=1&ply=3&spoilers=0"));
    assert_eq!(
        you.screen().panel.moves.unwrap().last().unwrap().entries().last().unwrap().label,
        "e4"
    );
    assert_eq!(marked(&you), [false, false]);
}

#[test]
fn a_comment_is_saved_with_its_position() {
    let mut you = Tab::resume(&among_us(FINISHED), "");
    you.press_each(&["e5", "Comment"]);
    you.send(Command::Comment("Solid.".into()));
    you.reload();
    you.press("e5");
    assert_eq!(you.screen().panel.annotations.unwrap().comment, "Solid.");
}

#[test]
fn playing_from_here_leaves_the_old_game_as_it_was() {
    let mut you = Tab::resume(&among_us(FINISHED), "");
    let old = you.duplicate();
    you.press("e4");
    you.send(Command::AskBranch);
    you.press("Start");
    you.make("c7c5");
    you.reload();
    assert_eq!(you.actions(), format!("{PICKS} e2e4 c7c5"));
    assert_eq!(old.saved_actions().unwrap(), old.actions());
}
