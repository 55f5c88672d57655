use oddboard::chess::Color::{Black, White};
use oddboard::model::play::{Key, Peek};
use oddboard::model::presenter::Widget;

use crate::harness::{Tab, among_us, kingdom};

const CARDS: &str = "AH 5D 7H 9S 2C 2D 2H 2S";

#[test]
fn it_shows_its_owners_imposters_while_a_finger_is_down() {
    let mut you = Tab::resume(&among_us(""), "");
    let before = you.screen();
    you.peek(White, Peek::Touch);
    let Some(Widget::Dossier(dossier)) = you.overlay(White).unwrap().content else { panic!() };
    assert!(dossier.summary.starts_with("Your imposters: b7 and g7."));
    assert_eq!(you.screen().field, before.field);
    you.wait(1000);
    you.peek(White, Peek::Lift);
    assert_eq!(you.screen(), before);
}

#[test]
fn a_brief_touch_is_told_to_hold() {
    let mut you = Tab::resume(&among_us(""), "");
    you.hold(White, 50);
    assert_eq!(you.overlay(White), None);
    assert_eq!(you.notice(), "Keep your finger on the button to look.");
}

#[test]
fn a_click_toggles_it() {
    let mut you = Tab::resume(&among_us(""), "");
    you.peek(Black, Peek::Toggle);
    assert_eq!(you.overlay(Black).unwrap().title, "For Black only");
    you.peek(Black, Peek::Toggle);
    assert_eq!(you.overlay(Black), None);
}

#[test]
fn only_one_is_open_at_a_time() {
    let mut you = Tab::resume(&among_us(""), "");
    you.peek(White, Peek::Touch);
    you.peek(Black, Peek::Touch);
    assert_eq!(you.overlay(White), None);
    you.peek(White, Peek::Lift);
    assert!(you.overlay(Black).is_some());
}

#[test]
fn it_shuts_when_attention_moves_on() {
    let distractions: [fn(&mut Tab); 5] = [
        |you| you.answer("e5"),
        |you| you.hide(),
        |you| you.key(Key::Escape),
        |you| you.press("Menu"),
        |you| you.peek(White, Peek::Interrupt),
    ];
    for (index, distract) in distractions.into_iter().enumerate() {
        let mut you = Tab::resume(&among_us("e4"), "&black=easy");
        you.peek(White, Peek::Toggle);
        assert!(you.overlay(White).is_some());
        distract(&mut you);
        assert_eq!(you.overlay(White), None, "distraction {index}");
    }
}

#[test]
fn the_computers_cannot_be_opened() {
    let mut you = Tab::resume(&among_us(""), "&black=easy");
    you.peek(Black, Peek::Toggle);
    let corner = you.strip(Black).corner.unwrap();
    assert_eq!((corner.reveal, corner.overlay), (None, None));
}

#[test]
fn a_tap_keeps_a_hand_open_only_on_its_owners_turn() {
    let mut you = Tab::resume(&kingdom(CARDS, ""), "");
    you.hold(Black, 50);
    assert_eq!(you.overlay(Black), None);
    you.hold(White, 50);
    assert!(you.offers("the ace of hearts"));
}

#[test]
fn choosing_a_card_shuts_the_hand_and_can_be_cancelled() {
    let mut you = Tab::resume(&kingdom(CARDS, ""), "");
    let dealt = you.actions();
    you.peek(White, Peek::Toggle);
    you.press("the ace of hearts");
    assert_eq!((you.overlay(White), you.strip(White).prompt), (None, "Ace".into()));
    you.press("Cancel");
    assert_eq!((you.actions(), you.strip(White).prompt), (dealt, "Your move".into()));
}

#[test]
fn hiding_the_page_draws_the_curtain_over_a_half_made_pick() {
    let mut you = Tab::open("#new=among-us");
    you.press("Nobody else is looking");
    you.tap("b7");
    assert_eq!(you.square("b7"), "b7, black pawn, picked");
    you.hide();
    assert_eq!(you.square("b7"), "b7, black pawn");
    assert!(you.offers("Nobody else is looking"));
}

#[test]
fn a_hold_shuts_on_release_even_on_its_owners_turn() {
    let mut you = Tab::resume(&kingdom(CARDS, ""), "");
    you.hold(White, 800);
    assert_eq!(you.overlay(White), None);
}

#[test]
fn the_mover_plays_on_while_the_other_holds_theirs() {
    let mut you = Tab::resume(&among_us(""), "");
    you.peek(Black, Peek::Touch);
    you.tap("e2");
    assert!(you.overlay(Black).is_some());
    you.tap("e4");
    assert_eq!(you.square("e4"), "e4, white pawn");
}
