//! The game record: tags, every action in order, and comments.

mod decode;
mod limits;
mod read;
mod tags;
mod tidy;

use std::fmt::{self, Write};

pub use decode::{decode, is_utf16};
pub use limits::{MOST_ACTIONS, MOST_BYTES, MOST_BYTES_IN_ALL};
pub use tags::Tags;
pub(crate) use tags::is_tag_name;
pub(crate) use tidy::{tidy_token, tidy_typing};

/// The newest format that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// A game as text, before any rule has judged it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tags: Tags,
    pub actions: Vec<String>,
    /// Each comment with the number of actions before it, in order.
    pub(super) comments: Vec<(usize, String)>,
}

impl Record {
    pub fn comment(&self, ply: usize) -> &str {
        self.find_comment(ply).map_or("", |index| &self.comments[index].1)
    }

    pub fn set_comment(&mut self, ply: usize, text: &str) {
        let text = tidy::tidy_comment(text);
        let index = self.find_comment(ply).inspect(|&index| drop(self.comments.remove(index)));
        if !text.is_empty() {
            self.comments.insert(index.unwrap_or_else(|index| index), (ply, text));
        }
    }

    fn find_comment(&self, ply: usize) -> Result<usize, usize> {
        self.comments.binary_search_by_key(&ply, |&(ply, _)| ply)
    }

    pub(super) fn truncate(&mut self, plies: usize) {
        self.actions.truncate(plies);
        self.comments.retain(|&(ply, _)| ply <= plies);
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.longest_written_size() > MOST_BYTES
            && limits::is_too_large(self.to_string().as_bytes())
    }

    /// An upper bound on the written size that does not depend on reading every action.
    fn longest_written_size(&self) -> usize {
        /// A raise paid with every money card, and a space.
        const LONGEST_TOKEN: usize = 132;
        let texts = self.tags.iter().map(|(name, value)| name.len() + value.len());
        let texts = texts.chain(self.comments.iter().map(|(_, text)| text.len()));
        32 + texts.map(|size| 2 * size + 8).sum::<usize>() + self.actions.len() * LONGEST_TOKEN
    }
}

fn escaped(text: &str, closer: char) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c == closer || c == '\\' {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LINE_WIDTH: usize = 78;
        writeln!(f, "[Format \"{FORMAT}\"]")?;
        for (name, value) in
            self.tags.iter().filter(|(name, _)| !name.eq_ignore_ascii_case("Format"))
        {
            writeln!(f, "[{name} \"{}\"]", escaped(value, '"'))?;
        }
        let mut column = LINE_WIDTH;
        let mut write_word = |word: &str| {
            let wraps = column + word.len() >= LINE_WIDTH;
            column = if wraps { word.len() } else { column + 1 + word.len() };
            f.write_char(if wraps { '\n' } else { ' ' })?;
            f.write_str(word)
        };
        let mut comments = self.comments.iter().peekable();
        for ply in 0..=self.actions.len() {
            if let Some((_, text)) = comments.next_if(|&&(after, _)| after == ply) {
                write_word(&format!("{{{}}}", escaped(text, '}')))?;
            }
            if let Some(action) = self.actions.get(ply) {
                write_word(action)?;
            }
        }
        f.write_char('\n')
    }
}
