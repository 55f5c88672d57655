//! When storage is full.

use oddboard::model::library::Fault;
use oddboard::model::shelf::{Selection, ShelfCommand};

use super::*;
use crate::harness::{PICKS, Tab};

#[test]
fn an_import_that_cannot_fit_is_refused_before_any_game_is_checked() {
    let backup = LibraryPage::open(&many_games(20)).export(Selection::All);
    for file in [backup, records_only(&vec![among_us("e2e4 e7e5"); 200])] {
        let mut page = empty_page();
        page.import(&among_us("e4"));
        page.browser.storage.leave_room(1000);
        let before = page.browser.storage.used();
        page.begin(ShelfCommand::Pasted(file));
        while let Some(progress) = page.screen().progress {
            assert_eq!(progress.words, "Reading…");
            page.step();
        }
        assert!(page.screen().report.contains("not enough room"));
        assert_eq!(page.browser.storage.used(), before);
    }
}

#[test]
fn room_that_runs_out_midway_leaves_the_library_as_it_was() {
    let mut page = empty_page();
    page.begin(ShelfCommand::Pasted(LibraryPage::open(&three_games()).export(Selection::All)));
    while page.saves().is_empty() {
        page.step();
    }
    page.browser.storage.leave_room(0);
    page.finish_work();
    assert!(page.screen().report.contains("not enough room"));
    assert_eq!((page.saves().len(), page.screen().is_empty), (0, true));
}

#[test]
fn with_storage_blocked_an_import_stays_in_memory() {
    let mut page = empty_page();
    page.browser.storage.fail_with(Some(Fault::Blocked));
    assert_eq!(page.import(&among_us("")), "Imported 1 game.");
    assert!(page.screen().rows[0].is_only_in_memory && page.library.has_games_at_risk());
}

#[test]
fn moves_that_did_not_fit_outlast_a_reload_or_else_are_at_risk() {
    for can_set_aside in [true, false] {
        let mut you = Tab::resume(&among_us(""), "");
        if can_set_aside {
            you.browser.storage.allow_setting_aside();
        }
        you.browser.storage.leave_room(0);
        you.make("e2e4");
        assert_eq!(you.library.has_games_at_risk(), !can_set_aside);
        you.reload();
        assert_eq!(you.actions() == format!("{PICKS} e2e4"), can_set_aside);
    }
}

#[test]
fn a_game_restored_without_room_says_so_outlasts_a_reload_and_is_saved_once_it_fits() {
    let browser = three_games();
    browser.storage.allow_setting_aside();
    let mut page = LibraryPage::open(&browser);
    let (saves, titles) = (page.saves(), page.titles());
    page.send(ShelfCommand::Delete(Selection::One(page.screen().rows[0].id.clone())));
    browser.storage.leave_room(0);
    page.send(ShelfCommand::Undo);
    assert!(page.screen().report.starts_with("Restored, but not saved"));
    assert_eq!(LibraryPage::open(&browser).titles(), titles);
    browser.storage.leave_room(1000);
    assert_eq!(LibraryPage::open(&browser).saves(), saves);
    assert!(browser.storage.texts_set_aside().is_empty());
}
