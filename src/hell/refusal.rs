//! Why an action is refused, and the words for it.

use crate::chess::{self, Color, Move, Square, color_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Chess(#[from] chess::Refusal),
    #[error("the lair is a square, as in lair:e4")]
    MalformedLair,
    #[error("a roll is a number, as in roll:2")]
    MalformedRoll,
    #[error("a move is due here")]
    MoveIsDue,
    #[error("Hell may stay only when it has no allowed move")]
    HellMustMove,
    #[error("{} has no man on {square}", color_name(*.player))]
    NoOwnMan { player: Color, square: Square },
    #[error("a player cannot capture a king")]
    CapturesKing,
    #[error("the Adversary cannot be killed before its first turn")]
    AmbushBarred,
    #[error("the Adversary cannot be killed until the kill condition holds")]
    KillConditionUnmet,
    #[error("{} could then kill the Adversary", color_name(*.0))]
    ExposesAdversaryTo(Color),
    #[error("the king's army counts as alive, and leaves the Adversary in deadly danger")]
    KingsArmyCounts,
    #[error("Hell has nothing that can go from {} to {}", .0.from, .0.to)]
    NoSuchHellMove(Move),
}
