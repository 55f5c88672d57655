//! A backup is the library.

use oddboard::catalog;
use oddboard::model::shelf::{Form, Selection, ShelfCommand};
use oddboard::store::Save;

use super::*;

const FIRST_FORM: &str = include_str!("../../fixtures/library-records.json");
const SECOND_FORM: &str = include_str!("../../fixtures/library-envelopes.json");
const SAVES: [&str; 3] = [
    include_str!("../../fixtures/among-us.save"),
    include_str!("../../fixtures/hell.save"),
    include_str!("../../fixtures/kingdom.save"),
];

#[test]
fn a_backup_restores_every_save_to_the_letter_in_just_the_same_room() {
    let browser = three_games();
    let scored = SAVES[1].replace("score 0 0", "score 3 1");
    write_save(&browser, "fixture2", &scored);
    write_save(&browser, "future", "oddboard-save 9\nid future");
    write_save(&browser, "illegal", &format!("{scored} e2e5"));
    let (mut old, mut new) = (LibraryPage::open(&browser), empty_page());
    new.browser.storage.leave_room(browser.storage.used());
    let backup = old.export(Selection::All);
    assert_eq!(new.import(&backup), "Imported 6 games.");
    assert_eq!((new.saves(), new.titles()), (old.saves(), old.titles()));
    assert_eq!(new.import(&backup), "6 games were already here.");
    assert_eq!(new.saves(), old.saves());
}

#[test]
fn one_exported_game_keeps_its_seats_and_clock() {
    let (mut old, mut new) = (LibraryPage::open(&three_games()), empty_page());
    let id = old.screen().rows[2].id.clone();
    new.import(&old.export(Selection::One(id.clone())));
    assert_eq!(Vec::from_iter(new.saves().values()), [&old.saves()[&id]]);
}

#[test]
fn the_first_release_finds_only_good_records_in_a_backup() {
    let browser = three_games();
    write_save(&browser, "illegal", &format!("{} e2e5", SAVES[1]));
    let file: serde_json::Value =
        LibraryPage::open(&browser).export(Selection::All).parse().unwrap();
    let games = file["games"].as_array().unwrap();
    assert_eq!((&file["oddboard-library"], games.len()), (&1.into(), 3));
    assert!(games.iter().all(|it| catalog::load(it.as_str().unwrap()).is_ok()));
}

#[test]
fn a_file_of_records_imports_once_and_in_order() {
    let mut page = empty_page();
    assert_eq!(page.import(FIRST_FORM), "Imported 3 games.");
    let record = |text: &str| Save::read(text).unwrap().record;
    let saves = page.saves();
    let listed: Vec<_> = page.screen().rows.iter().map(|row| record(&saves[&row.id])).collect();
    assert_eq!(listed, SAVES.map(record));
    assert_eq!(page.import(FIRST_FORM), "3 games were already here.");
    assert_eq!(page.saves(), saves);
}

#[test]
fn a_file_with_envelopes_gives_the_permanent_saves() {
    let mut page = empty_page();
    page.import(SECOND_FORM);
    assert_eq!(Vec::from_iter(page.saves().into_values()), SAVES);
}

#[test]
fn a_file_imports_whichever_key_comes_first() {
    let games = serde_json::json!([among_us("e4")]);
    for file in [
        format!(r#"{{"games":{games},"oddboard-library":1}}"#),
        format!(
            "\u{feff}{{\r\n  \"note\": [],\n  \"games\": {games}, \"oddboard-library\": 1 }}\n"
        ),
    ] {
        assert_eq!(empty_page().import(&file), "Imported 1 game.", "{file}");
    }
}

#[test]
fn a_bad_part_is_named_and_nothing_is_imported() {
    let tiny_games = records_only(&vec![String::new(); 50_001]);
    for (bad, cause) in [
        (records_only(&[among_us(""), among_us("e5")]), "bad.json: game 2: action 3, \"e5\""),
        (SECOND_FORM.replace("seats human medium", "seats cat dog"), "game 2: its \"seats\" line"),
        (SECOND_FORM[..200].into(), "cut short"),
        (tiny_games, "over 50,000 games"),
        (r#"{"games":{},"oddboard-library":2}"#.into(), "newer release"),
    ] {
        let mut page = empty_page();
        let files = [("good.txt", hell(WON_HUNT)), ("bad.json", bad)];
        page.send(ShelfCommand::Files(
            files.map(|(name, it)| (name.into(), Some(it.into()))).into(),
        ));
        assert!(page.screen().report.contains(cause), "{}", page.screen().report);
        assert!(page.saves().is_empty());
    }
}

#[test]
fn an_export_waits_for_its_warning_only_if_it_holds_secrets() {
    let mut page = LibraryPage::open(&three_games());
    assert_eq!(page.send(ShelfCommand::Export(Selection::All)), None);
    assert_eq!(page.screen().form, Some(Form::Export));
    assert_eq!(page.send(ShelfCommand::Close), None);
    let finished = Selection::One(page.screen().rows[1].id.clone());
    assert_eq!(page.send(ShelfCommand::Export(finished)).unwrap().name, "hell-Hunt.json");
}

#[test]
fn an_import_cancelled_at_any_step_leaves_the_library_as_it_was() {
    let source = three_games();
    let earlier = LibraryPage::open(&source).export(Selection::All);
    let mut table = source.open(&store_later(&source, "New", &among_us(""), ""));
    let cards = LibraryPage::open(&source).screen().rows[1].id.clone();
    table.visit(&format!("#game={cards}"));
    table.make("e7e6");
    let later = LibraryPage::open(&source).export(Selection::All);
    let mut has_cancelled_writing = false;
    for steps in 0.. {
        let mut page = empty_page();
        page.import(&earlier);
        let before = page.saves();
        page.begin(ShelfCommand::Pasted(later.clone()));
        (0..steps).for_each(|_| _ = page.step());
        if page.screen().progress.is_none() {
            break;
        }
        has_cancelled_writing |= page.saves() != before;
        page.send(ShelfCommand::Cancel);
        assert_eq!((page.saves(), page.screen().rows.len()), (before, 3), "{steps}");
    }
    assert!(has_cancelled_writing);
}
