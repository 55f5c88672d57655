//! Accepts an action, or says in one line why not.
//!
//! Public faults are named first, so that a slip tells the table nothing about the hand.

use super::{Action, Cards, Phase, Power, PublicState, View, home_squares, price};
use crate::chess::{Move, Role, Square, color_name, role_name, why_illegal, why_misspelt};

pub(super) const TOWER_IS_DUE: &str = "a tower must be placed first, as in tower:d4";

/// The kind of card that an action spends, with its name.
fn card_for(action: Action) -> Option<(Power, &'static str)> {
    match action {
        Action::Ace => Some((Power::Ace, "Ace")),
        Action::Heart => Some((Power::Heart, "jack, queen or king of hearts")),
        Action::Spade(_) => Some((Power::Spade, "jack, queen or king of spades")),
        Action::Club(_) => Some((Power::Club, "jack, queen or king of clubs")),
        _ => None,
    }
}

impl View {
    pub(super) fn judge(&self, action: Action) -> Result<(), String> {
        let offer = match action {
            Action::Raise { role, square, payment } if self.public.phase == Phase::Main => {
                self.public.judge_raise(role, square, payment)?;
                self.judge_payment(payment)?;
                Action::Raise { role, square, payment: Cards::NONE }
            }
            _ => action,
        };
        if self.offered().contains(&offer) {
            return Ok(());
        }
        Err(self.public.public_fault(offer).unwrap_or_else(|| self.fault_of_the_hand(offer)))
    }

    fn judge_payment(&self, payment: Cards) -> Result<(), String> {
        if let Some(card) = (payment - self.hand).first() {
            Err(format!("{} does not hold {}", color_name(self.color), card.name()))
        } else if let Some(card) = (payment & self.fresh).first() {
            Err(format!("{} was drawn in this turn and is not usable until the next", card.name()))
        } else {
            Ok(())
        }
    }

    /// Why an action that the table cannot rule out is refused.
    fn fault_of_the_hand(&self, action: Action) -> String {
        match card_for(action) {
            Some((power, card)) if !self.usable().has_power(power) => {
                format!("{} holds no {card} that is usable in this turn", color_name(self.color))
            }
            _ if self.public.king_is_safe() => "no pawn can advance".into(),
            _ => "that would leave no way out of check".into(),
        }
    }
}

impl PublicState {
    fn judge_raise(&self, role: Role, square: Square, payment: Cards) -> Result<(), String> {
        let us = self.player();
        let (name, man) = (color_name(us), role_name(role));
        let cause = if self.turn.has_raised {
            "only one man may be raised in a turn".into()
        } else if self.captured[us].get(role as usize).is_none_or(|&count| count == 0) {
            format!("{name} has no captured {man}")
        } else if !(home_squares(us, role) - self.position.board.occupied()).has(square) {
            format!("{square} is not an empty square where {name}'s {man}s begin")
        } else if let Some(card) = (payment - payment.with_power(Power::Money)).first() {
            format!("{} is not money", card.name())
        } else if payment.value() < price(role) {
            format!("a {man} costs {}, and the cards pay {}", price(role), payment.value())
        } else {
            return Ok(());
        };
        Err(cause)
    }

    /// Why `action` would be refused whatever the player held, if it would.
    fn public_fault(&self, action: Action) -> Option<String> {
        let candidates = self.unchecked_offers(self.means(Cards::ALL));
        if candidates.contains(&action) {
            return None;
        }
        let same_kind = |offer: &Action| match (*offer, action) {
            (Action::Move(mv), Action::Move(_)) | (Action::Club(mv), Action::Club(_)) => Some(mv),
            _ => None,
        };
        if let Action::Move(mv) | Action::Club(mv) = action
            && let Some(cause) =
                why_misspelt(mv, &candidates.iter().filter_map(same_kind).collect::<Vec<_>>())
        {
            return Some(cause);
        }
        Some(match (self.phase, action) {
            (Phase::Towers, Action::Tower(square)) => {
                format!("{square} already holds a man or a tower")
            }
            (Phase::Towers, _) => TOWER_IS_DUE.into(),
            (Phase::Advance(roll), _) => format!(
                "a pawn must go straight ahead through {roll} empty squares or fewer without exposing the king, or skip"
            ),
            (Phase::HeartMove, Action::Move(mv)) => self.why_not_heart_move(mv),
            (Phase::HeartMove, _) => "an enemy man must be moved now, or skip".into(),
            _ => self.why_not_in_main_phase(action),
        })
    }

    fn why_not_heart_move(&self, mv: Move) -> String {
        let theirs = self.borrowed_position();
        if theirs.legal_moves().contains(&mv) {
            format!("{}'s king would be in check", color_name(self.player()))
        } else {
            why_illegal(&theirs, mv)
        }
    }

    fn why_not_in_main_phase(&self, action: Action) -> String {
        match (action, card_for(action)) {
            (Action::Move(mv), _) => why_illegal(&self.position, mv),
            (Action::Club(_), _) => {
                "a Club lets a pawn take the enemy man straight ahead, leaving its own king safe"
                    .into()
            }
            (Action::Spade(square), _) if !self.turn.has_played_spade => {
                format!("there is no enemy tower on {square}")
            }
            (_, Some((_, card))) => format!("only one {card} may be played in a turn"),
            (_, None) => format!("{} must play a card or move", color_name(self.player())),
        }
    }
}
