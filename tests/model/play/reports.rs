//! What the panel says has just happened.

use oddboard::chess::Color::{Black, White};
use oddboard::model::presenter::Widget;

use crate::harness::{Tab, among_us, hell, kingdom};

fn report(record: &str, keys: &str) -> Vec<String> {
    Tab::resume(record, keys).report()
}

#[test]
fn the_adversary_says_why_it_left_a_better_man() {
    let record = "lair:c3 g1h3 g8h6 c2b3 h6g4 b3c4 f7e6 h2g3 g4e3 e2d3 e3c2 h1g1 g7f6 b1c3 c2e3 \
        c3c1 a1b1 c1b1";
    assert_eq!(
        report(&hell(record), ""),
        ["Took the white rook on b1: defended, but not well enough. \
          Spared the queen on d1: Black could kill it there. Spared b2, d2 and c4: worth less."]
    );
}

#[test]
fn a_wandering_adversary_says_why_it_took_nothing() {
    let mut you = Tab::resume(&hell("lair:a3 d2e3 b8a6 e3d4 a6b4 c1e3 b4d5 b2a3"), "");
    you.make("d5c3");
    you.wait(1000);
    assert!(you.report()[0].ends_with("by lot. Spared the pawn on a2: White could kill it there."));
    assert!(!you.speech().contains("nothing to take"));
}

#[test]
fn each_turn_has_its_own_line_and_each_die_its_own_words() {
    let record = r#"[Temper "d3"] lair:e4 b1c3 g8f6 c3e4 a7b6 roll:3 stay f2e3 roll:3 stay c7d6 roll:3 stay"#;
    let stayed = "[d3 3] Rolled 3: it stays put. Stayed on e4: the die said so. \
        Spared the pawn on e3: it was not hunting.";
    assert_eq!(report(&hell(record), "&black=easy"), [stayed, "Black pawn c7 to d6.", stayed]);
    assert_eq!(report(&hell(record), "").last().unwrap(), stayed);
    assert_eq!(report(&hell(record), "&white=easy&black=easy"), ["Black pawn c7 to d6.", stayed]);
}

#[test]
fn a_computers_long_turn_is_told_in_full() {
    let turn = "e2e4 spade:f3 ace roll:3 d7d4 heart b8c6 card:9C g1h3 card:9D";
    assert_eq!(
        report(&kingdom("2C 3C 4C 5C KS AH QH 2D", turn), "&black=easy"),
        ["Black plays the king of spades and razes the tower on f3. \
          Black plays the ace of hearts. [d6 3] The die shows 3. Black pawn d7 to d4. \
          Black plays the queen of hearts. Black knight b8 to c6. Black draws a card. \
          White knight g1 to h3. Black's heart forced it. White draws a card."]
    );
}

#[test]
fn a_convert_belongs_to_hell() {
    let struck = r#"[Converts "on"] lair:f3 e2f3 e7f6 f3d1"#;
    let after = |actions: &str| report(&hell(&format!("{struck} {actions}")), "");
    assert_eq!(after("e1d1"), ["White king e1 to d1, takes Hell's queen."]);
    assert_eq!(after("a2b3 d1c1"), ["Hell's queen d1 to c1, takes the white bishop."]);
}

#[test]
fn taking_a_man_of_the_team_is_explained_once() {
    let mut you = Tab::resume(&hell("lair:e4 b1c3"), "&black=easy");
    you.answer("d8d7");
    assert_eq!(you.report(), ["Black queen d8 to d7, takes the black pawn."]);
    assert!(you.speech().contains("may take any man of the team but a king"));
    you.make("g1f3");
    you.wait(5000);
    you.answer("c8b7");
    assert!(you.report()[0].ends_with("takes the black pawn."));
    assert_eq!(you.screen().panel.status.tip, None);
}

#[test]
fn one_badge_says_how_a_players_imposters_stand() {
    let badges = |actions| Tab::resume(&among_us(actions), "").strip(White).corner.unwrap().badges;
    let hot = |words| vec![Widget::HotBadge(words)];
    assert_eq!(badges("e4"), []);
    assert_eq!(badges("e4 kick:b7"), [Widget::Badge("1 imposter dead".into())]);
    assert_eq!(badges("e4 e5 Nf3 Qh4 Nxh4"), hot("Imposters active"));
    assert_eq!(badges("e4 e5 Nf3 Qh4 Nxh4 kick:b7"), hot("1 imposter active"));
    assert_eq!(badges("e4 e5 Nf3 Qh4 Nxh4 kick:b7 Nf5 a6 Nxg7"), []);
}

#[test]
fn a_check_is_blamed_on_a_hidden_imposter_only_while_there_may_be_one() {
    let help = |kicks: &str| {
        let record = among_us(&format!("e4 e5 Nf3 Qh4 Nxh4 {kicks}"));
        Tab::resume(&record, "").strip(Black).help
    };
    assert!(help("Nc6 Nf5 a6 Nd6").contains("may be giving this check"));
    assert_eq!(help("kick:b7 g7f8q"), "");
}
