//! The comments and tags that have no bearing on the rules.

use super::record::is_tag_name;
use super::{Error, Record, Referee, excerpt};

impl Referee {
    /// The comment that follows the first `ply` actions.
    pub fn comment(&self, ply: usize) -> &str {
        self.record.comment(ply)
    }

    /// Replaces a comment; empty text removes it.
    pub fn set_comment(&mut self, ply: usize, text: &str) -> Result<(), Error> {
        let ply = ply.min(self.plies());
        self.amend(&|record| record.set_comment(ply, text))
    }

    /// Sets a tag that has no bearing on the rules, such as a player's name.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let mut tags = self.record.tags.clone();
        tags.set(name, value);
        let is_reserved = ["Game", "Format"].iter().any(|it| it.eq_ignore_ascii_case(name));
        if !is_tag_name(name) {
            Err(Error::tag(&excerpt(name), "a name is made of letters, digits, - and _"))
        } else if is_reserved || !self.timeline.starts_from(&tags) {
            Err(Error::tag(name, "it cannot change once the game has begun"))
        } else {
            self.amend(&|record| record.tags.set(name, value))
        }
    }

    fn amend(&mut self, change: &dyn Fn(&mut Record)) -> Result<(), Error> {
        let mut amended = self.record.clone();
        change(&mut amended);
        if amended.is_too_large() {
            return Err(Error::TooLarge);
        }
        self.record = amended;
        Ok(())
    }
}
