//! What a stored record says, found without the cost of replaying it.

use crate::referee::Record;

/// The tags of a record as the app writes it. Of any other, the whole text.
pub fn head_of(record: &str) -> &str {
    split(record).map_or(record, |(head, _)| head)
}

/// The main line's actions, each followed by a space, so that an earlier stage of a game is a prefix.
pub fn actions_of(record: &str) -> String {
    let mut actions = String::new();
    let add = |action: &str| actions.extend([action, " "]);
    match bare_actions(record) {
        Some(body) => body.split_ascii_whitespace().for_each(add),
        None => Record::read(record).unwrap_or_default().actions().for_each(add),
    }
    actions
}

/// Whether two records differ in their tags, notes and side lines at the most.
pub fn have_same_actions(one: &str, other: &str) -> bool {
    match (bare_actions(one), bare_actions(other)) {
        // From the end, where a move has just made them differ.
        (Some(one), Some(other)) => {
            one.split_ascii_whitespace().rev().eq(other.split_ascii_whitespace().rev())
        }
        _ => actions_of(one) == actions_of(other),
    }
}

/// What follows the tags, if it is nothing but actions.
fn bare_actions(record: &str) -> Option<&str> {
    let (_, body) = split(record)?;
    let last_word = body.split_ascii_whitespace().next_back().unwrap_or_default();
    let has_result = last_word.starts_with(|c: char| c.is_ascii_digit());
    let has_notes = b"{($".iter().any(|sign| body.as_bytes().contains(sign));
    (!has_result && !has_notes).then_some(body)
}

fn split(record: &str) -> Option<(&str, &str)> {
    record.split_once("\n\n").filter(|(head, _)| head.ends_with(']') && head.starts_with("[Format"))
}
