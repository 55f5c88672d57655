//! What the imposters add to the worth of a position.

use super::node::AmongUsNode;
use crate::chess::{Color, Square};
use crate::search::{CERTAIN, Score, evaluate};

/// What an imposter pawn is worth to its master by the steps that it needs to promote, before and
/// after it is active.
const DORMANT_MENACE: [Score; 8] = [0, 110, 60, 40, 35, 35, 35, 35];
const ACTIVE_MENACE: [Score; 8] = [0, 210, 120, 80, 60, 50, 50, 50];
/// The cost of being one death from defeat.
const LAST_LIFE: Score = 70;
const RIGHT_TO_KICK: Score = 45;
/// What each point of exposure costs outright, and the percentage by which it shrinks a lead.
const EXPOSURE_COST: Score = 6;
const LEAD_DISCOUNT: Score = 3;
/// Beyond this, the imposters are as good as known and the search sees the rest.
const MOST_EXPOSURE: Score = 60;

impl AmongUsNode {
    /// The score for the player to move.
    pub(super) fn judge(&self) -> Score {
        let us = self.public().turn();
        let lead = evaluate(&self.public().position.board, us) + self.conspiracy(us)
            - self.conspiracy(!us);
        // A player who is losing guesses, so a lead is only as safe as the leader's imposters.
        let (ours, theirs) = (self.exposure(us), self.exposure(!us));
        lead * 100 / (100 + LEAD_DISCOUNT * if lead > 0 { ours } else { theirs })
            + EXPOSURE_COST * (theirs - ours)
    }

    /// The chance in a hundred that guessing would find all of `master`'s imposters.
    fn exposure(&self, master: Color) -> Score {
        let public = self.public();
        let (pawns, revealed) = (public.pawns(!master), public.revealed[master]);
        if !revealed.is_subset(pawns) {
            // A promoted imposter is past guessing.
            return 0;
        }
        let crowd = (pawns - revealed).len() as Score;
        let hidden = Score::from(self.lives[master]) - revealed.len() as Score;
        let possible_picks = if hidden == 2 { crowd * (crowd - 1) / 2 } else { crowd };
        // The right to kick forgives one wrong guess.
        let covered = 1 + hidden * Score::from(public.may_kick[!master]);
        (100 * covered / possible_picks.max(1)).min(MOST_EXPOSURE)
    }

    /// What `master`'s imposters are worth to that player.
    fn conspiracy(&self, master: Color) -> Score {
        let public = self.public();
        let by_steps = if public.active[master] { &ACTIVE_MENACE } else { &DORMANT_MENACE };
        let menace = |pawn: Square| by_steps[pawn.rank().relative_to(!master) as usize];
        let mut score = 0;
        for pawn in self.world.live_imposters(master) & public.pawns(!master) {
            score += menace(pawn);
        }
        if master != self.viewer {
            let mut weighted = 0;
            for index in 0..8 {
                weighted += menace(self.squares[index]) * Score::from(self.odds[index]);
            }
            score += weighted / Score::from(CERTAIN);
        }
        score + RIGHT_TO_KICK * Score::from(public.may_kick[master])
            - LAST_LIFE * Score::from(self.lives[master] == 1)
    }
}
