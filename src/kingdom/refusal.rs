//! Why an action is refused, and the words for it.

use super::{Card, Power, price};
use crate::chess::{self, Color, Role, Square, color_name, role_name};
use crate::referee::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Chess(#[from] chess::Refusal),
    /// `example` is a sound token with the same keyword.
    #[error("it should be written like {example}")]
    Malformed { example: &'static str },
    #[error("\"{}\" is not a card", excerpt(.0))]
    UnknownCard(String),
    #[error("{0} is paid twice")]
    PaidTwice(Card),

    #[error("a tower must be placed first, as in tower:d4")]
    TowerIsDue,
    #[error("{0} already holds a man or a tower")]
    SquareTaken(Square),
    #[error("{} must play a card or move", color_name(*.0))]
    MoveIsDue(Color),

    #[error("only one man may be raised in a turn")]
    SecondRaise,
    #[error("{} has no captured {}", color_name(*.player), role_name(*.role))]
    NoneCaptured { player: Color, role: Role },
    #[error("{square} is not an empty square where {}'s {}s begin", color_name(*.player), role_name(*.role))]
    NotAFreeHome { player: Color, role: Role, square: Square },
    #[error("{} is not money", .0.name())]
    NotMoney(Card),
    #[error("a {} costs {}, and the cards pay {paid}", role_name(*.role), price(*.role))]
    Underpaid { role: Role, paid: u32 },
    #[error("a {} costs {}, and needs usable cards worth that much", role_name(*.0), price(*.0))]
    Unpaid(Role),

    #[error("{} does not hold {}", color_name(*.player), .card.name())]
    CardNotHeld { player: Color, card: Card },
    #[error("{} was drawn in this turn and is not usable until the next", .0.name())]
    CardTooFresh(Card),
    #[error("{} holds no {} that is usable in this turn", color_name(*.player), cards_with(*.power))]
    NoUsableCard { player: Color, power: Power },
    #[error("only one {} may be played in a turn", cards_with(*.0))]
    SecondCard(Power),
    #[error("that would leave no way out of check")]
    NoWayOutOfCheck,

    #[error("no pawn can advance")]
    NoPawnCanAdvance,
    #[error(
        "a pawn must go straight ahead through {roll} empty squares or fewer without exposing the king, or skip"
    )]
    AdvanceIsDue { roll: u8 },
    #[error("an enemy man must be moved now, or skip")]
    HeartMoveIsDue,
    #[error("a Club lets a pawn take the enemy man straight ahead, leaving its own king safe")]
    NoSuchClubMove,
    #[error("there is no enemy tower on {0}")]
    NoEnemyTower(Square),
}

fn cards_with(power: Power) -> &'static str {
    match power {
        Power::Money => "money card",
        Power::Ace => "Ace",
        Power::Club => "jack, queen or king of clubs",
        Power::Heart => "jack, queen or king of hearts",
        Power::Spade => "jack, queen or king of spades",
    }
}
