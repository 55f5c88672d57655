//! What is known of a hand of cards, and what it is worth.

use crate::chess::{BitBoard, Color, Rank, Role};
use crate::kingdom::{Cards, Means, Power, PublicState, View, price};
use crate::search::{CERTAIN, Odds, Score};

/// What an unseen card pays on average, counting those that pay nothing.
const AVERAGE_MONEY: Score = 5;
/// The share of the other powers in an unseen card's worth.
const AVERAGE_POWER: Score = 8;
/// What it is worth to keep a card for a better moment, which is what playing it must beat.
const KEEPING: [(Power, Score); 4] =
    [(Power::Ace, 60), (Power::Club, KEEPING_A_CLUB), (Power::Heart, 70), (Power::Spade, 5)];
const KEEPING_A_CLUB: Score = 35;
/// A point of money buys a tenth of a pawn. It counts for less so that it does get spent, and for
/// less again while there is no piece to spend it on.
const NEEDED_MONEY: Score = 9;
const SPARE_MONEY: Score = 5;

/// A hand as the searching player knows it.
#[derive(Clone, Copy, Default)]
pub(super) struct HandEstimate {
    money: i16,
    powers: i16,
    pub club: Odds,
    ace: Odds,
}

impl HandEstimate {
    /// A hand of the `known` cards, and `unseen` more from `pool`.
    pub fn new(known: Cards, unseen: u32, pool: Cards) -> Self {
        let odds = |power: Power| {
            let misses = pool.len() - pool.with_power(power).len();
            let mut odds_against = if known.has_power(power) { 0 } else { u32::from(CERTAIN) };
            for drawn in 0..unseen.min(pool.len()) {
                odds_against = odds_against * misses.saturating_sub(drawn) / (pool.len() - drawn);
            }
            CERTAIN - odds_against as Odds
        };
        let mut powers = unseen as Score * AVERAGE_POWER;
        for (power, worth) in KEEPING {
            // A second card of a kind can be spent more freely.
            let held = known.with_power(power).len() as Score;
            powers += worth * (held + held.min(1)) / 2;
        }
        Self {
            money: (known.value() + pool.value() * unseen / pool.len().max(1)) as i16,
            powers: powers as i16,
            club: odds(Power::Club),
            ace: odds(Power::Ace),
        }
    }

    /// The hand of the viewer's opponent.
    pub fn opposite(view: &View) -> Self {
        let (public, them) = (&view.public, !view.color);
        let elsewhere = Cards::ALL - view.hand - public.discards;
        // A card that missed the last shuffle cannot be in the deck.
        let known = public.open_hands.map_or(elsewhere - public.shuffled, |hands| hands[them]);
        let unseen = u32::from(public.hand_sizes[them]).saturating_sub(known.len());
        Self::new(known, unseen, elsewhere - known)
    }

    pub fn draw(&mut self) {
        self.money += AVERAGE_MONEY as i16;
        self.powers += AVERAGE_POWER as i16;
    }

    pub fn spend_club(&mut self) {
        self.club = 0;
        self.powers -= KEEPING_A_CLUB as i16;
    }

    /// What the hand more likely than not allows.
    pub fn likely_means(self) -> Means {
        let (ace, club) = (self.ace > CERTAIN / 2, self.club > CERTAIN / 2);
        Means { money: self.money as u32, ace, club, heart: false, spade: false }
    }

    pub fn worth(self, public: &PublicState, owner: Color) -> Score {
        let mut wanted = 0;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            wanted += price(role) as Score * Score::from(public.captured[owner][role as usize]);
        }
        let money = Score::from(self.money);
        SPARE_MONEY * money
            + (NEEDED_MONEY - SPARE_MONEY) * money.min(wanted)
            + Score::from(self.powers)
            + sprint(public, owner) * Score::from(self.ace) / Score::from(CERTAIN)
    }
}

/// What an Ace adds for the pawn that has the shortest clear run to promotion.
fn sprint(public: &PublicState, owner: Color) -> Score {
    let board = &public.position.board;
    let mut open = !board.occupied() & Rank::Eighth.relative_to(owner).bitboard();
    for faces_that_do in (1..=6).rev() {
        open = BitBoard(if owner == Color::White { open.0 >> 8 } else { open.0 << 8 });
        if !open.is_disjoint(board.men(owner, Role::Pawn)) {
            return 35 * faces_that_do;
        }
        open -= board.occupied();
    }
    0
}
