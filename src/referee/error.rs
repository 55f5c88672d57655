/// Why a record or an action was refused. The message names the cause and is fit to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The record is over 1 MB.
    #[error("the record is larger than the limit of 1 MB")]
    TooLarge,
    /// The record has over 20,000 actions.
    #[error("the record is longer than the limit of 20,000 actions")]
    TooManyActions,
    /// The text is not laid out as a record.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A tag is missing or has a value that this release does not know.
    #[error("tag {name}: {cause}")]
    #[non_exhaustive]
    Tag {
        /// The tag's name.
        name: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The rules do not allow an action.
    #[error("action {number}, \"{token}\": {cause}")]
    #[non_exhaustive]
    Action {
        /// Its place among the actions, counted from 1.
        number: usize,
        /// The action as it was written.
        token: String,
        /// Why it is not allowed.
        cause: String,
    },
}

impl Error {
    pub(crate) fn tag(name: &str, cause: impl Into<String>) -> Self {
        Self::Tag { name: name.into(), cause: cause.into() }
    }

    /// The message without its place, for an action that was only just tried.
    #[doc(hidden)]
    pub fn cause(&self) -> String {
        match self {
            Self::Action { cause, .. } => cause.clone(),
            _ => self.to_string(),
        }
    }
}

/// Whether `c` is one of Unicode's invisible marks that change the direction of the text after it.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let printable =
        text.chars().map(|c| if c.is_control() || is_direction_mark(c) { '\u{fffd}' } else { c });
    let mut shown: String = printable.take(LONGEST).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}
