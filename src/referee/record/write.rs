//! Writes a record, in the oldest format that holds it.

use std::fmt::{self, Write};

use super::{FEN_TAG, Line, Mark, Note, Record};

const LINE_WIDTH: usize = 78;

impl Record {
    fn needs_format_2(&self) -> bool {
        self.tags.composed(FEN_TAG).is_some()
            || self.tags.is_study()
            || !self.start.is_plain()
            || self.main.nodes.iter().any(|it| !it.note.is_plain() || !it.side_lines.is_empty())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (is_format_2, mut tags) = (self.needs_format_2(), self.tags.clone());
        if is_format_2 {
            tags.upgrade();
        }
        tags.remove("Format");
        writeln!(f, "[Format \"{}\"]", if is_format_2 { 2 } else { 1 })?;
        for (name, value) in tags.iter() {
            writeln!(f, "[{name} \"{}\"]", escaped(value, '"'))?;
        }
        let mut writer = Writer { out: f, column: LINE_WIDTH, is_format_2, opens_line: false };
        writer.note(&self.start)?;
        writer.line(&self.main)?;
        if let Some(claim) = self.claim {
            writer.word(&claim.to_string())?;
        }
        f.write_char('\n')
    }
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    column: usize,
    is_format_2: bool,
    /// Whether the next word is a side line's first.
    opens_line: bool,
}

impl Writer<'_> {
    fn word(&mut self, word: &str) -> fmt::Result {
        let opener = if std::mem::take(&mut self.opens_line) { "(" } else { "" };
        let width = opener.len() + word.len();
        let wraps = self.column + width >= LINE_WIDTH;
        self.column = if wraps { width } else { self.column + 1 + width };
        [if wraps { "\n" } else { " " }, opener, word]
            .iter()
            .try_for_each(|it| self.out.write_str(it))
    }

    fn line(&mut self, line: &Line) -> fmt::Result {
        self.comment(&line.intro, Vec::new())?;
        for node in &line.nodes {
            self.word(&node.token)?;
            self.note(&node.note)?;
            for side_line in &node.side_lines {
                self.opens_line = true;
                self.line(side_line)?;
                self.column += 1;
                self.out.write_char(')')?;
            }
        }
        Ok(())
    }

    fn note(&mut self, note: &Note) -> fmt::Result {
        // A long game is written after every move, and few of its actions have a note.
        if note == Note::BLANK {
            return Ok(());
        }
        for glyph in note.glyphs() {
            self.word(&glyph.to_string())?;
        }
        let marks = [("csl", true), ("cal", false)].into_iter().filter_map(|(name, is_ring)| {
            let marks = note.marks().iter().filter(|mark| mark.is_ring() == is_ring);
            let marks: Vec<_> = marks.map(Mark::to_string).collect();
            (!marks.is_empty()).then(|| format!("[%{name} {}]", marks.join(",")))
        });
        let others = note.commands.iter().map(|command| format!("[%{command}]"));
        self.comment(note.comment(), marks.chain(others).collect())
    }

    fn comment(&mut self, text: &str, mut parts: Vec<String>) -> fmt::Result {
        if !text.is_empty() {
            let text = escaped(text, '}');
            parts.push(if self.is_format_2 { text.replace("[%", "\\[%") } else { text });
        }
        if parts.is_empty() { Ok(()) } else { self.word(&format!("{{{}}}", parts.join(" "))) }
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
