//! Playing cards.

use oddboard::kingdom::{Card, Cards};
use oddboard::model::games::card_face;
use oddboard::model::play::screen::commands;
use oddboard::model::presenter::{CardButton, Hand, Spending};
use yew::prelude::*;

use super::commands::{ControlButton, Controls};

const MOST_BACKS_DRAWN: usize = 6;
/// The cards of a larger hand show only their corners.
const ROOMY_HAND: usize = 8;

/// The rank and the suit.
pub fn index(card: Card) -> Html {
    html! {
        <span class={classes!("index", card_face::is_red(card).then_some("red"))} role="img" aria-label={card.name()} translate="no">
            { card.rank() }
            <svg viewBox="0 0 24 24"><use href={card_face::suit_shape(card)} /></svg>
        </span>
    }
}

pub fn picture(card: Card) -> Html {
    Html::from_html_unchecked(card_face::svg(card).into())
}

fn face(card: Card) -> Html {
    html! {
        <span class="index face" role="img" aria-label={card.name()} translate="no">
            { picture(card) }
        </span>
    }
}

pub fn back() -> Html {
    html! { <svg viewBox="0 0 100 140" aria-hidden="true"><use href="#card-back" /></svg> }
}

/// Small cards, face up in a row.
pub fn spread(cards: Cards) -> Html {
    html! { <span class="spread">{ for cards.iter().map(index) }</span> }
}

/// Cards face down, and how many.
pub fn stack(count: usize, label: &str) -> Html {
    html! {
        <span class="stack">
            <span class="backs">{ for (0..MOST_BACKS_DRAWN.min(count)).map(|_| back()) }</span>
            <span>{ label }</span>
        </span>
    }
}

pub fn hand(hand: &Hand) -> Html {
    let is_hoard = hand.cards.len() > ROOMY_HAND;
    let spending = match &hand.spending {
        Spending::Browsing { purse, raises } => html! {
            <><p class="aside">{ purse }</p><Controls class="raises" controls={commands(raises)} /></>
        },
        Spending::Paying { balance, controls } => html! {
            <><p>{ balance }</p><Controls controls={commands(controls)} /></>
        },
    };
    html! {
        <>
            if hand.cards.is_empty() {
                <p>{ "No cards. End a move on your own tower to draw one." }</p>
            } else {
                <div class={classes!("hand", is_hoard.then_some("hoard"))}>
                    for CardButton { card, is_fresh, control } in hand.cards.iter().cloned() {
                        <ControlButton class="card" control={control.widen()}>
                            { if is_hoard { index(card) } else { face(card) } }
                            <small>{ is_fresh.then_some("Next turn") }</small>
                        </ControlButton>
                    }
                </div>
            }
            { spending }
        </>
    }
}
