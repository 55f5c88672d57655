//! The kill condition, line by line, for the players to read.

use super::{Kill, PublicState};
use crate::chess::{BitBoard, Color, Role, color_name};

/// One line of the kill checklist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirement {
    pub name: String,
    pub is_met: bool,
}

impl PublicState {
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
        // Where a pawn attacks in vain, a bare "no" would look like a mistake.
        let piece = |name: &str, side: BitBoard, needed: u32| {
            let is_met = (pieces & side).len() >= needed;
            let is_pawn_in_vain = !is_met && (attackers & side).len() >= needed;
            line(&format!("{name}{}", if is_pawn_in_vain { ", not a pawn" } else { "" }), is_met)
        };
        let mover = self.position.turn;
        let beside_an_attacker = |name: &str| {
            vec![
                line(name, self.kill_holds(men.occupied(), attackers, square, both_in)),
                any(&format!("{} attacker", color_name(mover)), attackers & men.color(mover)),
            ]
        };
        let mut list = match self.options.kill {
            Kill::TwoColours if both_in => {
                vec![piece("White attacker", white, 1), piece("Black attacker", black, 1)]
            }
            Kill::TwoColours => {
                vec![piece("One attacker", attackers, 1), piece("A second attacker", attackers, 2)]
            }
            Kill::TwoQueens if both_in => {
                vec![
                    any("White queen attacks", queens & white),
                    any("Black queen attacks", queens & black),
                ]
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
