use oddboard::model::games::GameKind;
use oddboard::model::home::Welcome;
use oddboard::model::library::{Fault, Storage};
use oddboard::model::progress::puzzles::{self, Event, Standing};
use oddboard::model::shelf::{Selection, ShelfCommand};

use super::{WON_HUNT, finish_first_lesson_of_hell, play, progress_in, resign, scores, win_a_hunt};
use crate::harness::{Browser, LibraryPage, Tab, address_of, among_us, hell};

const NONE: [&str; 0] = [];

#[test]
fn a_lesson_is_remembered_once_it_is_finished() {
    let mut you = Tab::open("#learn=hell");
    play(&mut you, "e2d3 g8f6 d1e2");
    assert_eq!(progress_in(&you.browser, GameKind::Hell).lessons_done(), 0);
    for _ in 0..2 {
        finish_first_lesson_of_hell(&mut you);
        let hell = progress_in(&you.browser, GameKind::Hell);
        assert_eq!((hell.lessons_done(), hell.next_lesson()), (1, Some(2)));
    }
    you.visit(&Welcome::of(&you.library).lesson_address(GameKind::Hell).to_string());
    assert!(you.screen().panel.coach.unwrap().heading.starts_with("2 of "));
}

#[test]
fn a_puzzles_counts_stop_when_it_is_first_solved() {
    let browser = Browser::default();
    for event in [Event::Miss, Event::Hint, Event::Miss, Event::Solved, Event::Miss, Event::Reveal]
    {
        puzzles::note(&mut browser.library(), GameKind::AmongUs, 3, None, event).unwrap();
    }
    let standing = puzzles::standing(&browser.library(), GameKind::AmongUs, 3);
    assert_eq!(standing, Standing { is_solved: true, misses: 2, hints: 1, reveals: 0 });
    let levels = progress_in(&browser, GameKind::AmongUs).puzzles;
    let level = oddboard::puzzle::entry("among-us", 3).unwrap().level;
    assert!(levels.iter().all(|it| it.solved == usize::from(it.level == level)), "{levels:?}");
}

#[test]
fn a_result_is_filed_under_the_opposing_computer_and_the_preset() {
    let cases = [
        ("#new=among-us&black=hard", &["among-us Hard 0-0-1"][..]),
        ("#new=kingdom&white=easy", &["kingdom Easy 0-0-1"]),
        ("#new=hell&black=hard&hell=easy", &["hell Original 0-0-1"]),
        ("#new=hell&ambush=barred&pace=every-move", &["hell No ambush 0-0-1"]),
        ("#new=hell&movement=amazon", &["hell Other rules 0-0-1"]),
        (
            "#new=hell&ambush=barred&converts=on&hell=easy",
            &["hell Easy 0-0-1", "hell Converts 0-0-1"],
        ),
        ("#new=hell&ambush=barred&converts=on", &[]),
        ("#new=among-us", &[]),
    ];
    for (address, expected) in cases {
        let mut you = Tab::open(address);
        assert_eq!(scores(&you.browser), NONE, "{address} is still running");
        resign(&mut you);
        assert_eq!(scores(&you.browser), expected, "{address}");
    }
}

#[test]
fn a_win_as_black_is_a_win() {
    let mut you = Tab::resume(&among_us(""), "&white=medium");
    for (theirs, yours) in [("f2f3", "e7e5"), ("g2g4", "d8h4")] {
        you.wait(5000);
        you.answer(theirs);
        play(&mut you, yours);
    }
    // White's last hope is a false accusation.
    you.answer("e1d2");
    you.wait(5000);
    assert_eq!(scores(&you.browser), ["among-us Medium 1-0-0"]);
}

#[test]
fn a_result_outlasts_its_game_and_counts_once() {
    let browser = Browser::default();
    win_a_hunt(&browser).reload();
    let mut page = LibraryPage::open(&browser);
    page.send(ShelfCommand::Delete(Selection::All));
    assert_eq!(browser.saved_games(), []);
    assert_eq!(scores(&browser), ["hell Original 1-0-0"]);
    page.send(ShelfCommand::Undo);
    assert_eq!(scores(&browser), ["hell Original 1-0-0"]);
    win_a_hunt(&browser);
    assert_eq!(scores(&browser), ["hell Original 2-0-0"]);
}

#[test]
fn of_two_copies_of_a_game_the_first_to_end_counts() {
    let browser = Browser::default();
    let mut you = browser.open(&browser.store(&hell("lair:e4"), ""));
    let unplayed = you.library.text_of(&you.play().session().id).unwrap();
    resign(&mut you);
    browser.storage.clone().write("oddboard.game.0copy", &unplayed).unwrap();
    let mut again = browser.open("#game=0copy");
    play(&mut again, WON_HUNT);
    assert!(again.ending().is_some());
    assert_eq!(scores(&browser), ["hell Original 0-0-1"]);
}

#[test]
fn a_game_that_was_handed_over_is_no_result() {
    let browser = Browser::default();
    let (most, last) = WON_HUNT.rsplit_once(' ').unwrap();
    let finished = hell(&format!("lair:e4 {WON_HUNT}"));
    browser.open(&address_of(&finished));
    let mut page = LibraryPage::open(&browser);
    page.rename(&browser.saved_games()[0].0, "Theirs");
    page.import(&format!("[White \"Zoë\"] {}", hell("lair:a3 resign:white")));

    browser.open(&address_of(&hell("lair:h3 resign:white")));

    let mut you = browser.open(&address_of(&hell(&format!("lair:e4 {most}"))));
    play(&mut you, last);
    assert!(you.ending().is_some());

    let composed = "[FEN \"4k3/8/8/3*4/8/8/8/4K3 w - - 0 1\"]";
    resign(&mut browser.open(&address_of(&hell(composed))));
    resign(&mut browser.open("#new=hell&embed=1"));
    assert_eq!(browser.saved_games().len(), 5);
    assert_eq!(scores(&browser), NONE);
}

#[test]
fn comments_do_not_make_a_game_that_was_handed_over_a_result() {
    let finished = address_of(&hell(&format!("lair:e4 {WON_HUNT}")));
    let mut you = Tab::open(&format!("{finished}&replay=1&ply=2"));
    (0..20).for_each(|_| you.draw("Gd4"));
    assert_eq!(scores(&you.browser), NONE);
}

#[test]
fn a_result_outlasts_a_promoted_side_line() {
    let mut you = win_a_hunt(&Browser::default());
    you.visit(&format!("{}&replay=1&ply=1", you.play().session().address()));
    you.make("g1h3");
    you.press("Promote");
    assert!(you.game().is_study());
    assert_eq!(scores(&you.browser), ["hell Original 1-0-0"]);
}

#[test]
fn a_copy_that_parted_from_another_tabs_still_counts() {
    let mut you = Tab::resume(&hell("lair:e4"), "");
    play(&mut you, "b1c3 g8f6 g1h3");
    let mut other = you.duplicate();
    you.browser.storage.fail_with(Some(Fault::Full));
    play(&mut you, "b8c6");
    you.browser.storage.fail_with(None);
    play(&mut other, "b8a6");
    resign(&mut you);
    assert_eq!(you.browser.saved_games().len(), 2);
    assert_eq!(scores(&you.browser), ["hell Original 0-0-1"]);
}

#[test]
fn a_study_is_no_result() {
    let mut you = Tab::open(&format!("{}&study=1&ply=1", address_of(&hell("lair:e4"))));
    play(&mut you, WON_HUNT);
    assert!(you.game().result().is_some());
    assert_eq!(scores(&you.browser), NONE);
}

#[test]
fn a_game_saved_by_an_earlier_release_counts() {
    let browser = Browser::default();
    let save = format!("{}resign:black\n", include_str!("../../fixtures/kingdom.save"));
    browser.storage.clone().write("oddboard.game.fixture3", &save).unwrap();
    assert_eq!(scores(&browser), ["kingdom Hard 0-0-1"]);
}
