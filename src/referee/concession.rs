//! The endings that players choose, valid in every game at any moment.

use super::rules::winner_against;
use super::{Conclusion, Ending, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Concession {
    Resign(Seat),
    Timeout(Seat),
    AgreeDraw,
}

impl Concession {
    /// `None` if the lower-case token is some other kind of action.
    pub fn read(token: &str) -> Option<Result<Self, String>> {
        let seat = |id| Seat::from_id(id).ok_or_else(|| "it names no seat".to_string());
        match token.split_once(':') {
            Some(("resign", id)) => Some(seat(id).map(Self::Resign)),
            Some(("timeout", id)) => Some(seat(id).map(Self::Timeout)),
            _ => (token == "agree-draw").then_some(Ok(Self::AgreeDraw)),
        }
    }

    pub fn outcome(self, seats: &[Seat], is_duel: bool) -> Result<Conclusion, String> {
        match self {
            Self::Resign(seat) | Self::Timeout(seat) if !seats.contains(&seat) => {
                Err(format!("this game has no seat for {}", seat.name()))
            }
            Self::Timeout(seat) if seat.color().is_none() => {
                Err(format!("{} has no clock", seat.name()))
            }
            Self::Resign(seat) => {
                Ok(Conclusion::win(winner_against(seat, is_duel), Ending::Resigned))
            }
            Self::Timeout(seat) => {
                Ok(Conclusion::win(winner_against(seat, is_duel), Ending::Timeout))
            }
            Self::AgreeDraw if is_duel => Ok(Conclusion::draw(Ending::Agreed)),
            Self::AgreeDraw => Err("a team game cannot be drawn".into()),
        }
    }

    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Resign(seat) | Self::Timeout(seat) => Some(seat),
            Self::AgreeDraw => None,
        }
    }

    /// A label for the move list, and a sentence.
    pub fn words(self) -> (&'static str, String) {
        match self {
            Self::Resign(seat) => ("Resigns", format!("{} gives up.", seat.name())),
            Self::Timeout(seat) => ("Time", format!("{} runs out of time.", seat.name())),
            Self::AgreeDraw => ("Draw", "A draw is agreed.".into()),
        }
    }
}
