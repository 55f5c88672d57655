//! Side lines: looking along them, making them, promoting and deleting them.
//!
//! A position is named by a line and a ply, which always counts from the start of the game.

use super::record::{Line, Node};
use super::{Error, Fork, LinePath, Referee};

impl Referee {
    pub fn has_side_lines(&self) -> bool {
        self.side_actions > 0
    }

    /// How many actions there are from the start of the game to the end of `line`.
    pub fn plies_of(&self, line: &LinePath) -> Option<usize> {
        Some(line.start() + self.record.main.find(line)?.nodes.len())
    }

    /// The token of the action that makes `ply` actions of `line`, be it a secret or not.
    pub fn token(&self, line: &LinePath, ply: usize) -> Option<&str> {
        Some(&self.record.main.node(line, ply)?.token)
    }

    /// The game as it would be had it gone along `line`, with its notes and no side lines. An
    /// unfinished line of a finished game is a study.
    pub fn line(&self, line: &LinePath) -> Option<Self> {
        let mut game = self.line_until(line, self.plies_of(line)?)?;
        if self.result.is_some() && game.result.is_none() {
            game.record.tags.set_study(true);
        }
        Some(game)
    }

    fn line_until(&self, line: &LinePath, plies: usize) -> Option<Self> {
        let mut game = self.without_side_lines();
        game.truncate(line.forks().first().map_or(plies, |fork| fork.ply.min(plies)));
        for ply in game.plies() + 1..=plies {
            let node = self.record.main.node(line, ply)?;
            game.apply_token(&node.token).ok()?;
            game.record.main.nodes.last_mut()?.note = node.note.clone();
        }
        Some(game)
    }

    pub(super) fn without_side_lines(&self) -> Self {
        let mut game = self.clone();
        game.record.main.nodes.iter_mut().for_each(|node| node.side_lines.clear());
        game.side_actions = 0;
        game
    }

    /// The lines that go on from the position after `ply` actions of `line`, the chief one first.
    pub fn continuations(&self, line: &LinePath, ply: usize) -> Vec<LinePath> {
        let owner = line.owner_of(ply);
        let Some(next) = self.record.main.node(&owner, ply + 1) else { return Vec::new() };
        let side_lines = (0..next.side_lines.len()).map(|index| owner.then(Fork { ply, index }));
        [owner.clone()].into_iter().chain(side_lines).collect()
    }

    /// Makes an action after `ply` actions of `line`, and says which line holds it: one that already
    /// goes on with it, or else a new side line. At the end of a line, that line grows.
    pub fn play_in(&mut self, line: &LinePath, ply: usize, token: &str) -> Result<LinePath, Error> {
        let mut trial = self.line_until(line, ply).ok_or(Error::NoSuchLine)?;
        trial.play(token)?;
        let node = trial.record.main.nodes.swap_remove(ply);
        let continuations = self.continuations(line, ply);
        let goes_on_so = |line: &&LinePath| {
            self.record.main.node(line, ply + 1).is_some_and(|next| next.token == node.token)
        };
        if let Some(known) = [line].into_iter().chain(&continuations).find(goes_on_so) {
            return Ok(known.clone());
        }
        let owner = line.owner_of(ply);
        let fork = continuations.len().checked_sub(1).map(|index| Fork { ply, index });
        self.amend(&|record| {
            match record.main.node_mut(&owner, ply + 1) {
                Some(next) => next.side_lines.push(Line::of(vec![node.clone()])),
                None => record.main.find_mut(&owner)?.nodes.push(node.clone()),
            }
            Some(())
        })?;
        Ok(fork.map_or(owner.clone(), |fork| owner.then(fork)))
    }

    /// Lets a side line change places with the rest of the line that it leaves, and gives its new
    /// name. Other lines may be renamed too.
    pub fn promote(&mut self, line: &LinePath) -> Result<LinePath, Error> {
        self.amend(&|record| record.main.promote(line))?;
        Ok(line.parent())
    }

    /// Deletes the action that makes `ply` actions of `line`, and all that follows from it. The
    /// first of its side lines takes its place. Gives the line of the position before it.
    pub fn delete_from(&mut self, line: &LinePath, ply: usize) -> Result<LinePath, Error> {
        self.amend(&|record| record.main.delete_from(line, ply))?;
        Ok(line.owner_of(ply - 1))
    }

    /// Replaces the comment before a side line's first action.
    pub fn set_intro(&mut self, line: &LinePath, text: &str) -> Result<(), Error> {
        self.amend(&|record| {
            record.main.find_mut(line).filter(|_| !line.is_main())?.set_intro(text);
            Some(())
        })
    }

    /// As [`Referee::truncate`], but actions that have side lines are not lost with them: they become
    /// a side line, which begins by repeating the last action that stands. They are lost all the same
    /// where no action stands, or the record has no room.
    pub fn take_back(&mut self, plies: usize) {
        let undone = self.record.main.nodes.get(plies..).unwrap_or_default().to_vec();
        self.truncate(plies);
        if undone.iter().any(|node| !node.side_lines.is_empty()) {
            let _ = self.amend(&|record| {
                let last = record.main.nodes.last_mut()?;
                let nodes = [&[Node::of(last.token.clone())], &undone[..]].concat();
                last.side_lines.push(Line::of(nodes));
                Some(())
            });
        }
    }

    pub fn takeback_loses_annotations(&self, plies: usize) -> bool {
        let mut after = self.clone();
        after.take_back(plies);
        after.record.main.count_annotations() < self.record.main.count_annotations()
    }
}
