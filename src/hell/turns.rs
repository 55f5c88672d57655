//! The order of the turns to come.

use super::{Phase, PublicState};
use crate::referee::Seat;

impl PublicState {
    /// Who acts from now on, without end, if nobody falls and a sleeping Adversary sleeps on.
    /// [`Seat::Hell`] stands for the Adversary, even where dice drive it.
    pub fn coming_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let public = *self;
        let mut player = self.position.turn;
        let mut moves_before_adversary = match self.phase {
            Phase::Rolling | Phase::Adversary(_) => Some(0),
            _ => self.adversary.map(|_| self.moves_before_adversary),
        };
        std::iter::repeat_with(move || {
            if moves_before_adversary == Some(0) {
                moves_before_adversary = Some(public.options.pace.player_moves());
                return Seat::Hell;
            }
            moves_before_adversary = moves_before_adversary.map(|moves| moves - 1);
            let seat = Seat::of(player);
            if public.is_in(!player) {
                player = !player;
            }
            seat
        })
    }
}
