//! Who is said to have won, and why.

use crate::harness::{Tab, among_us, hell};

fn verdict(record: &str, keys: &str) -> String {
    let card = Tab::resume(record, keys).screen().result.unwrap();
    format!("{}. {}", card.headline, card.cause)
}

#[test]
fn a_computer_that_commands_hell_is_called_hell() {
    let ended = |by| hell(&format!(r#"[Converts "on"] lair:e4 resign:{by}"#));
    let seats = "&black=medium&hell=medium";
    assert_eq!(verdict(&ended("white"), seats), "Hell wins. The players gave up.");
    assert_eq!(verdict(&ended("hell"), seats), "The players win. Hell resigned.");
}

#[test]
fn a_name_that_both_sides_share_gives_way_to_the_colour() {
    let record = among_us("resign:black");
    assert_eq!(verdict(&record, "&white=easy&black=easy"), "White wins. Black resigned.");
    assert_eq!(verdict(&record, "&white=easy"), "Computer (easy) wins. Black resigned.");
}

#[test]
fn only_players_who_got_nowhere_were_walled_in() {
    let cause = |record: &str| Tab::resume(&hell(&format!("{record} resign:white")), "").ending();
    let stale = format!("lair:a5 g1f3 g8f6 {}", "f3g1 f6g8 g1f3 g8f6 ".repeat(8));
    assert_eq!(cause("lair:a5").unwrap(), "The players gave up.");
    assert_eq!(cause(&stale).unwrap(), "Walled in: the players gave up.");
    assert_eq!(
        cause(r#"[Kill "lair"] lair:f3 g2f3 g8f6 f3h1"#).unwrap(),
        "The players gave up, with no way left to win."
    );
}

#[test]
fn barring_the_ambush_is_not_suggested_where_nothing_else_wins() {
    let ambush = "lair:e4 b1c3 g8f6 e2d3 a7b6 d3e4 f6e4";
    assert!(Tab::resume(&hell(ambush), "").offers("Bar the ambush"));
    let you = Tab::resume(&hell(&format!(r#"[Kill "lair"] {ambush}"#)), "");
    assert!(!you.offers("Bar the ambush"));
    assert_eq!(you.ending().unwrap(), "Killed by an ambush.");
}
