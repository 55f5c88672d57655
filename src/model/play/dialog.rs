use super::{Command, Sheet};
use crate::model::presenter::Question;
use crate::model::subject::Subject;
use crate::store::Lineup;

/// What lies over the table. It is apart from the turn, as it can be opened in anyone's.
pub enum Dialog {
    /// A step of the mover's own action. It goes when the position does.
    Question(Question<Command>),
    /// It stays while chance and the computer play on.
    Proposal(Proposal),
    Sheet(Sheet),
    Share(Subject),
    /// Who is to play on from the position under review.
    Branch(Lineup),
}

/// Something that a player puts to the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proposal {
    Takeback,
    Draw,
    Resignation,
    /// To open a copy of a running game as a study.
    Study,
}

impl Dialog {
    /// Either player may have opened any other, and it hides the board and the clocks from both.
    pub fn is_on_the_movers_time(&self) -> bool {
        matches!(self, Self::Question(_))
    }
}
