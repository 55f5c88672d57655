//! Users' text, made fit to stand among the app's own words.

use crate::referee::excerpt;

/// Room for two names and a word between them.
const LONGEST_LINE: usize = 112;

fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}')
}

pub fn without_overrides(text: &str) -> String {
    text.replace(overrides_direction, "")
}

/// For an element of its own, which isolates its direction.
pub fn line(text: &str) -> String {
    let mut kept = text.chars().filter(|&c| !overrides_direction(c));
    let mut line: String = kept.by_ref().take(LONGEST_LINE).collect();
    line.extend(kept.next().map(|_| '…'));
    line
}

/// For the middle of a sentence.
pub fn isolated(text: &str) -> String {
    let is_isolate = |c| matches!(c, '\u{2066}'..='\u{2069}');
    let short = excerpt(&without_overrides(text).replace(is_isolate, ""));
    if short.is_ascii() { short } else { format!("\u{2068}{short}\u{2069}") }
}
