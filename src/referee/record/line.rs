//! A run of actions, with the side lines that leave it.

use std::mem;

use super::tidy::tidy_comment;
use super::{Fork, LinePath, Note};

/// A side line is never empty, and its first action has no side lines: they are its siblings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    /// The comment before a side line's first action.
    pub intro: String,
    pub nodes: Vec<Node>,
    /// Where in the text a side line opened, for messages.
    pub text_line: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub token: String,
    pub note: Note,
    /// Each begins with an action made instead of this one.
    pub side_lines: Vec<Line>,
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.intro == other.intro && self.nodes == other.nodes
    }
}

impl Eq for Line {}

impl Node {
    pub fn of(token: String) -> Self {
        Self { token, ..Self::default() }
    }
}

impl Line {
    pub fn of(nodes: Vec<Node>) -> Self {
        Self { nodes, ..Self::default() }
    }

    pub fn set_intro(&mut self, text: &str) {
        self.intro = tidy_comment(text);
    }

    pub fn side_lines(&self) -> impl Iterator<Item = &Self> {
        self.nodes.iter().flat_map(|node| &node.side_lines)
    }

    /// With those of its side lines.
    pub fn count_actions(&self) -> usize {
        self.nodes.len() + self.side_lines().map(Self::count_actions).sum::<usize>()
    }

    /// Its notes and its side lines, with theirs.
    pub fn count_annotations(&self) -> usize {
        let notes = self.nodes.iter().filter(|node| node.note != *Note::BLANK).count();
        notes + self.side_lines().map(|line| 1 + line.count_annotations()).sum::<usize>()
    }

    /// How deep its side lines are nested.
    pub fn depth(&self) -> usize {
        self.side_lines().map(|line| line.depth() + 1).max().unwrap_or(0)
    }

    /// The line that `path` names, where this is the main line.
    pub fn find(&self, path: &LinePath) -> Option<&Self> {
        let (mut line, mut start) = (self, 0);
        for fork in path.forks() {
            line = line.nodes.get(fork.ply.checked_sub(start)?)?.side_lines.get(fork.index)?;
            start = fork.ply;
        }
        Some(line)
    }

    pub fn find_mut(&mut self, path: &LinePath) -> Option<&mut Self> {
        let (mut line, mut start) = (self, 0);
        for fork in path.forks() {
            let node = line.nodes.get_mut(fork.ply.checked_sub(start)?)?;
            line = node.side_lines.get_mut(fork.index)?;
            start = fork.ply;
        }
        Some(line)
    }

    /// The action that makes `ply` actions along `path`.
    pub fn node(&self, path: &LinePath, ply: usize) -> Option<&Node> {
        let owner = path.owner_of(ply);
        self.find(&owner)?.nodes.get(ply.checked_sub(owner.start() + 1)?)
    }

    pub fn node_mut(&mut self, path: &LinePath, ply: usize) -> Option<&mut Node> {
        let owner = path.owner_of(ply);
        self.find_mut(&owner)?.nodes.get_mut(ply.checked_sub(owner.start() + 1)?)
    }

    /// Lets a side line change places with the rest of the line that it leaves.
    pub fn promote(&mut self, path: &LinePath) -> Option<()> {
        let (&Fork { ply, index }, parent) = (path.forks().last()?, path.parent());
        self.find(path)?;
        let line = self.find_mut(&parent)?;
        let mut demoted = line.nodes.split_off(ply - parent.start());
        let mut siblings = mem::take(&mut demoted[0].side_lines);
        let Self { intro, mut nodes, .. } = siblings.remove(index);
        siblings.insert(0, Self::of(demoted));
        nodes[0].side_lines = siblings;
        // Amid a line there is no place for an introduction.
        let comment = format!("{intro} {}", nodes[0].note.comment());
        nodes[0].note.set_comment(&comment);
        line.nodes.append(&mut nodes);
        Some(())
    }

    /// Removes the action that makes `ply` actions along `path`, and all that follows from it. The
    /// first of its side lines takes its place.
    pub fn delete_from(&mut self, path: &LinePath, ply: usize) -> Option<()> {
        let mut owner = path.owner_of(ply);
        if !self.node(&owner, ply)?.side_lines.is_empty() {
            owner = owner.then(Fork { ply: ply - 1, index: 0 });
            self.promote(&owner)?;
        }
        match owner.forks().last() {
            Some(fork) if fork.ply + 1 == ply => {
                self.node_mut(&owner.parent(), ply)?.side_lines.remove(fork.index);
            }
            _ => self.find_mut(&owner)?.nodes.truncate(ply - 1 - owner.start()),
        }
        Some(())
    }
}
