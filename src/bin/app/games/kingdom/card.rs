//! Playing cards.

use oddboard::kingdom::{Card, Cards, Power, Suit};
use yew::prelude::*;

use crate::ui::{group, text};

pub fn purpose(card: Card) -> String {
    match card.power() {
        Power::Money => format!("Pays {}", card.value()),
        Power::Ace => "Advance a pawn".into(),
        Power::Club => "Pawn takes ahead".into(),
        Power::Heart => "Move an enemy man".into(),
        Power::Spade => "Raze a tower".into(),
    }
}

/// The rank and the suit.
pub fn index(card: Card) -> Html {
    let class =
        if matches!(card.suit(), Suit::Diamonds | Suit::Hearts) { "index red" } else { "index" };
    html! {
        <span {class} role="img" aria-label={card.name()}>
            { card.rank() }
            <svg viewBox="0 0 24 24"><use href={format!("#suit-{}", card.suit() as u8)} /></svg>
        </span>
    }
}

/// Small cards, face up in a row.
pub fn spread(cards: Cards) -> Html {
    group("span", "spread", cards.iter().map(index).collect())
}

/// Cards face down, and how many.
pub fn stack(count: usize, label: &str) -> Html {
    const MOST_DRAWN: usize = 6;
    let backs = (0..count.min(MOST_DRAWN)).map(|_| group("i", "", Vec::new())).collect();
    group("span", "stack", vec![group("span", "backs", backs), text("span", "", label)])
}
