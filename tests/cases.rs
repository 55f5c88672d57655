//! Runs the recorded cases through `oddboard inspect`.
#![cfg(feature = "cli")]

mod support;

use serde_json::{Value, json};

/// The cases say only that a record is refused. These say where, and a part of why.
const REFUSALS: [(&str, &str, &str); 17] = [
    ("refused-dormant-imposter", "action 3,", "not active"),
    ("refused-second-kick", "action 5,", "may not kick again"),
    ("refused-own-pawn-pick", "action 1,", "two of Black's pawns"),
    ("refused-innocent-as-imposter", "action 17,", "no imposter could go"),
    ("refused-after-the-end", "action 4,", "already over"),
    ("refused-newer-format", "tag Format:", "newer"),
    ("refused-unknown-game", "tag Game:", "unknown"),
    ("refused-barred-ambush", "action 7,", "before its first turn"),
    ("refused-push-into-stone", "action 2,", "cannot reach a3"),
    ("refused-king-capture", "action 2,", "cannot capture a king"),
    ("refused-removed-king", "tag Removed:", "holds a king"),
    ("refused-unknown-option", "tag Kill:", "is not one of"),
    ("refused-underpayment", "action 20,", "the cards pay 5"),
    ("refused-card-not-held", "action 20,", "does not hold"),
    ("refused-fresh-card", "action 21,", "usable in this turn"),
    ("refused-stacked-towers", "action 2,", "already holds"),
    ("refused-dealt-twice", "action 10,", "not among its outcomes"),
];

fn check_refusal(name: &str, message: &str) {
    let Some((_, place, cause)) = REFUSALS.iter().find(|(case, ..)| *case == name) else {
        panic!("{name} has no expected refusal");
    };
    assert!(message.starts_with(place), "{name} is refused in another place: {message}");
    assert!(message.contains(cause), "{name} is refused for another cause: {message}");
}

fn sorted(list: &Value) -> Vec<&str> {
    let mut tokens: Vec<_> =
        list.as_array().unwrap().iter().map(|token| token.as_str().unwrap()).collect();
    tokens.sort_unstable();
    tokens
}

fn check(name: &str, expected: &Value, found: &Value) {
    let keys = |state: &Value| state.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(found), keys(expected), "{name}: {found}");
    for (field, value) in expected.as_object().unwrap() {
        match field.as_str() {
            "error" => check_refusal(name, found["error"].as_str().unwrap()),
            "offered" => assert_eq!(sorted(&found[field]), sorted(value), "{name}"),
            "odds" => {
                assert_eq!(keys(&found[field]), keys(value), "{name}");
                for (token, odds) in value.as_object().unwrap() {
                    let gap = found[field][token].as_f64().unwrap() - odds.as_f64().unwrap();
                    assert!(gap.abs() < 1e-6, "{name}: the odds of {token} are off by {gap}");
                }
            }
            _ => assert_eq!(&found[field], value, "{name}: {field}"),
        }
    }
}

fn run(cases: &str) {
    let cases: Vec<Value> = cases.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let records: String =
        cases.iter().map(|case| format!("{}\n", case["record"].as_str().unwrap())).collect();
    let (code, output) = support::oddboard(&["inspect"], records.as_bytes());
    assert_eq!((code, output.lines().count()), (0, cases.len()));
    for (case, line) in cases.iter().zip(output.lines()) {
        check(
            case["name"].as_str().unwrap(),
            &case["expect"],
            &serde_json::from_str(line).unwrap(),
        );
    }
}

#[test]
fn among_us() {
    run(include_str!("cases/among-us.jsonl"));
}

#[test]
fn hell() {
    run(include_str!("cases/hell.jsonl"));
}

#[test]
fn kingdom() {
    run(include_str!("cases/kingdom.jsonl"));
}

fn run_refused(name: &str, record: &str) {
    run(&json!({"name": name, "record": record, "expect": {"error": true}}).to_string());
}

#[test]
#[should_panic(expected = "in another place")]
fn a_refusal_in_another_place_fails_its_case() {
    run_refused("refused-king-capture", r#"[Game "hell"] lair:e4 b1c3 d8e8"#);
}

#[test]
#[should_panic(expected = "for another cause")]
fn a_refusal_for_another_cause_fails_its_case() {
    run_refused("refused-king-capture", r#"[Game "hell"] lair:e4 a2a3"#);
}

#[test]
#[should_panic(expected = "no expected refusal")]
fn a_refused_case_must_say_what_it_expects() {
    run_refused("refused-somehow", r#"[Game "go"]"#);
}
