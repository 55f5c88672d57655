mod cards;
mod endings;
mod towers;

use oddboard::Seat;
use oddboard::chess::{ByColor, Color, Role, fen};
use oddboard::kingdom::{Card, Cards, Kingdom, Phase, PublicState, View};
use oddboard::referee::Rules;

use super::Scene;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
const TOWERS: &str = "tower:a6 tower:a3 tower:b6 tower:b3 tower:h6 tower:h3 tower:g6 tower:g3";

fn cards(names: &str) -> Cards {
    names.split_whitespace().map(|name| Card::read(name).unwrap()).collect()
}

/// The start of a turn with no towers, in which White holds `hand` and Black nothing.
fn scene(fen: &str, hand: &str) -> Scene<Kingdom> {
    let hand = cards(hand);
    let public = PublicState {
        position: fen::read(fen).unwrap(),
        phase: Phase::Main,
        hand_sizes: ByColor([hand.len() as u8, 0]),
        ..Kingdom::new(false).public()
    };
    Scene(Kingdom::imagine(
        &View { public, color: Color::White, hand, fresh: Cards::NONE },
        Cards::NONE,
    ))
}

impl Scene<Kingdom> {
    fn with(self, change: impl FnOnce(&mut PublicState)) -> Self {
        let mut view = self.0.view(Seat::White);
        change(&mut view.public);
        Self(Kingdom::imagine(&view, self.0.view(Seat::Black).hand))
    }

    /// Gives White one captured man of each of `roles`.
    fn having_lost(self, roles: &[Role]) -> Self {
        self.with(|public| {
            roles.iter().for_each(|&role| public.captured[Color::White][role as usize] += 1)
        })
    }
}
