//! A press that arrives after the screen which offered it has gone.

use crate::harness::{Tab, controls, hell};

#[test]
fn take_own_on_hells_turn_can_be_cancelled() {
    let mut you = Tab::resume(&hell("[Converts \"on\"] lair:f3 e2f3"), "");
    let take_own = controls(&you.screen()).into_iter().find(|it| it.label == "Take own").unwrap();
    you.make("e7f6");
    you.send(take_own.press.unwrap());
    you.press("Cancel");
    you.make("f3d1");
    assert!(you.actions().ends_with("e7f6 f3d1"));
}
