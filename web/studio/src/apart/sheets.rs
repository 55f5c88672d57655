//! The dialogs of a game apart.

use oddboard::model::apart::{Post, Sheet, Wish};
use oddboard::model::control::{Icon, Style};
use oddboard::model::hosts::is_local;
use views::ui::{Button, Modal, TextBox, sending};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::link::LinkRow;
use super::table::Desk;
use crate::form_modal::FormModal;
use crate::share::QrCode;

const LIVE: &str = "Moves arrive by themselves, through an ntfy server. It sees your internet \
    address and when you move, but cannot read the game. Nothing is sent there until you agree.";
const LOCAL: &str =
    "This copy of Oddboard has a local address, which works only on your own network.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    /// The server that the choice of carrier starts with.
    pub proposed: AttrValue,
}

#[component]
pub fn SheetView(Props { sheet, proposed }: &Props) -> Html {
    let Desk { post, send } = use_context().expect("the table provides it");
    let (title, content) = match sheet {
        Sheet::Link => {
            ("Your link", post.link.as_deref().map(|it| link(it, &send)).unwrap_or_default())
        }
        Sheet::Paste => return html! { <PasteForm /> },
        Sheet::Carrier => ("Play live", html! { <CarrierForm {proposed} /> }),
        Sheet::Notice { title, words } => (
            *title,
            html! {
                <>
                    <p>{ words }</p>
                    <div class="buttons">
                        <Button label="To the game" style={Style::Primary} onclick={sending(&send, Wish::Close)} />
                    </div>
                </>
            },
        ),
    };
    html! { <Modal {title} on_close={sending(&send, Wish::Close)}>{ content }</Modal> }
}

fn link(url: &str, send: &Callback<Wish>) -> Html {
    html! {
        <>
            <QrCode url={url.to_string()} />
            <p class="warning">{ is_local(url).then_some(LOCAL) }</p>
            <div class="buttons"><LinkRow link={url.to_string()} on_sent={sending(send, Wish::NoteSending)} /></div>
        </>
    }
}

#[component]
fn PasteForm() -> Html {
    let Desk { post, send } = use_context().expect("the table provides it");
    let typed = use_state(String::new);
    let on_edit = use_callback(typed.setter(), |text, typed| typed.set(text));
    let on_submit = sending(&send, Wish::Paste((*typed).clone()));
    html! {
        <FormModal title="Paste a reply" label="Open" outcome={objection(&post)} {on_submit} on_close={sending(&send, Wish::Close)}>
            <TextBox label="The link that your friend sent" value={(*typed).clone()} {on_edit} />
        </FormModal>
    }
}

fn objection(post: &Post) -> Html {
    html! { <p class="warning" role="alert">{ Some(post.objection.clone()).filter(|it| !it.is_empty()) }</p> }
}

#[derive(Properties, PartialEq)]
struct CarrierProps {
    proposed: AttrValue,
}

#[component]
fn CarrierForm(CarrierProps { proposed }: &CarrierProps) -> Html {
    let Desk { post, send } = use_context().expect("the table provides it");
    let typed = use_state(|| proposed.to_string());
    let oninput = use_callback(typed.setter(), |event: InputEvent, typed| {
        typed.set(event.target_unchecked_into::<HtmlInputElement>().value());
    });
    let agree = Wish::PlayLive((*typed).clone());
    let onsubmit = send.reform({
        let agree = agree.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            agree.clone()
        }
    });
    let is_in_use = post.live.as_ref().is_some_and(|(server, _)| server.to_string() == *typed);
    html! {
        <>
            <p>{ post.live.as_ref().map_or(LIVE, |(_, condition)| condition) }</p>
            <form novalidate=true {onsubmit}>
                <label class="field">
                    <span>{ "Server" }</span>
                    <input type="url" autocomplete="off" autocapitalize="off" value={(*typed).clone()} {oninput} />
                </label>
            </form>
            { objection(&post) }
            <div class="buttons">
                if post.live.is_some() {
                    <Button label="Use links only" onclick={sending(&send, Wish::PlayByLinks)} />
                    <Button label="Show the link" disabled={post.link.is_none()} onclick={sending(&send, Wish::Open(Sheet::Link))} />
                }
                if !is_in_use {
                    <Button label="Play live" icon={Icon::Play} style={Style::Primary} onclick={sending(&send, agree)} />
                }
            </div>
        </>
    }
}
