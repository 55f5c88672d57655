//! What a person has chosen stays chosen, and what no longer holds goes away.

use oddboard::Seat;
use oddboard::chess::Color::White;
use oddboard::model::games::GameKind;
use oddboard::model::home::Welcome;
use oddboard::model::play::Command;
use oddboard::model::play::screen::Layout;
use oddboard::model::setup::Setup;
use oddboard::search::Level;
use oddboard::store::Address;

use crate::harness::{Browser, Tab, among_us};

#[test]
fn the_offer_to_give_up_outlasts_the_computers_move() {
    let mut you = Tab::resume(&among_us("e4"), "&black=easy");
    you.press_each(&["Menu", "Resign"]);
    you.answer("e5");
    you.press("White resigns");
    assert_eq!(you.ending().unwrap(), "White resigned.");
}

#[test]
fn not_your_turn_goes_when_it_is() {
    let mut you = Tab::resume(&among_us("e4"), "&black=easy");
    you.send(Command::Typed("d4".into()));
    assert_eq!(you.notice(), "It is not your turn.");
    you.answer("e5");
    assert_eq!((you.notice(), you.strip(White).prompt), (String::new(), "Your move".into()));
    assert_eq!(you.screen().field.banner, None);
}

#[test]
fn a_replay_keeps_its_place_and_its_view_over_a_reload() {
    let mut you = Tab::resume(&among_us("e4 e5 resign:white"), "");
    you.press_each(&["Replay", "Next", "Black", "Spoilers"]);
    let before = you.screen();
    you.reload();
    assert_eq!((you.screen().ply, you.screen().panel), (3, before.panel));
    you.press("Result");
    you.reload();
    assert_eq!(you.screen().layout, Layout::Over);
}

#[test]
fn playing_on_from_a_game_of_computers_seats_a_person_and_asks() {
    let mut you = Tab::resume(&among_us("e4 e5 resign:white"), "&white=hard&black=hard");
    you.press_each(&["Replay", "Next", "Play from here"]);
    you.send(Command::Seat(Seat::White, Some(Level::Easy)));
    you.press("Start");
    let players = [Seat::White, Seat::Black].map(|seat| you.play().session().computer(seat));
    assert_eq!(players, [Some(Level::Easy), None]);
    assert!(!you.is_thinking());
}

#[test]
fn the_set_up_finds_its_options_again_at_its_address() {
    let mut setup = Setup::read(GameKind::Hell, &Address::default());
    setup.change(vec![("Ambush", Some("barred".into())), ("Removed", Some("a2 d1".into()))]);
    let found = Setup::read(GameKind::Hell, &Address::read(&setup.address().to_string()));
    let fields = |setup: &Setup| setup.fields(&Browser::default().library());
    assert_eq!(fields(&found), fields(&setup));
    assert_ne!(fields(&found), fields(&Setup::read(GameKind::Hell, &Address::default())));
}

#[test]
fn home_resumes_the_game_last_played_after_the_system_clock_is_set_back() {
    let mut you = Tab::resume(&among_us("resign:white"), "");
    you.browser.set_system_clock_forward(-3_600_000);
    you.visit("#new=hell");
    let (_, address) = Welcome::of(&you.library).resume.unwrap();
    assert_eq!(address.to_string(), you.address);
}
