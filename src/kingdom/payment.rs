//! What men cost, and how to pay for them.

use super::{Cards, Power};
use crate::chess::Role;

pub const RAISABLE: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

pub fn price(role: Role) -> u32 {
    match role {
        Role::Pawn => 10,
        Role::Knight => 30,
        Role::Bishop => 30,
        Role::Rook => 50,
        Role::Queen => 90,
        Role::King => u32::MAX,
    }
}

/// The cards of `hand` that cover the price of `role` with the least to spare. Among equals it
/// spends the fewest, keeping small cards to make later payments exact.
pub fn least_wasteful_payment(hand: Cards, role: Role) -> Option<Cards> {
    // A payment with no card to spare exceeds the price by less than ten.
    const TOTALS: usize = 100;
    let mut by_total: [Option<Cards>; TOTALS] = [None; TOTALS];
    by_total[0] = Some(Cards::NONE);
    for card in hand.with_power(Power::Money).iter() {
        let value = card.value() as usize;
        for total in (value..TOTALS).rev() {
            if let Some(cards) = by_total[total - value].map(|rest| rest | card.into())
                && by_total[total].is_none_or(|known| cards.len() < known.len())
            {
                by_total[total] = Some(cards);
            }
        }
    }
    by_total.into_iter().skip(price(role) as usize).flatten().next()
}
