//! The computer player. It weighs every card in the turn at hand; further on it counts what cards
//! are worth, and allows for the opponent's by their odds.

mod node;
mod purse;
mod towers;

use self::node::{Outlook, key};
use super::{Action, Kingdom, Phase};
use crate::chess::{BitBoard, ByColor, Color};
use crate::referee::{Briefing, Rules, Seat};
use crate::search::{self, Choice, Computer, Mind, Search};

impl Computer for Kingdom {
    const BASELINE: Option<&'static str> = Some("cardless");
    const OPTIONS: &'static [&'static str] = &["Hands"];
    /// Enough to notice repetitions.
    const MEMORY: usize = 40;

    fn choose(briefing: &Briefing<Self>, mind: &mut Mind) -> Option<Action> {
        let view = &briefing.view;
        let mut offers = view.offered();
        if view.table.phase == Phase::Towers {
            return towers::place(&view.table, &offers, mind);
        }
        let needs_no_card =
            |offer: &Action| matches!(offer, Action::Move(_) | Action::Skip | Action::Stalemate);
        if mind.is_baseline && offers.iter().any(needs_no_card) {
            offers.retain(needs_no_card);
        }
        let now = Outlook::new(view, !mind.is_baseline);
        let choice = |&offer: &Action| match Self::complete(view, offer) {
            Action::Ace => {
                let roll = |face| (1.0 / 6.0, now.after(Action::Ace).after(Action::Roll(face)));
                Choice::new(Action::Ace, (1..=6).map(roll).collect())
            }
            action => Choice::certain(action, now.after(action)),
        };
        let tables = briefing.past.iter().map(|(table, _)| table).chain([&view.table]);
        Search::new(mind, tables.map(key).collect())
            .choose(view.color == Color::White, offers.iter().map(choice).collect())
    }

    fn exercise(nodes: u64) -> u64 {
        let mut game = Self::new(false);
        game.table.towers = ByColor([BitBoard(0x1824 << 16), BitBoard(0x2418 << 32)]);
        (game.table.phase, game.table.position.turn) = (Phase::Main, Color::White);
        game.table.hand_sizes[Color::Black] = 4;
        search::exercise(&Outlook::new(&game.view(Seat::White), true), nodes)
    }
}
