//! Making, walking, promoting and deleting side lines.

use oddboard::chess::{Color, Square};
use oddboard::model::play::{Command, Key, Peek};
use oddboard::model::scene::Gesture;

use crate::harness::{PICKS, Tab, among_us, hell, kingdom};

const NESTED: &str = "e4 e5 (c5 Nf3 (c3 d5) d6) (e6) Nf3 resign:black";
const HANDS: &str = "10H 10S JD AC 2C 2D 2H 2S";

fn replay(record: &str, ply: usize) -> Tab {
    Tab::open_record(record, &format!("&replay=1&ply={ply}"))
}

fn after_picks(you: &Tab) -> String {
    you.tree().strip_prefix(PICKS).unwrap().trim().into()
}

#[test]
fn the_same_move_steps_on_and_saves_nothing() {
    let mut you = replay(&among_us("e4 e5 resign:white"), 2);
    you.make("e2e4 e7e5");
    assert_eq!((you.screen().ply, after_picks(&you)), (4, "e2e4 e7e5 resign:white".into()));
    assert!(!you.offers("Undo"));
}

#[test]
fn another_move_starts_a_line_which_grows_nests_and_outlasts_a_reload() {
    let mut you = replay(&among_us("e4 e5 Nf3 resign:black"), 3);
    you.make("c7c5 g1f3 d7d6");
    you.press_each(&["Back", "Back"]);
    you.make("c2c3");
    you.reload();
    assert_eq!(after_picks(&you), "e2e4 e7e5 (c7c5 g1f3 (c2c3) d7d6) g1f3 resign:black");
    assert_eq!(you.listed()[1..5], ["e4 e5", "> 1… c5 2. Nf3", ">> 2. [c3]", "> 2… d6"]);
    assert_eq!(you.square("c3"), "c3, white pawn, Black's imposter");
    assert!(you.game().result().is_some());
}

#[test]
fn an_illegal_move_is_refused_with_its_cause_and_changes_nothing() {
    let mut you = replay(&among_us("e4 e5 resign:white"), 2);
    you.send(Command::Gesture(Gesture::Lift(Square::E2)));
    you.send(Command::Gesture(Gesture::Drop(Square::E5)));
    assert!(you.notice().contains("e5"), "{}", you.notice());
    assert_eq!((you.screen().ply, you.game().has_side_lines()), (2, false));
}

#[test]
fn the_keys_walk_along_a_line_out_of_it_and_between_rivals() {
    let mut you = replay(&among_us(NESTED), 4);
    let mut current = |key| {
        you.key(key);
        let listed = you.listed().join(" ");
        listed[listed.find('[').unwrap() + 1..listed.find(']').unwrap()].to_string()
    };
    let (up, down, left, right) = (Key::Up, Key::Down, Key::Left, Key::Right);
    let keys = [up, down, down, down, up, right, down, right, right, left, left, left, right];
    let moves = keys.map(&mut current).join(" ");
    assert_eq!(moves, "e5 c5 e6 e6 c5 Nf3 c3 d5 d5 c3 c5 e4 e5");
}

#[test]
fn where_lines_part_each_has_a_button() {
    let mut you = replay(&among_us(NESTED), 3);
    let forks = you.screen().panel.annotations.unwrap().forks;
    assert_eq!(Vec::from_iter(forks.iter().map(|it| &it.label)), ["e5", "c5", "e6"]);
    you.send(forks[2].press.clone().unwrap());
    assert_eq!(you.square("e6"), "e6, black pawn");
}

#[test]
fn a_kick_a_pick_and_a_typed_move_each_start_a_line() {
    let mut you = replay(&among_us("e4 e5 resign:white"), 2);
    you.kick("b2");
    you.send(Command::Typed("Nf6".into()));
    you.send(Command::Review(0));
    you.tap("a7 h7");
    you.press("Done");
    let tree = "pick:b7,g7 (pick:a7,h7) pick:b2,c2 e2e4 (kick:b2 g8f6) e7e5 resign:white";
    assert_eq!(you.tree(), tree);
    assert!(you.listed()[1].contains("a7,h7"), "{:?}", you.listed());
    you.press("None");
    assert!(!format!("{:?}", you.screen().panel).contains("a7"));
    assert!(!you.square("a7").contains("imposter"));
}

#[test]
fn a_line_that_ends_the_game_says_so_and_leaves_the_result_alone() {
    let mut you = replay(&among_us("f3 e5 e4 resign:black"), 4);
    you.kick("b2");
    you.make("a7a6");
    you.kick("c2");
    assert!(you.screen().panel.annotations.unwrap().ending.unwrap().contains("imposters are dead"));
    you.press("Result");
    assert_eq!(you.ending().unwrap(), "Black resigned.");
}

#[test]
fn a_card_is_played_from_the_hand_and_its_roll_is_chosen() {
    let mut you = replay(&kingdom(HANDS, "e4 resign:black"), 16);
    you.peek(Color::White, Peek::Toggle);
    you.press_each(&["the ace of clubs", "Roll"]);
    you.wait(10_000);
    assert_eq!(you.outcomes(), ["Roll 1", "Roll 2", "Roll 3", "Roll 4", "Roll 5", "Roll 6"]);
    assert_eq!(you.screen().panel.outcomes.unwrap().remark, "Each has odds of 1 in 6.");
    you.press("Roll 3");
    you.make("d2d5");
    assert!(you.tree().ends_with("e2e4 (ace roll:3 d2d5) resign:black"), "{}", you.tree());
}

#[test]
fn the_deck_is_listed_only_where_every_secret_is_shown() {
    let record = kingdom(HANDS, "Nf3 card:KH resign:black");
    let mut you = Tab::open_record(&record, "&replay=1&ply=17&view=black");
    you.press("Other card");
    assert_eq!(you.outcomes(), [""; 0]);
    you.press("Show secrets");
    assert_eq!(you.outcomes().len(), 52 - 8);
    you.press("The queen of spades");
    assert!(you.tree().ends_with("card:KH (card:QS) resign:black"), "{}", you.tree());
    assert_eq!(you.listed().last().unwrap(), "Resigns");
    assert!(you.listed().contains(&"> 1. [Draws QS]".into()), "{:?}", you.listed());
}

#[test]
fn the_adversary_is_moved_from_a_list_with_its_odds_or_on_the_board() {
    let mut you = replay(&hell("lair:e4 Nc3 Nf6 resign:white"), 0);
    you.press("Other lair");
    you.tap("f3");
    you.make("e2f3 a7b6");
    let listed = you.outcomes();
    let odds = you.game().line(&you.line()).unwrap().odds();
    assert_eq!(listed.len(), odds.len());
    let (token, _) = &odds[0];
    you.make(token);
    assert!(you.tree().contains(&format!("a7b6 {token}")), "{}", you.tree());
    you.press_each(&["Back", "Other move", &listed[0]]);
    assert!(you.screen().panel.outcomes.is_none());
    you.press_each(&["Start", "Other lair", "At random"]);
    assert_eq!(you.screen().ply, 1);
}

#[test]
fn towers_can_be_placed_for_a_line() {
    let mut you = replay(&kingdom(HANDS, "resign:white"), 0);
    you.tap("e4");
    you.press("Place for me");
    assert_eq!((you.screen().ply, you.outcomes().len()), (8, 52));
}

#[test]
fn promoting_climbs_one_level_and_a_main_line_without_a_result_makes_a_study() {
    let mut you = replay(&among_us(NESTED), 0);
    assert!(!you.offers("Promote"));
    you.press_each(&["c3", "Promote"]);
    assert_eq!(
        after_picks(&you),
        "e2e4 e7e5 (c7c5 c2c3 (g1f3 d7d6) d7d5) (e7e6) g1f3 resign:black"
    );
    assert!(!you.game().is_study());
    you.press("Promote");
    you.reload();
    assert!(you.game().is_study());
    assert_eq!(you.listed()[1..3], ["e4 c5", "> 1… e5 2. Nf3 Resigns"]);
    assert_eq!(you.square("c3"), "c3, white pawn, Black's imposter");
}

#[test]
fn deleting_takes_what_follows_and_can_be_undone_but_spares_what_was_played() {
    let mut you = replay(&among_us(NESTED), 4);
    let whole = you.tree();
    assert!(!you.offers("Delete"));
    you.send(Command::Delete);
    you.press_each(&["c5", "Delete"]);
    assert_eq!(
        (after_picks(&you), you.screen().ply),
        ("e2e4 e7e5 (e7e6) g1f3 resign:black".into(), 3)
    );
    you.press_each(&["e6", "Delete", "Undo", "Undo"]);
    you.reload();
    assert_eq!((you.tree(), you.square("c5")), (whole, "c5, black pawn".into()));
}

#[test]
fn without_spoilers_only_the_way_to_the_position_is_listed() {
    let mut you = Tab::open_record(&among_us(NESTED), "&replay=1&ply=3&spoilers=0");
    assert_eq!(you.screen().panel.annotations.unwrap().forks, []);
    you.make("c7c5 c2c3");
    you.key(Key::Up);
    assert_eq!(you.listed()[1..], ["e4", "> 1… c5", ">> 2. [c3]"]);
}

#[test]
fn an_address_names_a_line_and_a_line_that_is_gone_opens_the_main_one() {
    let you = Tab::open_record(&among_us(NESTED), "&replay=1&line=3.1-4.1&ply=6");
    assert_eq!(you.square("d5"), "d5, black pawn");
    for line in ["3.9", "x", "99999999999999999999.1", "18446744073709551615.1", "4.1-3.1"] {
        let you = Tab::open_record(&among_us(NESTED), &format!("&replay=1&ply=4&line={line}"));
        assert_eq!(you.square("e5"), "e5, black pawn", "{line}");
    }
}

#[test]
fn another_tab_keeps_its_position_when_the_lines_change_places() {
    let mut you = replay(&among_us(NESTED), 0);
    you.press("d5");
    let mut other = you.duplicate();
    you.press_each(&["c5", "Promote"]);
    other.hear_storage();
    assert_eq!((other.tree(), other.square("d5")), (you.tree(), "d5, black pawn".into()));
    other.press_each(&["c3", "Delete"]);
    you.hear_storage();
    assert_eq!(you.tree(), other.tree());
    assert!(!you.offers("Undo"));
}

#[test]
fn a_tab_that_is_behind_writes_over_no_line() {
    let mut you = replay(&among_us("e4 e5 resign:white"), 3);
    let mut other = you.duplicate();
    you.make("c7c5");
    other.make("e7e6");
    assert_eq!((other.tree(), other.screen().ply), (you.tree(), 3));
    assert_eq!(other.notice(), "This game has moved on in another tab.");
}

#[test]
fn a_huge_tree_is_listed_only_in_part() {
    let rivals = "(c5 Nf3 d6 d4 cxd4 Nxd4) ".repeat(500);
    let you =
        Tab::open_record(&among_us(&format!("e4 e5 {rivals}resign:white")), "&replay=1&line=3.500");
    let listed = you.listed();
    assert!(listed.len() < 100 && listed.iter().any(|line| line.contains("[c5]")));
}
