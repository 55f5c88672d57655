use oddboard::model::apart::{Roster, RosterCommand, RosterForm};
use oddboard::model::home::Welcome;
use oddboard::model::shelf::{Form, Selection, ShelfCommand};

use super::*;
use crate::harness::LibraryPage;

fn reminder(tab: &Tab) -> Option<(String, String)> {
    Welcome::of(&tab.browser.library()).apart.map(|(words, address)| (words, address.to_string()))
}

#[test]
fn home_and_the_library_say_whose_turn_it_is() {
    let (mut white, _) = duellists();
    let words = |tab: &Tab| reminder(tab).unwrap().0;
    assert_eq!(reminder(&white), Some(("Your turn: Among Us Chess".into(), white.address.clone())));
    play(&mut white, "e2e4");
    assert_eq!(words(&white), "A link to send: Among Us Chess");
    white.wish(Wish::NoteSending);
    assert_eq!(words(&white), "Your friend's turn: Among Us Chess");

    white.visit("#new=hell&black=friend");
    assert_eq!(words(&white), "Your turn in 1 of 2 games with friends");
    let rows = Roster::of(&white.browser.library()).rows;
    let told: Vec<_> = rows.iter().map(|it| (it.details.as_str(), it.standing.unwrap())).collect();
    let (hell, duel) = ("Chess in Hell, as White", "Among Us Chess, as White");
    assert_eq!(told, [(hell, Standing::YourTurn), (duel, Standing::FriendsTurn)]);
}

#[test]
fn a_friend_is_named_on_this_device_alone_and_a_seat_is_deleted() {
    let (mut white, mut black) = duellists();
    let mut library = white.browser.library();
    let mut roster = Roster::of(&library);
    let id = roster.rows[0].id.clone();
    roster.update(
        RosterCommand::Open(RosterForm::Name { id: id.clone(), name: String::new() }),
        &mut library,
    );
    roster.update(RosterCommand::Submit(" Bo & \"Co\"\n".into()), &mut library);
    assert_eq!(roster.rows[0].title, "With Bo & \"Co\"");
    white.hear_seat();
    assert_eq!(white.screen().far.name, "Bo & \"Co\"");
    alternate(&mut white, &mut black, "e2e4");
    assert_eq!(black.screen().near.name, "Black");

    roster.update(RosterCommand::Open(RosterForm::Delete { id }), &mut library);
    roster.update(RosterCommand::Submit(String::new()), &mut library);
    assert_eq!((roster.rows.len(), reminder(&white)), (0, None));
}

#[test]
fn only_a_whole_backup_holds_a_seat_and_it_warns_first() {
    let (white, _) = duellists();
    white.browser.store("[Game \"hell\"] lair:e4 resign:white", "");
    let mut page = LibraryPage::open(&white.browser);
    let id = page.screen().rows[0].id.clone();
    assert!(!page.export(Selection::One(id)).contains("oddboard-seat"));
    assert_eq!(page.send(ShelfCommand::Export(Selection::All)), None);
    assert_eq!(page.screen().form, Some(Form::Export));
}

#[test]
fn a_backup_brings_a_seat_forward_but_never_back() {
    let (mut white, mut black) = duellists();
    let early = LibraryPage::open(&white.browser).export(Selection::All);
    alternate(&mut white, &mut black, "e2e4 e7e5");
    let late = LibraryPage::open(&white.browser).export(Selection::All);
    let mut page = LibraryPage::open(&Browser::default());
    assert!(page.import(&early).ends_with("Restored 1 game with friends."));
    assert!(page.import(&late).ends_with("Restored 1 game with friends."));
    assert!(page.import(&early).ends_with("You already had 1 game with friends."));
    assert_eq!(page.browser.open(&white.address).actions(), white.actions());

    let damaged = late.replace("oddboard-seat=1", "oddboard-seat=2");
    assert!(page.import(&damaged).ends_with("Left out 1 game with friends that cannot be read."));
    let mut full = LibraryPage::open(&Browser::default());
    full.browser.storage.leave_room(100);
    assert!(full.import(&late).starts_with("Nothing was imported"));
    assert_eq!(full.browser.storage.keys(), [""; 0]);
}

#[test]
fn a_seat_that_cannot_be_read_is_listed_and_left_alone() {
    let (mut white, _) = duellists();
    let (key, newer) = (seat_key(&white), stored_seat(&white).replace("seat=1", "seat=2"));
    white.browser.storage.write(&key, &newer).unwrap();
    white.make("e2e4");
    assert!(white.notice().contains("newer release"), "{}", white.notice());
    assert_eq!(white.browser.storage.read(&key).unwrap(), newer);
    assert!(Roster::of(&white.browser.library()).rows[0].details.contains("newer release"));
}

#[test]
fn deleting_a_verified_game_deletes_its_seat_and_undo_brings_that_back() {
    let (mut white, mut black) = hunters();
    white.press_each(&["Menu", "Give up", "Give up"]);
    send(&mut white, &mut black);
    assert!(Roster::of(&black.browser.library()).rows.is_empty());
    let (mut page, seat) = (LibraryPage::open(&black.browser), stored_seat(&black));
    page.send(ShelfCommand::Delete(Selection::All));
    assert_eq!(black.browser.storage.read(&seat_key(&black)), None);
    page.send(ShelfCommand::Undo);
    assert_eq!(stored_seat(&black), seat);
}

#[test]
fn the_first_stored_seat_and_link_still_open() {
    let phone = Browser::default();
    let report = LibraryPage::open(&phone).import(include_str!("../../fixtures/library-seat.json"));
    assert!(report.ends_with("Restored 1 game with friends."), "{report}");
    let mut tab = phone.open("");
    open(&mut tab, include_str!("../../fixtures/friend-link.txt").trim());
    assert!(tab.actions().starts_with("pick:b7,g7") && tab.actions().ends_with("e2e4 e7e5"));
    assert_eq!(tab.screen().far.name, "Bo");
}

#[test]
fn a_friends_backup_does_not_take_the_place_of_this_seat() {
    let (mut white, black) = duellists();
    play(&mut white, "e2e4");
    let (backup, before) =
        (LibraryPage::open(&white.browser).export(Selection::All), stored_seat(&black));
    let report = LibraryPage::open(&black.browser).import(&backup);
    assert!(report.ends_with("in which this browser has another seat."), "{report}");
    assert_eq!(stored_seat(&black), before);
}

#[test]
fn a_backup_replaces_a_damaged_seat_but_not_a_newer_releases() {
    let (mut white, _) = duellists();
    let (key, sound) = (seat_key(&white), stored_seat(&white));
    let backup = LibraryPage::open(&white.browser).export(Selection::All);
    let newer = sound.replace("seat=1", "seat=2");
    for (held, kept) in [(&*newer, &newer), (&sound[..sound.len() - 8], &sound), ("junk", &sound)] {
        white.browser.storage.write(&key, held).unwrap();
        LibraryPage::open(&white.browser).import(&backup);
        assert_eq!(stored_seat(&white), *kept);
    }
}

#[test]
fn a_verified_game_with_no_room_in_the_library_is_still_listed_and_backed_up() {
    let (mut white, mut black) = hunters();
    white.press_each(&["Menu", "Give up", "Give up"]);
    black.browser.storage.leave_room(100);
    send(&mut white, &mut black);
    assert_eq!((standing(&black), black.browser.saved_games().len()), (Standing::Filed, 0));
    assert_eq!(Roster::of(&black.browser.library()).rows.len(), 1);
    assert!(LibraryPage::open(&black.browser).export(Selection::All).contains("oddboard-seat"));

    black.browser.storage.leave_room(100_000);
    black.reload();
    assert_eq!(black.browser.saved_games().len(), 1);
    assert!(Roster::of(&black.browser.library()).rows.is_empty());
}
