//! The box for typing moves.

use oddboard::model::play::Command;

use crate::harness::{Tab, hell, kingdom};

fn typed(record: &str, text: &str) -> Tab {
    let mut you = Tab::resume(record, "");
    you.send(Command::Typed(text.into()));
    you
}

fn knight_lost(hand: &str) -> String {
    kingdom(&format!("{hand} 2C 2D 2H 2S"), "b1c3 d7d5 c3e4 d5e4")
}

#[test]
fn hell_types_its_moves_as_the_list_spells_them() {
    let awake = hell("[Converts \"on\"] lair:f3 e2f3 e7f6");
    assert!(typed(&awake, "Ae2").actions().ends_with("f3e2"));
    assert!(typed(&awake, "strikes d1").actions().ends_with("f3d1"));
}

#[test]
fn a_raise_without_cards_is_paid_with_the_least_waste() {
    for text in ["Raises Nb1", "raise:Nb1"] {
        let you = typed(&knight_lost("10H 10S JD 4C"), text);
        assert!(you.actions().ends_with("raise:Nb1:10H,10S,JD"), "{}", you.actions());
    }
}

#[test]
fn a_payment_that_is_typed_is_kept() {
    let you = typed(&knight_lost("10H 10S JD 4C"), "raise:Nb1:10H,10S,JD,4C");
    assert!(you.actions().contains("raise:Nb1:4C,"), "{}", you.actions());
}

#[test]
fn a_raise_that_cannot_be_paid_says_what_it_needs() {
    let you = typed(&knight_lost("10H 10S 5D 4C"), "Raises Nb1");
    assert_eq!(you.notice(), "A knight costs 30, and needs usable cards worth that much.");
}
