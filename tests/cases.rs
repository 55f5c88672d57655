//! Runs the recorded cases through `oddboard inspect`.
#![cfg(feature = "cli")]

mod support;

use serde_json::Value;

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
            "error" => assert!(found["error"].is_string(), "{name}"),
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
