//! The endings that players choose, valid in every game at any moment.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use super::{Conclusion, Ending, Seat, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concession {
    Resign(Seat),
    Timeout(Seat),
    AgreeDraw,
}

impl Concession {
    /// `None` if the token is some other kind of action.
    pub(super) fn read(token: &str) -> Option<Result<Self, Refusal>> {
        let seat = |id| Seat::from_id(id).ok_or(Refusal::UnknownSeat);
        let token = token.to_ascii_lowercase();
        match token.split_once(':') {
            Some(("resign", id)) => Some(seat(id).map(Self::Resign)),
            Some(("timeout", id)) => Some(seat(id).map(Self::Timeout)),
            _ => (token == "agree-draw").then_some(Ok(Self::AgreeDraw)),
        }
    }

    pub(super) fn is_token(text: &str) -> bool {
        matches!(Self::read(text), Some(Ok(_)))
    }

    /// Whether `text` is how the move list shows one.
    pub(super) fn is_label(text: &str) -> bool {
        let kinds = [Self::Resign(Seat::White), Self::Timeout(Seat::White), Self::AgreeDraw];
        kinds.iter().any(|kind| kind.label().eq_ignore_ascii_case(text))
    }

    pub(super) fn conclusion(self, seats: &[Seat], is_duel: bool) -> Result<Conclusion, Refusal> {
        match self {
            Self::Resign(seat) | Self::Timeout(seat) if !seats.contains(&seat) => {
                Err(Refusal::AbsentSeat(seat))
            }
            Self::Timeout(seat) if seat.color().is_none() => Err(Refusal::NoClock(seat)),
            Self::Resign(seat) => {
                Ok(Conclusion::win(winner_against(seat, is_duel), Ending::Resigned))
            }
            Self::Timeout(seat) => {
                Ok(Conclusion::win(winner_against(seat, is_duel), Ending::Timeout))
            }
            Self::AgreeDraw if is_duel => Ok(Conclusion::draw(Ending::Agreed)),
            Self::AgreeDraw => Err(Refusal::TeamDraw),
        }
    }

    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Resign(seat) | Self::Timeout(seat) => Some(seat),
            Self::AgreeDraw => None,
        }
    }

    /// Its entry in the move list.
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Resign(_) => "Resigns",
            Self::Timeout(_) => "Time",
            Self::AgreeDraw => "Draw",
        }
    }
}

/// Writes its token.
impl fmt::Display for Concession {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resign(seat) => write!(f, "resign:{}", seat.id()),
            Self::Timeout(seat) => write!(f, "timeout:{}", seat.id()),
            Self::AgreeDraw => f.write_str("agree-draw"),
        }
    }
}

/// Who wins when `seat` gives up.
fn winner_against(seat: Seat, is_duel: bool) -> Winner {
    match seat.color() {
        Some(color) if is_duel => Winner::of(!color),
        Some(_) => Winner::Hell,
        None => Winner::Players,
    }
}
