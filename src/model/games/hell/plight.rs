//! When giving up is the sensible way out.

use crate::hell::PublicState;

/// This many moves without a capture, and the players are getting nowhere.
const STALE_MOVES: u16 = 30;

#[derive(Clone, Copy)]
pub enum Plight {
    Hopeless,
    WalledIn,
}

impl Plight {
    pub fn of(public: &PublicState) -> Option<Self> {
        if public.can_be_won() {
            (public.quiet_moves >= STALE_MOVES).then_some(Self::WalledIn)
        } else {
            Some(Self::Hopeless)
        }
    }
}
