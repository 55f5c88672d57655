//! What the players, and whoever commands Hell, may do.

use super::{Action, Phase, PublicState};
use crate::chess::{
    BitBoard, Color, Man, Move, MoveSet, Role, Square, attacks, color_name, pawn_pushes, role_name,
    step, why_misspelt,
};

/// The moves of `man`, who may capture on `prey`. Pawns also step straight back.
#[inline(always)]
fn moves_of(man: Man, from: Square, occupied: BitBoard, prey: BitBoard) -> MoveSet {
    if man.role != Role::Pawn {
        return MoveSet::of_piece(from, attacks::of(man, from, occupied) & (prey | !occupied));
    }
    let back = match man.color {
        Color::White => from.bitboard().0 >> 8,
        Color::Black => from.bitboard().0 << 8,
    };
    let steps = pawn_pushes(from, man.color, occupied) | (BitBoard(back) - occupied);
    MoveSet::of_pawn(man.color, from, steps | attacks::pawn(from, man.color) & prey)
}

impl PublicState {
    /// The acting seat's actions; none on chance's turn.
    pub fn offers(&self) -> Vec<Action> {
        let mut offers = Vec::with_capacity(64);
        match self.phase {
            Phase::Players => self.for_each_player_move(|mv| offers.push(Action::Move(mv))),
            Phase::Adversary(_) if self.options.converts => {
                self.for_each_hell_move(&mut |mv| {
                    offers.extend(self.hell_may(mv).then_some(Action::Move(mv)))
                });
                if offers.is_empty() {
                    offers.push(Action::Stay);
                }
            }
            _ => {}
        }
        offers
    }

    /// Visits the moves of the player who moves next.
    #[inline(always)]
    pub fn for_each_player_move(&self, mut visit: impl FnMut(Move)) {
        let (men, us, occupied) = (self.men(), self.position.turn, self.occupied());
        let targets = if self.can_kill(us) { occupied } else { self.walls() };
        let prey = targets - men.role(Role::King);
        for role in Role::ALL {
            for from in men.men(us, role) {
                let mut set = moves_of(Man::new(us, role), from, occupied, prey);
                if role == Role::King {
                    set.to |= self.position.castling_destinations(from, occupied);
                }
                set.for_each(&mut visit);
            }
        }
    }

    /// Visits Hell's moves and strikes, allowed or not.
    fn for_each_hell_move(&self, visit: &mut dyn FnMut(Move)) {
        if let Some(from) = self.adversary {
            let targets =
                self.adversary_reach() & (self.wandering_ground() | self.men().occupied());
            targets.iter().for_each(|to| visit(step(from, to)));
        }
        self.convert_moves().for_each(|set| set.for_each(&mut *visit));
    }

    fn convert_moves(&self) -> impl Iterator<Item = MoveSet> {
        let prey = self.men().occupied() | self.stones & self.wandering_ground();
        self.converts.iter().map(move |(from, man)| moves_of(man, from, self.occupied(), prey))
    }

    pub(super) fn any_convert_can_move(&self) -> bool {
        self.convert_moves().any(|set| !set.to.is_empty())
    }

    /// Whether the Adversary would be safe from the next player after Hell's move.
    fn hell_may(&self, mv: Move) -> bool {
        let mut after = *self;
        let fallen = after.hell_move(mv).fallen;
        after.adversary.is_some_and(|square| {
            !after.judge_among(after.men().occupied(), square, fallen).deadly[self.position.turn]
        })
    }

    /// Why an action that is not offered to the acting seat is refused.
    pub(super) fn why_not(&self, action: Action) -> String {
        let mut offered = Vec::new();
        for offer in self.offers() {
            if let Action::Move(mv) = offer {
                offered.push(mv);
            }
        }
        match action {
            Action::Move(mv) => why_misspelt(mv, &offered).unwrap_or_else(|| match self.phase {
                Phase::Players => self.why_not_player_move(mv),
                _ => self.why_not_hell_move(mv),
            }),
            Action::Stay if self.phase != Phase::Players => {
                "Hell may stay only when it has no allowed move".into()
            }
            _ => "a move is due here".into(),
        }
    }

    fn why_not_player_move(&self, mv: Move) -> String {
        let us = self.position.turn;
        let Some(man) = self.men().at(mv.from).filter(|man| man.color == us) else {
            return format!("{} has no man on {}", color_name(us), mv.from);
        };
        if !moves_of(man, mv.from, self.occupied(), self.occupied()).to.has(mv.to) {
            format!("the {} on {} cannot reach {}", role_name(man.role), mv.from, mv.to)
        } else if self.adversary != Some(mv.to) {
            "a player cannot capture a king".into()
        } else if self.options.ambush_barred && !self.has_had_a_turn {
            "the Adversary cannot be killed before its first turn".into()
        } else {
            "the Adversary cannot be killed until the kill condition holds".into()
        }
    }

    fn why_not_hell_move(&self, mv: Move) -> String {
        let mut is_possible = false;
        self.for_each_hell_move(&mut |other| is_possible |= other == mv);
        if is_possible {
            format!("{} could then kill the Adversary", color_name(self.position.turn))
        } else {
            format!("Hell has nothing that can go from {} to {}", mv.from, mv.to)
        }
    }
}
