//! Stands between the table and the real things on it.

use super::undoing;
use crate::hell::{Hell, Phase, Roll};
use crate::model::equipment::{Dice, Tabletop};
use crate::model::play::{Attendant, Command, Opening};
use crate::model::presenter::Question;
use crate::model::session::Session;
use crate::referee::{Actor, Referee, Rng};

/// `opening`, on a table that asks for real rolls if its game has them.
pub fn attended(mut opening: Opening) -> Opening {
    if opening.needs_an_attendant() {
        opening.mode.attend(&HellAttendant);
    }
    opening
}

/// The roll that the players make after `ply` actions, if they make one.
pub(super) fn roll_at(game: &Referee, ply: usize) -> Option<Roll> {
    let dice = Tabletop::of(game).dice;
    if dice == Dice::App || game.actor_at(ply) != Some(Actor::Chance) {
        return None;
    }
    let public = game.public::<Hell>(ply);
    public.first_roll().filter(|_| public.phase != Phase::Hiding || dice == Dice::AllReal)
}

struct HellAttendant;

impl Attendant for HellAttendant {
    fn awaits_roll(&self, game: &Referee) -> bool {
        roll_at(game, game.plies()).is_some()
    }

    fn outcome(&self, session: &Session, number: usize) -> Option<String> {
        let game = &session.game;
        let mut outcomes = game.offered();
        // Everyone sees the dice, so the stones are counted from one that nobody knows.
        if game.public::<Hell>(game.plies()).phase == Phase::Hiding {
            let first = Rng::new(session.seed).below(outcomes.len());
            outcomes.rotate_left(first);
        }
        outcomes.into_iter().nth(number)
    }

    fn latest_roll(&self, game: &Referee, since: usize) -> Option<usize> {
        (since..game.plies()).rfind(|&ply| roll_at(game, ply).is_some())
    }

    fn takeback(&self, game: &Referee, target: usize) -> Option<Question<Command>> {
        undoing::question(game, target, self.latest_roll(game, target))
    }
}
