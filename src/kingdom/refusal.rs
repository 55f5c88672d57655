//! Accepts an action, or says in one line why not.

use super::{Action, Cards, Phase, Power, View, home_squares, price};
use crate::chess::{Move, Role, Square, color_name, role_name, why_illegal, why_misspelt};

const NO_RESCUE: &str = "that would leave no way out of check";

impl View {
    pub(super) fn judge(&self, action: Action) -> Result<(), String> {
        let offer = match action {
            Action::Raise { role, square, payment } if self.table.phase == Phase::Main => {
                self.judge_raise(role, square, payment)?;
                Action::Raise { role, square, payment: Cards::NONE }
            }
            _ => action,
        };
        if self.offered().contains(&offer) { Ok(()) } else { Err(self.why_not(offer)) }
    }

    fn judge_raise(&self, role: Role, square: Square, payment: Cards) -> Result<(), String> {
        let (table, us) = (&self.table, self.color);
        let (name, man) = (color_name(us), role_name(role));
        let cause = if table.turn.has_raised {
            "only one man may be raised in a turn".into()
        } else if table.captured[us].get(role as usize).is_none_or(|&count| count == 0) {
            format!("{name} has no captured {man}")
        } else if !(home_squares(us, role) - table.position.board.occupied()).has(square) {
            format!("{square} is not an empty square where {name}'s {man}s begin")
        } else if let Some(card) = (payment - self.hand).first() {
            format!("{name} does not hold {}", card.name())
        } else if let Some(card) = (payment & self.fresh).first() {
            format!("{} was drawn in this turn and is not usable until the next", card.name())
        } else if let Some(card) = (payment - payment.with_power(Power::Money)).first() {
            format!("{} is not money", card.name())
        } else if payment.value() < price(role) {
            format!("a {man} costs {}, and the cards pay {}", price(role), payment.value())
        } else {
            return Ok(());
        };
        Err(cause)
    }

    fn why_not(&self, action: Action) -> String {
        let table = &self.table;
        let unchecked = table.unchecked_offers(table.means(self.usable()));
        if unchecked.contains(&action) {
            return if table.king_is_safe() { "no pawn can advance" } else { NO_RESCUE }.into();
        }
        let same_kind = |offer: &Action| match (*offer, action) {
            (Action::Move(mv), Action::Move(_)) | (Action::Club(mv), Action::Club(_)) => Some(mv),
            _ => None,
        };
        if let Action::Move(mv) | Action::Club(mv) = action
            && let Some(cause) =
                why_misspelt(mv, &unchecked.iter().filter_map(same_kind).collect::<Vec<_>>())
        {
            return cause;
        }
        match (table.phase, action) {
            (Phase::Towers, Action::Tower(square)) => {
                format!("{square} already holds a man or a tower")
            }
            (Phase::Towers, _) => "a tower must be placed first, as in tower:d4".into(),
            (Phase::Advance(roll), _) => {
                format!(
                    "a pawn must go straight ahead through {roll} empty squares or fewer without exposing the king, or skip"
                )
            }
            (Phase::HeartMove, Action::Move(mv)) => self.why_not_heart_move(mv),
            (Phase::HeartMove, _) => "an enemy man must be moved now, or skip".into(),
            _ => self.why_not_in_main_phase(action),
        }
    }

    fn why_not_heart_move(&self, mv: Move) -> String {
        let theirs = self.table.borrowed_position();
        if theirs.legal_moves().contains(&mv) {
            format!("{}'s king would be in check", color_name(self.color))
        } else {
            why_illegal(&theirs, mv)
        }
    }

    fn why_not_in_main_phase(&self, action: Action) -> String {
        let (turn, name) = (&self.table.turn, color_name(self.color));
        let (power, card, is_played) = match action {
            Action::Move(mv) => return why_illegal(&self.table.position, mv),
            Action::Ace => (Power::Ace, "Ace", turn.has_played_ace),
            Action::Heart => (Power::Heart, "jack, queen or king of hearts", turn.has_played_heart),
            Action::Spade(_) => {
                (Power::Spade, "jack, queen or king of spades", turn.has_played_spade)
            }
            Action::Club(_) => (Power::Club, "jack, queen or king of clubs", false),
            _ => return format!("{name} must play a card or move"),
        };
        match action {
            _ if is_played => format!("only one {card} may be played in a turn"),
            _ if !self.hand.has_power(power) => format!("{name} holds no {card}"),
            _ if !self.usable().has_power(power) => {
                "a card drawn in this turn is not usable until the next".into()
            }
            Action::Spade(square) => format!("there is no enemy tower on {square}"),
            _ => "a Club lets a pawn take the enemy man straight ahead, leaving its own king safe"
                .into(),
        }
    }
}
