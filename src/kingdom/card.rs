use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const JACK: u8 = 9;
const QUEEN: u8 = 10;
const KING: u8 = 11;
const ACE: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

/// What a card is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Pays towards raising a man.
    Money,
    Ace,
    Club,
    Heart,
    Spade,
}

/// Numbered by rank and then suit, which is also the order in which equal cards are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card(u8);

impl Card {
    pub const fn suit(self) -> Suit {
        match self.0 % 4 {
            0 => Suit::Clubs,
            1 => Suit::Diamonds,
            2 => Suit::Hearts,
            _ => Suit::Spades,
        }
    }

    /// `2` to `10`, `J`, `Q`, `K` or `A`.
    pub fn rank(self) -> &'static str {
        RANKS[usize::from(self.0 / 4) % 13]
    }

    pub const fn power(self) -> Power {
        match (self.0 / 4, self.suit()) {
            (ACE, _) => Power::Ace,
            (JACK.., Suit::Clubs) => Power::Club,
            (JACK.., Suit::Hearts) => Power::Heart,
            (JACK.., Suit::Spades) => Power::Spade,
            _ => Power::Money,
        }
    }

    /// What it pays towards a raise.
    pub fn value(self) -> u32 {
        if self.power() == Power::Money { u32::from(self.0 / 4 + 2).min(10) } else { 0 }
    }

    /// Reads `10H`, `th` or `10♥`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_uppercase();
        let mut chars = text.chars();
        let suit = match chars.next_back()? {
            'C' | '♣' | '♧' => Suit::Clubs,
            'D' | '♦' | '♢' => Suit::Diamonds,
            'H' | '♥' | '♡' => Suit::Hearts,
            'S' | '♠' | '♤' => Suit::Spades,
            _ => return None,
        };
        let rank = if chars.as_str() == "T" { "10" } else { chars.as_str() };
        Some(Self(RANKS.iter().position(|&known| known == rank)? as u8 * 4 + suit as u8))
    }

    /// "the queen of hearts"
    pub fn name(self) -> String {
        let rank = match self.0 / 4 {
            JACK => "jack",
            QUEEN => "queen",
            KING => "king",
            ACE => "ace",
            _ => self.rank(),
        };
        let suit = match self.suit() {
            Suit::Clubs => "clubs",
            Suit::Diamonds => "diamonds",
            Suit::Hearts => "hearts",
            Suit::Spades => "spades",
        };
        format!("the {rank} of {suit}")
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = match self.suit() {
            Suit::Clubs => 'C',
            Suit::Diamonds => 'D',
            Suit::Hearts => 'H',
            Suit::Spades => 'S',
        };
        write!(f, "{}{suit}", self.rank())
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cards(u64);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 52) - 1);

    const fn all_with(power: Power) -> Self {
        let mut set = Self::NONE;
        let mut n = 0;
        while n < 52 {
            if Card(n).power() as u8 == power as u8 {
                set.0 |= 1 << n;
            }
            n += 1;
        }
        set
    }

    pub fn with_power(self, power: Power) -> Self {
        self & match power {
            Power::Money => const { Self::all_with(Power::Money) },
            Power::Ace => const { Self::all_with(Power::Ace) },
            Power::Club => const { Self::all_with(Power::Club) },
            Power::Heart => const { Self::all_with(Power::Heart) },
            Power::Spade => const { Self::all_with(Power::Spade) },
        }
    }

    pub fn has_power(self, power: Power) -> bool {
        !self.with_power(power).is_empty()
    }

    pub fn has(self, card: Card) -> bool {
        !(self & card.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    /// What they pay together.
    pub fn value(self) -> u32 {
        self.with_power(Power::Money).iter().map(Card::value).sum()
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << (card.0 % 52))
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set | card.into())
    }
}

impl BitOr for Cards {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Writes "2C,10H".
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(n, card)| write!(f, "{}{card}", if n == 0 { "" } else { "," }))
    }
}
