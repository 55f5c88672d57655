//! One thing that happens to one tab.

use oddboard::catalog::Action;
use oddboard::model::Millis;
use oddboard::model::library::Fault;
use oddboard::model::play::{Command, HostCommand};
use oddboard::model::settings::Change;

#[derive(Clone, Debug)]
pub struct Step {
    /// The time that passes first, with no timer firing.
    pub delay: Millis,
    pub tab: usize,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// Opens the step's tab: the first at the episode's start, the second at the first's address.
    Open,
    Reload,
    /// Leaves the table and comes back to the same game, without a reload.
    Resume,
    Command(Command),
    Host(HostCommand),
    FireTimer,
    /// Answers the unanswered thought with this index.
    Answer(usize, Option<Action>),
    Hide,
    Show,
    HearStorage,
    FailStorage(Option<Fault>),
    ChangeSetting(Change),
}

impl Deed {
    pub fn opens_a_table(&self) -> bool {
        matches!(self, Self::Open | Self::Reload | Self::Resume)
    }
}
