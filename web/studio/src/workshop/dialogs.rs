//! What lies over the workshop.

use oddboard::model::control::{Icon, Style};
use oddboard::model::share::Markup;
use oddboard::model::workshop::{DialogScreen, GAME, GameTile, Input};
use views::pages::OptionFields;
use views::ui::{Button, Glyph, Modal, TextField, sending};
use yew::prelude::*;

use super::card::fate;
use crate::form_modal::FormModal;
use crate::share::LinkDialog;

pub fn dialog(
    screen: DialogScreen,
    send: &Callback<Input>,
    on_replay: &Callback<(usize, usize)>,
) -> Html {
    let on_close = sending(send, Input::Close);
    match screen {
        DialogScreen::Rules { column, fields } => html! {
            <Modal title="Change the rules" class="wide" {on_close}>
                <div class="form">
                    <OptionFields {fields} on_change={send.reform(move |changes| Input::Change { column, changes })} />
                </div>
                <div class="buttons">
                    <Button label="Done" icon={Icon::Yes} style={Style::Primary} onclick={sending(send, Input::Close)} />
                </div>
            </Modal>
        },
        DialogScreen::Games { column, tiles } => {
            let replay = on_replay.reform(move |number| (column, number));
            html! {
                <Modal title="Every game" class="wide" {on_close}>
                    <p class="aside">{ "A tick is a win, and a cross a loss. Any game opens as a replay, and joins your library." }</p>
                    <ul class="numbers">{ for tiles.into_iter().map(|it| tile(it, &replay)) }</ul>
                </Modal>
            }
        }
        DialogScreen::Compare(rivals) => html! {
            <Modal title="Compare with" {on_close}>
                <div class="presets">
                    for (name, setting) in rivals {
                        <Button label={setting.summary()} class="preset" onclick={sending(send, Input::Compare(setting.clone()))}>
                            <span><b>{ name }</b></span>
                        </Button>
                    }
                </div>
            </Modal>
        },
        DialogScreen::Name { title, typed, refusal } => {
            html! { <NameDialog {title} {typed} {refusal} {send} /> }
        }
        DialogScreen::Share(set) => {
            let (caption, link) = (set.caption(), set.link());
            let snippet =
                move |(markup, home): (Markup, String)| markup.rule_set_snippet(&set, &home);
            html! { <LinkDialog title="Share the rule set" kind={GAME} {caption} {link} {snippet} {on_close} /> }
        }
    }
}

fn tile(GameTile { number, is_won, label }: GameTile, replay: &Callback<usize>) -> Html {
    let icon = is_won.map(|is_won| if is_won { Icon::Yes } else { Icon::Close });
    html! {
        <li class={fate(is_won)}>
            <button type="button" class="button" title={label.clone()} aria-label={label} onclick={sending(replay, number)}>
                { number }
                { icon.map(|icon| html! { <Glyph {icon} /> }) }
            </button>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct NameProps {
    title: &'static str,
    typed: String,
    refusal: Option<String>,
    send: Callback<Input>,
}

#[component]
fn NameDialog(NameProps { title, typed, refusal, send }: &NameProps) -> Html {
    let (on_submit, on_close) = (sending(send, Input::SubmitName), sending(send, Input::Close));
    let outcome = html! { <p class="warning" role="alert">{ refusal.clone() }</p> };
    html! {
        <FormModal title={*title} label="Save" {outcome} {on_submit} {on_close}>
            <TextField label="Name" value={typed.clone()} on_edit={send.reform(Input::TypeName)} />
        </FormModal>
    }
}
