//! How large a record may be. A closing concession is not counted, so that any game can be ended.

use crate::referee::Concession;

pub const MOST_BYTES: usize = 1 << 20;
pub const MOST_ACTIONS: usize = 20_000;
/// With the longest concession.
pub const MOST_BYTES_IN_ALL: usize = MOST_BYTES + " timeout:white".len();

pub(super) fn is_too_large(text: &[u8]) -> bool {
    let closing_size = || {
        let last_word = text.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next()?;
        Concession::is_token(str::from_utf8(last_word).ok()?).then_some(last_word.len() + 1)
    };
    text.len() > MOST_BYTES && text.len() > MOST_BYTES + closing_size().unwrap_or(0)
}

/// Whether `token` may follow that many actions.
pub(super) fn has_room_for(token: &str, actions: usize) -> bool {
    actions < MOST_ACTIONS || actions == MOST_ACTIONS && Concession::is_token(token)
}
