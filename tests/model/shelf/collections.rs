//! Files and pastes that hold one record after another.

use oddboard::model::shelf::{Form, ShelfCommand};
use oddboard::referee::record::MOST_BYTES;

use super::*;

fn game(title: &str, actions: &str) -> String {
    format!("[Event \"{title}\"]\n{}\n\n", among_us(actions))
}

fn import_file(page: &mut LibraryPage, bytes: Vec<u8>) -> String {
    page.send(ShelfCommand::Files(vec![("club.pgn".into(), Some(bytes))]));
    page.screen().report
}

#[test]
fn every_game_is_imported_once_and_in_order() {
    let file = [game("A", "e4 *"), game("B", "e4 (d4) e5 1-0"), game("C", "e4")].concat();
    let mut page = empty_page();
    assert_eq!(page.import(&file), "Imported 3 games.");
    assert_eq!(page.titles(), ["A", "B", "C"]);
    let utf16 = file.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import_file(&mut page, utf16), "3 games were already here.");
}

#[test]
fn a_bad_game_is_named_and_the_rest_come_in() {
    let games = [("A", "e4"), ("B", "e4 {oops"), ("C", "d4 {fine}"), ("D", "e4\n(e5)"), ("E", "")];
    let file = games.map(|(title, actions)| game(title, actions)).concat();
    let mut page = empty_page();
    assert_eq!(
        import_file(&mut page, file.into()),
        "Imported 3 games. 2 games were left out. \
        In club.pgn: game 2, from line 4: line 5: a comment has no closing brace. \
        In club.pgn: game 4, from line 10: action 3, \"e5\", in the side line from action 3 on \
        line 12: no man can make that move here."
    );
    assert_eq!(page.titles(), ["A", "C", "E"]);
}

#[test]
fn a_paste_stays_open_to_be_mended_and_shows_no_secret() {
    let text = game("A", "e4") + &game("B", "").replace("b7,g7", "b7,g2");
    let mut page = empty_page();
    page.send(ShelfCommand::Open(Form::Paste));
    page.send(ShelfCommand::Submit(text.clone()));
    let screen = page.screen();
    assert!(screen.report.contains("game 2") && !screen.report.contains("b7"), "{}", screen.report);
    assert_eq!(screen.form, Some(Form::Paste));
    page.send(ShelfCommand::Submit(text.replace("g2", "g7")));
    let screen = page.screen();
    assert_eq!((&*screen.report, screen.form), ("Imported 1 game. 1 game was already here.", None));
}

#[test]
fn only_the_first_few_of_many_bad_games_are_named() {
    let report = empty_page().import(&"[Event \"Chess\"]\n\n1. e4 e5 *\n\n".repeat(100));
    assert!(report.contains("In game 1, from line 1: tag Game: it is missing"), "{report}");
    assert!(report.contains("game 5,") && report.ends_with("And 95 more."), "{report}");
}

#[test]
fn the_size_limit_is_each_games_own() {
    let padded = |title, size| game(title, "e4") + &" ".repeat(size);
    let file = [padded("A", MOST_BYTES / 2), padded("B", MOST_BYTES), padded("C", MOST_BYTES / 2)];
    let report = import_file(&mut empty_page(), file.concat().into());
    assert!(report.starts_with("Imported 2 games.") && report.ends_with("of 1 MB."), "{report}");
    assert!(empty_page().import(&"[Game \"hell\"]".repeat(50_001)).contains("50,000 games"));
}

#[test]
fn one_record_is_never_taken_for_several() {
    let quoting = game("A", &format!("e4 {{as in\n\n{} {{ }} e5", game("B", "e4")));
    for record in [quoting, format!("[Game \"among-us\"] {}", among_us("e4"))] {
        assert_eq!(empty_page().import(&record), "Imported 1 game.", "{record}");
    }
}

#[test]
fn an_import_that_fails_is_reported_beside_the_one_queued_after_it() {
    let mut page = LibraryPage::open(&Browser::default());
    page.begin(ShelfCommand::Pasted("[Game \"go\"]".into()));
    let report = page.import("[Game \"hell\"]");
    assert!(report.starts_with("Nothing was imported: "), "{report}");
    assert!(report.ends_with("Imported 1 game."), "{report}");
    assert_eq!(page.import("[Game \"kingdom\"]"), "Imported 1 game.");
}
