//! How a game ends.

use super::Winner;
use crate::chess::Color;

/// What brought a game to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Checkmate,
    Stalemate,
    Repetition,
    FiftyMoves,
    Agreed,
    Resigned,
    Timeout,
    FalseAccusation,
    ImpostersDead,
    KingCaptured,
    Killed,
    Trapped,
    KingsLost,
}

impl Ending {
    /// The reason as the facade and the page API give it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::Repetition => "repetition",
            Self::FiftyMoves => "fifty-moves",
            Self::Agreed => "agreed",
            Self::Resigned => "resigned",
            Self::Timeout => "timeout",
            Self::FalseAccusation => "false-accusation",
            Self::ImpostersDead => "imposters-dead",
            Self::KingCaptured => "king-captured",
            Self::Killed => "killed",
            Self::Trapped => "trapped",
            Self::KingsLost => "kings-lost",
        }
    }
}

/// Who won a game, and by what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conclusion {
    /// `None` for a draw.
    pub winner: Option<Winner>,
    pub ending: Ending,
}

impl Conclusion {
    pub(crate) const fn win(winner: Winner, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub(crate) fn loss(loser: Color, ending: Ending) -> Self {
        Self::win(Winner::of(!loser), ending)
    }

    pub(crate) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The two draws that need no claim, given how often the position has stood and for how many
    /// turns nothing has progressed.
    pub(crate) fn automatic_draw(occurrences: u32, quiet_turns: u8) -> Option<Self> {
        if occurrences >= 3 {
            return Some(Self::draw(Ending::Repetition));
        }
        (quiet_turns >= 100).then_some(Self::draw(Ending::FiftyMoves))
    }
}
