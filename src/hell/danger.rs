//! The kill condition, and how the Adversary judges a square.

use super::{Kill, PublicState};
use crate::chess::{BitBoard, ByColor, Color, Role, Square};

/// What a square would mean for the Adversary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Some White or Black man attacks it.
    pub is_defended: bool,
    /// Which players could kill the Adversary there.
    pub deadly: ByColor<bool>,
}

/// One line of the kill checklist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirement {
    pub name: String,
    pub is_met: bool,
}

impl PublicState {
    /// Judges the Adversary on `square`, its old square empty and any man there gone.
    #[inline(always)]
    pub fn judge(&self, square: Square) -> Verdict {
        let men = self.men();
        let fallen = if men.role(Role::King).has(square) { men.at(square) } else { None };
        self.judge_among(men.occupied() - square.bitboard(), square, fallen.map(|king| king.color))
    }

    /// Judges `square` against the men on `alive`, who lack the king of `fallen` but still have his
    /// army.
    #[inline]
    pub(super) fn judge_among(
        &self,
        alive: BitBoard,
        square: Square,
        fallen: Option<Color>,
    ) -> Verdict {
        let men = self.men();
        let attackers = men.attackers(square, self.walls());
        let is_in = |player| fallen == Some(player) || self.is_in(player);
        let both_in = is_in(Color::White) && is_in(Color::Black);
        let holds = self.kill_holds(alive, attackers, square, both_in);
        let is_bait = fallen.is_some_and(|fallen| {
            let (survivors, attackers) = (alive - men.color(fallen), attackers - men.color(fallen));
            !attackers.is_empty() && self.kill_holds(survivors, attackers, square, false)
        });
        let kills = |player| is_bait | (holds & !attackers.is_disjoint(men.color(player)));
        let deadly = ByColor([kills(Color::White), kills(Color::Black)]);
        Verdict { is_defended: !attackers.is_empty(), deadly }
    }

    #[inline(always)]
    fn kill_holds(
        &self,
        alive: BitBoard,
        attackers: BitBoard,
        square: Square,
        both_in: bool,
    ) -> bool {
        let men = self.men();
        let from_both = |hunters: BitBoard| {
            !hunters.is_disjoint(men.color(Color::White))
                & !hunters.is_disjoint(men.color(Color::Black))
        };
        let (pieces, queens) =
            (attackers - men.role(Role::Pawn), attackers & men.role(Role::Queen));
        match self.options.kill {
            Kill::TwoColours if both_in => from_both(pieces),
            Kill::TwoColours => pieces.len() >= 2,
            Kill::TwoQueens if both_in => from_both(queens),
            Kill::TwoQueens => !queens.is_empty(),
            Kill::Lair => self.lair == Some(square),
            Kill::NoPawns => men.role(Role::Pawn).is_disjoint(alive),
            Kill::SixLost => self.men_lost(alive) >= 6,
        }
    }

    #[inline(always)]
    fn men_lost(&self, alive: BitBoard) -> u32 {
        32 - self.options.removed.len() - alive.len()
    }

    fn is_shielded_from_ambush(&self) -> bool {
        self.options.ambush_barred && !self.has_had_a_turn
    }

    /// Whether `player`, on the move, could capture the Adversary where it stands.
    #[inline]
    pub fn can_kill(&self, player: Color) -> bool {
        !self.is_shielded_from_ambush()
            && self.adversary.is_some_and(|square| self.judge(square).deadly[player])
    }

    /// What a kill needs, and how much of it holds now.
    pub fn kill_checklist(&self) -> Vec<Requirement> {
        let Some(square) = self.adversary else { return Vec::new() };
        let men = self.men();
        let attackers = men.attackers(square, self.walls());
        let (pieces, queens) =
            (attackers - men.role(Role::Pawn), attackers & men.role(Role::Queen));
        let (white, black) = (men.color(Color::White), men.color(Color::Black));
        let both_in = self.is_in(Color::White) && self.is_in(Color::Black);
        let line = |name: &str, is_met| Requirement { name: name.into(), is_met };
        let any = |name: &str, found: BitBoard| line(name, !found.is_empty());
        let beside_an_attacker = |name: &str| {
            vec![
                line(name, self.kill_holds(men.occupied(), attackers, square, both_in)),
                any("Attacker", attackers),
            ]
        };
        let mut list = match self.options.kill {
            Kill::TwoColours if both_in => {
                vec![any("White attacker", pieces & white), any("Black attacker", pieces & black)]
            }
            Kill::TwoColours => {
                vec![any("One attacker", pieces), line("A second attacker", pieces.len() >= 2)]
            }
            Kill::TwoQueens if both_in => {
                vec![any("White queen", queens & white), any("Black queen", queens & black)]
            }
            Kill::TwoQueens => vec![any("A queen attacks", queens)],
            Kill::Lair => beside_an_attacker("On its lair"),
            Kill::NoPawns => {
                beside_an_attacker(&format!("No pawns ({} left)", men.role(Role::Pawn).len()))
            }
            Kill::SixLost => {
                beside_an_attacker(&format!("Six lost ({} so far)", self.men_lost(men.occupied())))
            }
        };
        if self.is_shielded_from_ambush() {
            list.push(line("It has had a turn", false));
        }
        list
    }
}
