//! Kingdom's hands and discards.

use oddboard::kingdom::{Cards, Suit};
use oddboard::model::control::{Icon, Style};
use oddboard::model::editor::{Edit, Pile, PileScreen};
use views::card_picture;
use views::ui::{Button, Modal, Toggle, sending};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pile: PileScreen,
    pub send: Callback<Edit>,
}

#[component]
pub fn PileRow(Props { pile, send }: &Props) -> Html {
    let is_open = use_state(|| false);
    let show = use_callback(is_open.setter(), |shows, is_open| is_open.set(shows));
    let PileScreen { label, cards, .. } = pile;
    html! {
        <div class="pile-row">
            <div class="field">
                <span>{ label }</span>
                <div class="held">
                    for card in cards.unwrap_or_default().iter() {
                        <span role="img" aria-label={card.name()} translate="no">{ card_picture(card) }</span>
                    }
                    if cards.is_none_or(Cards::is_empty) {
                        { if cards.is_none() { "Left to the deal" } else { "None" } }
                    }
                </div>
            </div>
            <Button label={format!("Choose {label}")} icon={Icon::Pen} style={Style::Bare} onclick={sending(&show, true)} />
            if *is_open {
                <Modal title={label.clone()} class="wide" on_close={sending(&show, false)}>
                    <Deck pile={pile.clone()} {send} />
                    <div class="buttons">
                        <Button label="Done" icon={Icon::Yes} style={Style::Primary} onclick={sending(&show, false)} />
                    </div>
                </Modal>
            }
        </div>
    }
}

#[component]
fn Deck(Props { pile, send }: &Props) -> Html {
    let &PileScreen { pile, cards, .. } = pile;
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    html! {
        <>
            if let Pile::Hand(color) = pile {
                <Toggle label="Leave it to the deal" is_on={cards.is_none()} onclick={sending(send, Edit::Dealt(color, cards.is_some()))} />
            }
            for suit in suits {
                <div class="deck">
                    for card in Cards::ALL.iter().filter(|it| it.suit() == suit) {
                        <Button label={card.name()} style={Style::Bare} pressed={cards.is_some_and(|it| it.has(card))} onclick={sending(send, Edit::Card(pile, card))}>
                            <i aria-hidden="true" translate="no">{ card_picture(card) }</i>
                        </Button>
                    }
                </div>
            }
        </>
    }
}
