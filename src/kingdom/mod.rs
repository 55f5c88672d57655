//! Kingdom Conquerors: chess with towers, a deck of cards and a die.

mod action;
mod card;
mod computer;
mod narration;
mod offers;
mod payment;
mod refusal;
mod rules;
mod state;
mod table;

pub use action::Action;
pub use card::{Card, Cards, Power, Suit};
pub use offers::{Means, home_squares};
pub use payment::{RAISABLE, least_wasteful_payment, price};
pub use state::{Kingdom, Report, View};
pub use table::{Phase, Table, Turn};
