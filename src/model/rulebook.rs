//! A game's rules, from its text: `# ` starts a heading, `- ` an item of a list, and `@ 3` is a
//! diagram that steps through lesson 3. Any other line is a paragraph.

use super::games::{self, GameKind};
use super::presenter::Viewpoint;
use super::scene::Diagram;
use crate::referee::{Tone, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Example(Example),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rulebook {
    /// What comes before the first heading.
    pub summary: Vec<Block>,
    pub details: Vec<Block>,
}

impl Rulebook {
    pub fn of(kind: GameKind) -> Self {
        let mut blocks = Vec::new();
        for line in kind.about().rules.lines() {
            match (line.split_at_checked(2), blocks.last_mut()) {
                (Some(("- ", item)), Some(Block::List(items))) => items.push(item.into()),
                (Some(("- ", item)), _) => blocks.push(Block::List(vec![item.into()])),
                (Some(("# ", heading)), _) => blocks.push(Block::Heading(heading.into())),
                (Some(("@ ", number)), _) => {
                    let number: usize = number.parse().expect("a test reads every rulebook");
                    blocks.push(Block::Example(Example { kind, lesson: number - 1 }));
                }
                _ => blocks.push(Block::Paragraph(line.into())),
            }
        }
        let summary_length =
            blocks.iter().take_while(|it| !matches!(it, Block::Heading(_))).count();
        let details = blocks.split_off(summary_length);
        Self { summary: blocks, details }
    }
}

/// A lesson, played by the engine a step at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    kind: GameKind,
    lesson: usize,
}

pub struct ExampleStep {
    pub title: &'static str,
    pub diagram: Diagram,
    pub caption: String,
    /// Only at the last step.
    pub moral: Option<&'static str>,
}

impl Example {
    pub fn after(self, beats: usize) -> ExampleStep {
        let lesson = &self.kind.about().lessons[self.lesson];
        let game = lesson.game(self.kind.id(), beats).expect("a test plays every lesson");
        let mut diagram = games::diagram(&game, game.plies(), Viewpoint::All);
        diagram.scene.mark_latest(&game, game.plies());
        let last = game.plies().checked_sub(1).filter(|_| beats > 0);
        let happened = last.and_then(|index| game.step(index, Viewer::Table));
        ExampleStep {
            title: lesson.title,
            diagram,
            caption: happened.map_or("Step through it.".into(), |step| step.words(Tone::Plain)),
            moral: (beats == lesson.beats.len()).then_some(lesson.moral),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rulebook_has_a_summary_and_examples_that_play() {
        for kind in GameKind::ALL {
            let Rulebook { summary, details } = Rulebook::of(kind);
            assert!(matches!(summary[..], [Block::Paragraph(_), Block::List(_), ..]), "{kind:?}");
            for block in details {
                if let Block::Example(example) = block {
                    assert_ne!(example.after(0).caption, example.after(1).caption);
                }
            }
        }
    }
}
