//! Settings as they are stored, and as the table uses them.

use oddboard::Seat;
use oddboard::chess::Color;
use oddboard::model::library::Fault;
use oddboard::model::play::Sound;
use oddboard::model::settings::{Change, Seating, Settings, Switch, Theme};
use oddboard::search::Level;
use oddboard::store::TimeControl;

use crate::harness::{Browser, Tab, address_of, among_us};

/// Browsers hold strings like this one, so it must always be read. No value is a default.
const STORED: &str = "#theme=dark&seating=beside&sound=0&coordinates=0&turn-men=1&own-secrets=0\
    &typing=1&still=1&awake=0&hell-attacks=0&hell-checklist=0&hell-room=1&hell-forecast=1\
    &white=easy&black=hard&hell=medium&white-name=Zo%C3%AB%20%26%20co&black-name=A%2BB\
    &hell-name=Nick&clock=5%2B3&flipped=00ab12cd34ef&told=hell.waking_among-us.kick_";

const HELL_AIDS: [Switch; 4] =
    [Switch::HellAttacks, Switch::HellChecklist, Switch::HellRoom, Switch::HellForecast];

#[test]
fn every_stored_key_is_read() {
    let settings = Settings::read(STORED);
    for switch in Switch::GENERAL.into_iter().chain(HELL_AIDS) {
        assert_ne!(settings.is_on(switch), Settings::default().is_on(switch), "{switch:?}");
    }
    assert_eq!((settings.theme(), settings.seating(true)), (Theme::Dark, Seating::Beside));
    assert_eq!(Seat::ALL.map(|seat| settings.lineup().id(seat)), ["easy", "hard", "medium"]);
    assert_eq!(Seat::ALL.map(|seat| settings.name(seat)), ["Zoë & co", "A+B", "Nick"]);
    assert_eq!(settings.time_control(), Some(TimeControl { minutes: 5, increment: 3 }));
    assert!(settings.is_flipped("00ab12cd34ef") && !settings.is_flipped("00ab"));
    assert!(settings.was_told("among-us", "kick") && !settings.was_told("hell", "kick"));
}

#[test]
fn each_change_is_written_under_its_permanent_key() {
    for (change, written) in [
        (Change::Turn(Switch::TurnedMen, true), "#turn-men=1"),
        (Change::Turn(Switch::Sound, false), "#sound=0"),
        (Change::Theme(Theme::Light), "#theme=light"),
        (Change::Seating(Seating::Facing), "#seating=facing"),
        (Change::Player(Seat::Hell, Some(Level::Hard)), "#hell=hard"),
        (Change::Name(Seat::Black, "A+B & C".into()), "#black-name=A%2BB%20%26%20C"),
        (Change::Clock(TimeControl::read("3+2")), "#clock=3%2B2"),
        (Change::Flip(Some("abc".into())), "#flipped=abc"),
        (Change::Told { game: "among-us", topic: "kick" }, "#told=among-us.kick_"),
    ] {
        assert_eq!(Settings::amend("", change), written);
    }
}

#[test]
fn a_choice_can_be_unmade() {
    let changes = [Change::Player(Seat::White, None), Change::Clock(None), Change::Flip(None)];
    let amend = |stored: String, change| Settings::amend(&stored, change);
    let amended = changes.into_iter().fold("#white=easy&clock=5%2B3&flipped=abc".into(), amend);
    assert_eq!(Settings::read(&amended), Settings::default());
}

#[test]
fn a_change_keeps_keys_and_values_that_are_unknown() {
    let stored = "#pieces=wood&theme=sepia&white=genius";
    let amended = Settings::amend(stored, Change::Turn(Switch::Sound, false));
    assert_eq!(amended, format!("{stored}&sound=0"));
}

#[test]
fn one_bad_value_costs_no_other() {
    let pairs: Vec<_> = STORED.split('&').collect();
    let is_free_text = |key: &str| key.ends_with("-name") || ["flipped", "told"].contains(&key);
    for (index, pair) in pairs.iter().enumerate() {
        let (key, _) = pair.split_once('=').unwrap();
        if !is_free_text(key) {
            let others = [&pairs[..index], &pairs[index + 1..]].concat().join("&");
            let spoilt = STORED.replace(pair, &format!("{key}=%FF?"));
            assert_eq!(Settings::read(&spoilt), Settings::read(&others), "{key}");
        }
    }
}

#[test]
fn one_tab_does_not_write_over_anothers_choice() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.library(), browser.library());
    first.change_settings(Change::Theme(Theme::Dark));
    second.change_settings(Change::Turn(Switch::Sound, false));
    assert_eq!(first.settings(), Settings::read("#theme=dark&sound=0"));
}

#[test]
fn a_choice_that_cannot_be_stored_lasts_while_the_page_is_open() {
    let browser = Browser::default();
    browser.storage.fail_with(Some(Fault::Blocked));
    let mut library = browser.library();
    library.change_settings(Change::Theme(Theme::Dark));
    assert_eq!(library.settings().theme(), Theme::Dark);
}

#[test]
fn moves_sound_until_muted() {
    let mut you = Tab::resume(&among_us(""), "");
    you.make("e2e4");
    you.change_setting(Change::Turn(Switch::Sound, false));
    you.make("e7e5");
    assert_eq!(you.sounds(), [Sound::Move]);
}

#[test]
fn a_flip_is_remembered_for_its_own_game_alone() {
    let mut you = Tab::resume(&among_us(""), "");
    you.press_each(&["Menu", "Flip the board"]);
    you.reload();
    assert_eq!(you.screen().field.board.bottom, Color::Black);
    you.visit("#new=among-us");
    assert_eq!(you.screen().field.board.bottom, Color::White);
}

#[test]
fn an_unusual_rule_is_explained_the_first_time_only() {
    let browser = Browser::default();
    let is_explained = [(); 2].map(|()| {
        let mut you = browser.open(&address_of(&among_us("e4 e5 Nf3 Qh4")));
        you.make("f3h4");
        you.screen().panel.status.tip.is_some()
    });
    assert_eq!(is_explained, [true, false]);
}
