//! The game as one player pictures it inside the search.

use super::purse::Purse;
use super::towers;
use crate::chess::{ByColor, Color, Role};
use crate::kingdom::offers::for_each_club_move;
use crate::kingdom::{Action, Cards, Kingdom, Phase, Table, View};
use crate::search::{CERTAIN, Node, Scope, Score, Step, Steps, WIN, evaluate, hash};

const CLUB: u8 = 1;
const SKIP: u8 = 2;

/// The cost of a check that only a card can answer.
const NARROW_ESCAPE: Score = 250;

/// A game in which only the viewer's cards have faces. A card drawn on the way is an average one.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    world: Kingdom,
    purses: ByColor<Purse>,
    viewer: Color,
    viewer_plays_cards: bool,
}

#[inline(always)]
pub(super) fn key(table: &Table) -> u64 {
    let pawns = table.position.board.men(table.player(), Role::Pawn);
    let [a, b, c, d, e] = table.position.repetition_words(pawns);
    let phase = match table.phase {
        Phase::Main => u8::from(table.turn.has_played_heart),
        Phase::Advance(roll) => 1 + roll,
        _ => 8,
    };
    let [white, black] = table.hand_sizes.0;
    let cards = u64::from(table.card_events) << 32
        | u64::from(u32::from_le_bytes([white, black, phase, 0]));
    hash(&[a, b, c, d, e, (table.towers.0[0] | table.towers.0[1]).0, cards])
}

impl Outlook {
    pub fn new(view: &View, viewer_plays_cards: bool) -> Self {
        let mut outlook = Self {
            world: Kingdom::imagine(view, Cards::NONE),
            purses: ByColor::both(Purse::opposite(view)),
            viewer: view.color,
            viewer_plays_cards,
        };
        outlook.count_own_cards();
        outlook
    }

    fn count_own_cards(&mut self) {
        let hand =
            if self.viewer_plays_cards { self.world.hands[self.viewer] } else { Cards::NONE };
        self.purses[self.viewer] = Purse::new(hand, 0, Cards::NONE);
    }

    /// The outlook after one of the viewer's actions in the turn at hand.
    pub fn after(mut self, action: Action) -> Self {
        self.world.make(action);
        self.count_own_cards();
        self.settle_draw();
        self
    }

    #[inline(always)]
    fn table(&self) -> &Table {
        &self.world.table
    }

    #[inline(always)]
    fn settle_draw(&mut self) {
        if let Some(drawer) = self.table().drawer
            && self.world.draw_face_down()
            && (self.viewer_plays_cards || drawer != self.viewer)
        {
            self.purses[drawer].draw();
        }
    }

    /// Lists the advances or Heart moves.
    fn list_extra_moves(&self, steps: &mut Steps) {
        let table = self.table();
        for offer in table.offers(table.means(Cards::NONE)) {
            match offer {
                Action::Move(mv) if table.phase != Phase::HeartMove => {
                    steps.push(Step::plain(mv), Steps::spoils(&table.position, mv), CERTAIN);
                }
                Action::Move(mv) => steps.push(Step::plain(mv), 0, CERTAIN),
                _ => steps.push(Step::without_move(SKIP), 1, CERTAIN),
            }
        }
    }
}

impl Node for Outlook {
    #[inline(always)]
    fn side(&self) -> bool {
        self.table().player() == Color::White
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        key(self.table())
    }

    #[inline(always)]
    fn reversible_steps(&self) -> usize {
        self.table().quiet_turns.into()
    }

    #[inline(always)]
    fn ending(&self) -> Option<Score> {
        let table = self.table();
        (table.phase == Phase::StalemateClaimed || table.quiet_turns >= 100).then_some(0)
    }

    fn score_when_stuck(&self) -> Score {
        let table = self.table();
        if table.king_is_safe() {
            0
        } else if table.is_rescuable(self.purses[table.player()].likely_means()) {
            self.evaluate() - NARROW_ESCAPE
        } else {
            -WIN
        }
    }

    /// A Heart move counts, since the opponent's answer to the ordinary move is still to be seen.
    #[inline(always)]
    fn is_pressed(&self) -> bool {
        self.table().phase == Phase::HeartMove || !self.table().king_is_safe()
    }

    fn evaluate(&self) -> Score {
        let (table, us) = (self.table(), self.table().player());
        let wealth = |owner| self.purses[owner].worth(table, owner) + towers::worth(table, owner);
        evaluate(&table.position.board, us) + wealth(us) - wealth(!us)
    }

    fn list(&self, scope: Scope, steps: &mut Steps) {
        let table = self.table();
        if table.phase != Phase::Main {
            return self.list_extra_moves(steps);
        }
        steps.push_chess_moves(&table.position, scope);
        let odds = self.purses[table.player()].club;
        if odds > 0 {
            for_each_club_move(&table.position, &mut |mv| {
                steps.push(Step { mv, kind: CLUB }, Steps::spoils(&table.position, mv), odds);
            });
        }
    }

    #[inline(always)]
    fn play(&mut self, step: Step) {
        if step.kind == CLUB {
            self.purses[self.world.table.player()].spend_club();
        }
        self.world.make(if step.kind == SKIP { Action::Skip } else { Action::Move(step.mv) });
        self.settle_draw();
    }

    fn passed(&self) -> Option<Self> {
        let table = self.table();
        let mut passed = *self;
        passed.world.table.position.pass();
        passed.world.table.quiet_turns = 0;
        (table.is_start_of_turn() && table.position.board.has_pieces(table.player()))
            .then_some(passed)
    }
}
