use oddboard::model::play::screen::ResultCard;
use yew::prelude::*;

use super::commands::Controls;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: ResultCard,
    pub element: NodeRef,
}

#[component]
pub fn ResultView(Props { card, element }: &Props) -> Html {
    html! {
        <section ref={element} class="result" aria-label="Result">
            <div class="verdict">
                <h2>{ &card.headline }</h2>
                <p>{ &card.cause }</p>
            </div>
            <ul>for line in &card.revelations { <li>{ line }</li> }</ul>
            <Controls controls={card.controls.clone()} />
        </section>
    }
}
