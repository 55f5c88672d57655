//! What is awaited, and the link to send. It lies between the board and the panel.

use oddboard::model::apart::{Sheet, Wish};
use oddboard::model::control::Icon;
use views::ui::{Button, control_button, sending};
use yew::prelude::*;

use super::link::LinkRow;
use super::table::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// How much of the game the table has shown.
    pub plies: usize,
    pub is_at_present: bool,
}

#[component]
pub fn PostView(&Props { plies, is_at_present }: &Props) -> Html {
    let Desk { post, send } = use_context().expect("the table provides it");
    let is_shown = is_at_present && plies == post.plies;
    let has_words = !post.heading.is_empty() || !post.words.is_empty();
    let link = post.link.clone().filter(|_| post.is_link_due && is_shown);
    let live = post.live.as_ref().map(|(_, words)| words).filter(|_| post.words.is_empty());
    let words = live.unwrap_or(&post.words);
    html! {
        <>
            <p class="unseen" role="status">{ (is_shown && has_words).then(|| format!("{} {words}", post.heading)) }</p>
            if is_shown && has_words {
                <section class={classes!("post", link.is_some().then_some("sending"))} data-tone={<&str>::from(post.tone)} aria-label="Your friend">
                    <div class="words" tabindex="0">
                        if !post.heading.is_empty() {
                            <h2>{ &post.heading }</h2>
                        }
                        <p>{ words }</p>
                    </div>
                    for control in post.controls.iter().cloned() {
                        { control_button(control, &send, Classes::new(), Html::default()) }
                    }
                    if let Some(link) = link {
                        <LinkRow {link} on_sent={sending(&send, Wish::NoteSending)}>
                            <Button label="QR code" icon={Icon::Board} onclick={sending(&send, Wish::Open(Sheet::Link))} />
                        </LinkRow>
                    }
                </section>
            }
        </>
    }
}
