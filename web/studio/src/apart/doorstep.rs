//! What a link opens in a browser that has no seat in its game.

use std::rc::Rc;

use oddboard::model::apart::Invitation;
use oddboard::model::control::{Icon, Style};
use views::pages::{Page, cover};
use views::ui::{Button, Folded, LinkButton, Prose, TextField, sending};
use yew::prelude::*;

use super::link::LinkRow;

const ELSEWHERE: &str = "The game will live in this browser. If you are inside a chat app, or have \
    Oddboard installed, copy the link, and there choose Library, then Paste.";
const STRAY: &str = "This is a reply in a game with a friend, and your seat is not in this browser. \
    A chat app may have opened a browser of its own, and an installed Oddboard has its own storage.";

#[derive(Properties)]
pub struct InvitationProps {
    pub invitation: Rc<Invitation>,
    /// With a name, and whether to play live.
    pub on_accept: Callback<(String, bool)>,
}

impl PartialEq for InvitationProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.invitation, &other.invitation)
    }
}

#[component]
pub fn InvitationPage(InvitationProps { invitation, on_accept }: &InvitationProps) -> Html {
    let Invitation { kind, seat, host, guest, options, rulebook, relay, link, .. } = &**invitation;
    let name = use_state(|| guest.clone());
    let on_edit = use_callback(name.setter(), |text, name| name.set(text));
    let accept = |is_live| sending(on_accept, ((*name).clone(), is_live));
    html! {
        <Page title={kind.about().name} kind={Some(*kind)} class="doorstep">
            <div class="columns">
                <div class="form sheet">
                    { cover(*kind) }
                    <h2>{ format!("{} invites you to play {}", host.as_deref().unwrap_or("A friend"), seat.name()) }</h2>
                    <p>{ options.clone() }</p>
                    if let Some(server) = relay {
                        <p>
                            { "They would play live, through " }
                            <b>for part in server.to_string().split_inclusive(['.', ':']) { <>{ part }<wbr /></> }</b>
                            { ". That server would see your internet address and when you move, but cannot read the game. By links, it is never contacted." }
                        </p>
                    } else {
                        <p>{ "After each turn you send a link back. There is no account." }</p>
                    }
                    <TextField label="Your name, if you like" value={(*name).clone()} {on_edit} />
                    <Folded summary="Play in another browser">
                        <p>{ ELSEWHERE }</p>
                        <LinkRow link={link.clone()} style={Style::Plain} />
                    </Folded>
                    <div class="start">
                        if relay.is_some() {
                            <Button label="Play by links" onclick={accept(false)} />
                            <Button label="Play live" style={Style::Primary} onclick={accept(true)} />
                        } else {
                            <Button label="Accept" icon={Icon::Play} style={Style::Primary} onclick={accept(false)} />
                        }
                    </div>
                </div>
                <section class="prose sheet">
                    <h2>{ "In brief" }</h2>
                    <Prose blocks={rulebook.summary.clone()} />
                </section>
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub struct StrayProps {
    pub link: AttrValue,
}

#[component]
pub fn StrayPage(StrayProps { link }: &StrayProps) -> Html {
    html! {
        <Page title="This game is elsewhere" class="doorstep">
            <div class="form sheet reading">
                <LinkRow {link} />
                <p>{ STRAY }</p>
                <ol>
                    <li>{ "Copy this link." }</li>
                    <li>{ "Open Oddboard where you began the game." }</li>
                    <li>{ "Choose Paste reply at its table, or Paste in the library." }</li>
                </ol>
                <p class="aside">{ "On a new device, import your library's backup first, and open the link again." }</p>
                <LinkButton label="Library" icon={Icon::Books} href="#library" />
            </div>
        </Page>
    }
}
