//! The whole truth of a game, and how an action changes it.

use serde::{Deserialize, Serialize};

use super::table::{OPENING_HAND, TOWERS_EACH};
use super::{Action, Card, Cards, Means, Phase, Power, Table, Turn};
use crate::chess::{ByColor, Color, Man, Move, Played, Position, Role, Square, packed};
use crate::referee::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kingdom {
    pub(super) table: Table,
    pub(super) hands: ByColor<Cards>,
    /// The cards that the player to move drew in this turn.
    pub(super) fresh: Cards,
}

/// What one player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    #[serde(with = "packed")]
    pub color: Color,
    pub hand: Cards,
    /// The cards of the hand that are not usable until the player's next turn.
    pub fresh: Cards,
}

impl View {
    pub fn usable(&self) -> Cards {
        self.hand - self.fresh
    }

    pub fn offered(&self) -> Vec<Action> {
        let table = &self.table;
        if self.color == table.player() {
            table.offers(table.means(self.usable()))
        } else {
            Vec::new()
        }
    }
}

/// What an action did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub played: Option<Played>,
    pub spent: Cards,
}

impl Kingdom {
    pub fn new(has_open_hands: bool) -> Self {
        Self { table: Table::new(has_open_hands), hands: ByColor::default(), fresh: Cards::NONE }
    }

    /// A world that fits `view`, on the viewer's turn, in which the opponent holds `theirs`.
    pub fn imagine(view: &View, theirs: Cards) -> Self {
        let mut hands = ByColor::both(theirs);
        hands[view.color] = view.hand;
        Self { table: view.table, hands, fresh: view.fresh }
    }

    #[inline(always)]
    pub fn deck(&self) -> Cards {
        Cards::ALL - self.hands.0[0] - self.hands.0[1] - self.table.discards
    }

    /// What the player to move can still play in this turn.
    #[inline]
    pub fn means(&self) -> Means {
        self.table.means(self.hands[self.table.player()] - self.fresh)
    }

    /// Applies an offered action; a raise must have its payment.
    #[inline]
    pub fn make(&mut self, action: Action) -> Report {
        let us = self.table.player();
        let mut report = Report::default();
        match action {
            Action::Move(mv) => report.played = Some(self.move_man(mv)),
            Action::Club(mv) => {
                report =
                    Report { spent: self.spend_first(Power::Club), played: Some(self.move_man(mv)) }
            }
            Action::Card(card) => self.draw(card),
            Action::Tower(square) => self.place_tower(square),
            Action::Raise { role, square, payment } => {
                report.spent = self.spend(payment);
                self.table.captured[us][role as usize] -= 1;
                self.table.position.board.put(square, Man::new(us, role));
                (self.table.turn.has_raised, self.table.turn.has_progressed) = (true, true);
            }
            Action::Ace => {
                report.spent = self.spend_first(Power::Ace);
                (self.table.turn.has_played_ace, self.table.phase) = (true, Phase::Rolling);
            }
            Action::Roll(face) => self.table.phase = Phase::Advance(face),
            Action::Spade(square) => {
                report.spent = self.spend_first(Power::Spade);
                self.table.towers[!us] -= square.bitboard();
                self.table.turn.has_played_spade = true;
            }
            Action::Heart => {
                report.spent = self.spend_first(Power::Heart);
                self.table.turn.has_played_heart = true;
            }
            Action::Skip => {
                if self.table.phase == Phase::Main {
                    self.table.position.skipped = None;
                }
                self.next_phase();
            }
            Action::Stalemate => self.table.phase = Phase::StalemateClaimed,
        }
        if self.table.phase == Phase::Closing && self.table.drawer.is_none() {
            self.end_turn();
        }
        if let Some(open_hands) = &mut self.table.open_hands {
            *open_hands = self.hands;
        }
        report
    }

    fn place_tower(&mut self, square: Square) {
        let table = &mut self.table;
        table.towers[table.position.turn] |= square.bitboard();
        if table.towers[Color::White].len() == TOWERS_EACH {
            (table.phase, table.drawer) = (Phase::Deal, Some(Color::White));
        } else {
            table.position.pass();
        }
    }

    fn draw(&mut self, card: Card) {
        let table = &mut self.table;
        let Some(drawer) = table.drawer.take() else { return };
        self.hands[drawer] = self.hands[drawer] | card.into();
        table.hand_sizes[drawer] += 1;
        table.card_events += 1;
        if table.phase == Phase::Deal {
            table.drawer =
                Color::ALL.into_iter().find(|&player| table.hand_sizes[player] < OPENING_HAND);
            table.phase = if table.drawer.is_some() { Phase::Deal } else { Phase::Main };
        } else if drawer == table.player() {
            self.fresh = self.fresh | card.into();
            table.turn.fresh_cards += 1;
        }
    }

    /// Makes the draw that is due in an imagined world without naming the card, and tells whether
    /// there was one left to draw.
    pub(super) fn draw_face_down(&mut self) -> bool {
        let table = &mut self.table;
        let in_hands = u32::from(table.hand_sizes.0[0] + table.hand_sizes.0[1]);
        let drawer = table.drawer.take().filter(|_| in_hands < Cards::ALL.len());
        if let Some(drawer) = drawer {
            table.hand_sizes[drawer] += 1;
            table.card_events += 1;
        }
        if table.phase == Phase::Closing {
            self.end_turn();
        }
        drawer.is_some()
    }

    fn spend_first(&mut self, power: Power) -> Cards {
        let usable = self.hands[self.table.player()] - self.fresh;
        self.spend(usable.with_power(power).first().into_iter().collect())
    }

    fn spend(&mut self, cards: Cards) -> Cards {
        let (us, table) = (self.table.player(), &mut self.table);
        self.hands[us] = self.hands[us] - cards;
        table.hand_sizes[us] -= cards.len() as u8;
        table.discards = table.discards | cards;
        table.card_events += 1;
        cards
    }

    /// Makes an ordinary, Club or Heart move, or an advance.
    #[inline(always)]
    fn move_man(&mut self, mv: Move) -> Played {
        let table = &mut self.table;
        let Position { turn, skipped, .. } = table.position;
        if table.phase == Phase::HeartMove {
            table.position = table.borrowed_position();
        }
        let played = table.position.play(mv);
        table.position.turn = turn;
        if table.phase != Phase::Main {
            // Only the ordinary move makes or uses en passant, but a Heart move can take the pawn.
            let takes_that_pawn = |square: &Square| {
                played.captured.is_some()
                    && square.try_offset(0, if turn == Color::White { 1 } else { -1 })
                        == Some(mv.to)
            };
            table.position.skipped = skipped.filter(|square| !takes_that_pawn(square));
            table.turn.has_advanced |= table.phase != Phase::HeartMove;
        }
        if let Some((square, victim)) = played.captured {
            let role = if table.promoted.has(square) { Role::Pawn } else { victim.role };
            table.captured[victim.color][role as usize] += 1;
            table.promoted -= square.bitboard();
        }
        if table.promoted.has(mv.from) || mv.promotion.is_some() {
            table.promoted = (table.promoted - mv.from.bitboard()) | mv.to.bitboard();
        }
        table.turn.has_progressed |= played.is_progress();
        if table.towers[played.man.color].has(mv.to) {
            self.call_for_draw(played.man.color);
        }
        self.next_phase();
        played
    }

    fn call_for_draw(&mut self, drawer: Color) {
        if self.deck().is_empty() && !self.table.discards.is_empty() {
            self.table.shuffled = std::mem::take(&mut self.table.discards);
        }
        self.table.drawer = (!self.deck().is_empty()).then_some(drawer);
    }

    #[inline(always)]
    fn next_phase(&mut self) {
        self.table.phase = match self.table.phase {
            Phase::Advance(_) => Phase::Main,
            Phase::Main if self.table.turn.has_played_heart => Phase::HeartMove,
            _ => Phase::Closing,
        };
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        let table = &mut self.table;
        table.quiet_turns =
            if table.turn.has_progressed { 0 } else { table.quiet_turns.saturating_add(1) };
        table.position.turn = !table.position.turn;
        (table.phase, table.turn, self.fresh) = (Phase::Main, Turn::default(), Cards::NONE);
    }

    /// Checkmate or stalemate.
    pub fn immobility_ending(&self) -> Option<Outcome> {
        let table = &self.table;
        let mated = Outcome::loss(table.player(), "checkmate");
        match table.phase {
            Phase::StalemateClaimed => Some(Outcome::draw("stalemate")),
            Phase::Advance(_) => table.offers(self.means()).is_empty().then_some(mated),
            _ if !table.is_start_of_turn() || table.position.has_legal_move() => None,
            _ if !table.is_rescuable(self.means()) => Some(mated),
            _ => (table.offers(self.means()) == [Action::Stalemate])
                .then_some(Outcome::draw("stalemate")),
        }
    }
}
