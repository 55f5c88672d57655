//! Playing cards.

use oddboard::kingdom::{Card, Cards, Suit};
use oddboard::model::presenter::{CardButton, Hand, Spending};
use yew::prelude::*;

use super::commands::{ControlButton, Controls, widen};

const MOST_BACKS_DRAWN: usize = 6;
/// A larger hand has smaller cards.
const ROOMY_HAND: usize = 8;

#[derive(Properties, PartialEq)]
struct IndexProps {
    card: Card,
}

/// The rank and the suit.
#[component]
fn Index(IndexProps { card }: &IndexProps) -> Html {
    let (shape, color) = match card.suit() {
        Suit::Clubs => ("#clubs", None),
        Suit::Diamonds => ("#diamonds", Some("red")),
        Suit::Hearts => ("#hearts", Some("red")),
        Suit::Spades => ("#spades", None),
    };
    html! {
        <span class={classes!("index", color)} role="img" aria-label={card.name()}>
            { card.rank() }
            <svg viewBox="0 0 24 24"><use href={shape} /></svg>
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct SpreadProps {
    pub cards: Cards,
}

/// Small cards, face up in a row.
#[component]
pub fn Spread(SpreadProps { cards }: &SpreadProps) -> Html {
    html! { <span class="spread">for card in cards.iter() { <Index {card} /> }</span> }
}

#[derive(Properties, PartialEq)]
pub struct StackProps {
    pub count: usize,
    pub label: AttrValue,
}

/// Cards face down, and how many.
#[component]
pub fn Stack(StackProps { count, label }: &StackProps) -> Html {
    html! {
        <span class="stack">
            <span class="backs">for _ in 0..MOST_BACKS_DRAWN.min(*count) { <i /> }</span>
            <span>{ label }</span>
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct HandProps {
    pub hand: Hand,
}

#[component]
pub fn HandView(HandProps { hand }: &HandProps) -> Html {
    let spending = match &hand.spending {
        Spending::Browsing { purse, raises } => html! {
            <><p class="aside">{ purse }</p><Controls class="raises" controls={widen(raises)} /></>
        },
        Spending::Paying { balance, controls } => html! {
            <><p>{ balance }</p><Controls controls={widen(controls)} /></>
        },
    };
    html! {
        <>
            if hand.cards.is_empty() {
                <p>{ "No cards. End a move on your own tower to draw one." }</p>
            } else {
                <div class={classes!("hand", (hand.cards.len() > ROOMY_HAND).then_some("hoard"))}>
                    for CardButton { card, is_fresh, control } in hand.cards.iter().cloned() {
                        <ControlButton class="card" control={control.widen()}>
                            <Index {card} />
                            <small>{ is_fresh.then_some("Next turn") }</small>
                        </ControlButton>
                    }
                </div>
            }
            { spending }
        </>
    }
}
