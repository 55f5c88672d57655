//! Turns of phrase that several screens share.

use crate::chess::{Move, role_name};
use crate::referee::is_direction_mark;

/// A cause as the engine words it, with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let starts_with_a_square = words.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    let text = if starts_with_a_square { words.into() } else { capitalised(words) };
    text + if words.ends_with(['.', '!', '?']) { "" } else { "." }
}

pub fn capitalised(words: &str) -> String {
    let mut text = words.to_string();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

/// "1 card", "2 cards"
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "12.5%", "50%"
pub fn percent(odds: f64) -> String {
    format!("{}%", (odds * 1000.0).round() / 10.0)
}

/// "e7 to e8, making a queen"
pub fn move_in_words(mv: Move) -> String {
    let promotion = mv.promotion.map(|role| format!(", making a {}", role_name(role)));
    format!("{} to {}{}", mv.from, mv.to, promotion.unwrap_or_default())
}

/// What a user wrote, fit to stand among the app's own words: at most `longest` characters, and
/// unable to change the direction of anything around it.
pub fn quoted(text: &str, longest: usize) -> String {
    let mut letters = text.chars().filter(|&c| !is_direction_mark(c));
    let mut shown: String = letters.by_ref().take(longest).collect();
    shown.extend(letters.next().map(|_| '…'));
    if shown.contains(is_right_to_left) { format!("\u{2068}{shown}\u{2069}") } else { shown }
}

fn is_right_to_left(c: char) -> bool {
    matches!(
        c,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

/// Text made safe for markup and for attribute values.
pub fn escape(text: &str) -> String {
    // XML cannot hold these at all.
    let text = text.replace(|c| matches!(c, ..' ' | '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_quoted_attribute(&text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_leaves_a_square_in_lower_case() {
        assert_eq!(sentence("no pawn can advance"), "No pawn can advance.");
        assert_eq!(sentence("d4 already holds a man"), "d4 already holds a man.");
    }

    #[test]
    fn users_text_is_bounded_and_keeps_its_direction_to_itself() {
        assert_eq!(quoted("Red", 5), "Red");
        assert_eq!(quoted("Red\u{202e}\u{2069}", 5), "Red");
        assert_eq!(quoted("אחד", 5), "\u{2068}אחד\u{2069}");
        assert_eq!(quoted(&"x".repeat(900_000), 5), "xxxxx…");
    }

    #[test]
    fn a_percentage_has_a_tenth_only_if_it_needs_one() {
        assert_eq!([0.5, 0.125, 1.0 / 3.0].map(percent), ["50%", "12.5%", "33.3%"]);
    }
}
