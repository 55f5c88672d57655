use std::collections::HashSet;

use oddboard::model::play::screen::Edge;
use oddboard::model::progress::puzzles::{self, Event};
use oddboard::model::progress::{Daily, Day};
use oddboard::model::shelf::{Selection, ShelfCommand};
use oddboard::store::Address;

use super::{WON_HUNT, day, play, resign};
use crate::harness::{Browser, LibraryPage, Tab};

fn days_of(year: u16) -> impl Iterator<Item = Day> {
    (1..=12).flat_map(move |month| (1..=31).filter_map(move |day| Day::new(year, month, day)))
}

fn enter_lair(browser: &Browser, day: Day) -> Tab {
    let address = Daily::Lair(day).open(&mut browser.library(), browser.date());
    let mut you = browser.open(&address.to_string());
    you.wait(5000);
    you
}

/// Its lair is on e4 and allows an ambush, so [`WON_HUNT`] wins.
const DAY_OF_THE_AMBUSH: &str = "2027-06-29";

/// These are published, and must never change.
#[test]
fn each_date_keeps_its_puzzle_and_its_lair() {
    let dailies = ["2026-12-30", "2027-01-01", "2027-01-03", "2028-02-29"].map(|date| {
        let (kind, number) = puzzles::of_day(day(date));
        let you = enter_lair(&Browser::default(), day(date));
        let subject = Daily::Lair(day(date)).subject();
        format!("{date}: {}-{number}; {subject}, {}", kind.id(), you.actions())
    });
    let expected = [
        "2026-12-30: hell-17; Chess in Hell, No ambush, lair:c5",
        "2027-01-01: among-us-54; Chess in Hell, Amazon, lair:e5",
        "2027-01-03: kingdom-54; Chess in Hell, Long leaps, lair:e3",
        "2028-02-29: hell-71; Chess in Hell, Original, lair:a3",
    ];
    assert_eq!(dailies, expected);
}

#[test]
fn a_lair_rolls_the_same_dice_on_every_device() {
    let day = day(DAY_OF_THE_AMBUSH);
    for browser in [Browser::seeded(1), Browser::seeded(1000)] {
        let mut you = enter_lair(&browser, day);
        play(&mut you, "b1c3 h7g6 c3e4 a7b6 h2g3 b7c6");
        assert_eq!(you.actions(), "lair:e4 b1c3 h7g6 c3e4 a7b6 e4f4 h2g3 f4g3 b7c6 g3g2");
    }
}

#[test]
fn a_lair_stays_upright_for_someone_alone() {
    let mut you = enter_lair(&Browser::default(), day(DAY_OF_THE_AMBUSH));
    play(&mut you, "b1c3");
    assert_eq!(you.screen().far.edge, Edge::Far);
}

#[test]
fn the_games_take_turns_and_no_puzzle_returns_within_300_days() {
    let puzzles: Vec<_> = (2027..2030).flat_map(days_of).map(puzzles::of_day).collect();
    for stretch in puzzles.windows(300) {
        assert_eq!(
            HashSet::<_>::from_iter(stretch.iter().map(|(kind, it)| (kind.id(), it))).len(),
            300
        );
        assert!(stretch[0].0 != stretch[1].0 && stretch[0].0 == stretch[3].0);
    }
}

#[test]
fn every_daily_puzzle_is_shipped() {
    for (kind, number) in days_of(2027).map(puzzles::of_day) {
        assert!(oddboard::puzzle::entry(kind.id(), number).is_some(), "{kind:?} {number}");
    }
}

#[test]
fn an_address_names_a_daily_or_says_what_is_wrong() {
    let today = day("2026-12-30");
    let read =
        |text: &str| Daily::read(&Address::received(text), today).map_err(|it| it.to_string());
    assert_eq!(read("#daily=lair"), Ok(Daily::Lair(today)));
    assert_eq!(read("#daily=Puzzle&date=2028-02-29."), Ok(Daily::Puzzle(day("2028-02-29"))));
    assert!(read("#daily=go").unwrap_err().contains("no daily called \"go\""));
    for date in [
        "",
        "today",
        "2027-02-29",
        "2026-13-01",
        "2026-1-1",
        "30-12-2026",
        "99999-01-01",
        "-026-01-01",
    ] {
        let error = read(&format!("#daily=lair&date={date}")).unwrap_err();
        assert!(error.starts_with(&format!("\"{date}\" is not a date")), "{error}");
    }
}

#[test]
fn the_lair_is_resumed_and_its_result_owns_up_to_help() {
    let (browser, day) = (Browser::default(), day(DAY_OF_THE_AMBUSH));
    enter_lair(&browser, day);
    LibraryPage::open(&browser).send(ShelfCommand::Delete(Selection::All));
    let mut you = enter_lair(&browser, day);
    play(&mut you, "a2b3");
    you.press("Take back");
    you.press("Hint");
    you.answer("b1c3");
    let (first, rest) = WON_HUNT.split_once(' ').unwrap();
    play(&mut you, first);
    assert_eq!(Daily::Lair(day).result(&mut browser.library()), None);

    let mut you = enter_lair(&browser, day);
    play(&mut you, rest);
    you.press("Share the result");
    let daily = you.play().shared().unwrap().daily_result().unwrap();
    let expected = format!(
        "Oddboard: Daily lair, {}\nChess in Hell, Original\nWon in 6 moves, with 1 hint, 1 takeback and 1 restart.\nhttps://example.org/#daily=lair&date={day}",
        day.in_words()
    );
    assert_eq!(daily.share_text(&mut browser.library(), "https://example.org/"), Some(expected));
}

#[test]
fn the_first_attempt_to_end_is_the_days_result() {
    let (browser, day) = (Browser::default(), day(DAY_OF_THE_AMBUSH));
    let mut you = enter_lair(&browser, day);
    play(&mut you, "b1c3");
    resign(&mut you);
    LibraryPage::open(&browser).send(ShelfCommand::Delete(Selection::All));
    let mut you = enter_lair(&browser, day);
    play(&mut you, WON_HUNT);
    assert!(you.ending().is_some());
    let result = Daily::Lair(day).result(&mut browser.library());
    assert_eq!(result.unwrap(), "Lost after 1 move, with no hints or takebacks.");

    you.press(you.play().session().about().rematch);
    resign(&mut you);
    assert!(!you.offers("Share the result"));
}

#[test]
fn a_puzzle_counts_for_its_own_day_only() {
    let (mut library, today) = (Browser::default().library(), day("2026-12-30"));
    let (daily, (kind, number)) = (Daily::Puzzle(today), puzzles::of_day(today));
    let address = daily.open(&mut library, 0);
    assert_eq!(puzzles::day_of(&address, kind, number), Some(today));
    assert_eq!(puzzles::day_of(&address, kind, number + 1), None);

    puzzles::note(&mut library, kind, number, None, Event::Solved).unwrap();
    assert_eq!(daily.result(&mut library), None);
    let cases = [
        (&[Event::Solved][..], Some("Solved at the first try.")),
        (&[Event::Miss, Event::Hint], None),
        (&[Event::Miss, Event::Hint, Event::Solved], Some("Solved, with 1 wrong move and 1 hint.")),
        (&[Event::Reveal, Event::Solved], Some("Looked at the solution.")),
    ];
    for (events, expected) in cases {
        let mut library = Browser::default().library();
        for &event in events {
            puzzles::note(&mut library, kind, number, Some(today), event).unwrap();
        }
        assert_eq!(daily.result(&mut library).as_deref(), expected);
    }
}

#[test]
fn a_lairs_table_says_what_it_is() {
    let line = enter_lair(&Browser::default(), day("2026-12-30")).screen().panel.options.unwrap();
    assert!(line.starts_with("Daily lair"), "{line}");
    assert!(line.ends_with("You play both armies. Options: no ambush."), "{line}");
}
