//! What a stored record says, found without the cost of replaying it.

use crate::referee::Record;

/// The tags of a record as the app writes it. Of any other, the whole text.
pub fn head_of(record: &str) -> &str {
    split(record).map_or(record, |(head, _)| head)
}

/// The actions, each followed by a space, so that an earlier stage of a game is a prefix.
pub fn actions_of(record: &str) -> String {
    let mut actions = String::new();
    let mut add = |action: &str| actions.extend([action, " "]);
    match split(record).filter(|(_, body)| !body.contains('{')) {
        Some((_, body)) => body.split_ascii_whitespace().for_each(add),
        None => Record::read(record).unwrap_or_default().actions.iter().for_each(|it| add(it)),
    }
    actions
}

fn split(record: &str) -> Option<(&str, &str)> {
    record.split_once("\n\n").filter(|(head, _)| head.ends_with(']') && head.starts_with("[Format"))
}
