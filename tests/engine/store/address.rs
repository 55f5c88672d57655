use oddboard::store::Address;
use proptest::prelude::*;

use crate::support::seeded;

#[test]
fn keys_match_in_any_case_and_the_first_counts() {
    let address = Address::read("#New=hell&&Ambush=barred&new=kingdom");
    assert_eq!(
        ["new", "AMBUSH", "kill"].map(|key| address.get(key)),
        [Some("hell"), Some("barred"), None]
    );
}

#[test]
fn a_switch_is_on_when_bare_or_true() {
    let is_on = |fragment| Address::read(fragment).is_on("embed");
    assert_eq!(["#embed", "#embed=1", "#embed=true"].map(is_on), [true; 3]);
    assert_eq!(["#", "#embed=0", "#embed=false"].map(is_on), [false; 3]);
}

#[test]
fn a_plus_is_a_space_unless_spaces_are_escaped() {
    assert_eq!(Address::read("record=e4+e5%2B").get("record"), Some("e4 e5+"));
    assert_eq!(Address::read("record=e4%20e5+").get("record"), Some("e4 e5+"));
}

#[test]
fn a_stray_percent_sign_is_text() {
    assert_eq!(Address::read("white=100%&black=%zz").to_string(), "#white=100%25&black=%25zz");
}

#[test]
fn a_second_hash_is_no_part_of_a_key() {
    assert_eq!(Address::read("#&#new=hell&#embed=1").to_string(), "#new=hell&embed=1");
}

#[test]
fn setting_a_key_replaces_it() {
    assert_eq!(
        Address::read("#new=hell&embed=1").with("NEW", "kingdom").to_string(),
        "#embed=1&new=kingdom"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_value_round_trips_and_stays_text(value in "([&=#+% <>\"']|%20|\\PC){0,20}") {
        let written = Address::default().with("white", &value).with("embed", "1").to_string();
        prop_assert!(!written.contains([' ', '<', '>', '"', '\'']), "{}", written);
        let address = Address::read(&written);
        let pairs: Vec<_> = address.iter().collect();
        prop_assert_eq!(pairs, [("white", value.as_str()), ("embed", "1")]);
    }
}
