use oddboard::model::control::{Icon, Style};
use oddboard::model::play::Command;
use oddboard::model::play::screen::{DialogScreen, Link, Menu};
use oddboard::model::rulebook::Rulebook;
use oddboard::model::setup::Player;
use yew::prelude::*;

use super::clock::TimeLeft;
use super::commands::{ControlButton, Controls, use_commands};
use super::study::CommentForm;
use crate::ui::{
    Button, Folded, LinkButton, Modal, Prose, SettingSwitch, SettingsForm, player_choice, sending,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialog: DialogScreen,
}

#[component]
pub fn DialogView(Props { dialog }: &Props) -> Html {
    let send = use_commands();
    let on_close = sending(&send, Command::Close);
    match dialog.clone() {
        DialogScreen::Question { question, is_turned, clock } => html! {
            <Modal
                key={question.title.clone()}
                title={question.title.clone()}
                class={classes!(is_turned.then_some("turned"))}
                {on_close}
            >
                if let Some(face) = clock {
                    <TimeLeft {face} />
                }
                <p>{ question.text }</p>
                <Controls controls={question.answers} />
            </Modal>
        },
        DialogScreen::Branch(seats) => html! {
            <Modal key="branch" title="Who plays from here?" {on_close}>
                for (seat, computer) in seats {
                    { player_choice(seat, Player::Here(computer), false, send.reform(move |it: Player| Command::Seat(seat, it.computer()))) }
                }
                <div class="buttons">
                    <Button label="Start" icon={Icon::Play} style={Style::Primary} onclick={sending(&send, Command::Branch)} />
                </div>
            </Modal>
        },
        DialogScreen::Menu(menu) => html! {
            <Modal key="menu" title="Menu" {on_close}>{ menu_items(menu) }</Modal>
        },
        DialogScreen::Rules(rulebook) => html! {
            <Modal key="rules" title={rulebook.kind.about().name} class="wide" {on_close}><RulesInBrief {rulebook} /></Modal>
        },
        DialogScreen::Settings => html! {
            <Modal key="settings" title="Settings" {on_close}><SettingsForm /></Modal>
        },
        DialogScreen::Comment(form) => html! {
            <Modal key="comment" title="Comment" {on_close}><CommentForm {form} /></Modal>
        },
        // The table opens it, as it needs the game itself.
        DialogScreen::Share => Html::default(),
    }
}

fn menu_items(Menu { controls, links, aids }: Menu) -> Html {
    html! {
        <>
            <div class="menu">
                for control in controls {
                    <ControlButton {control} />
                }
                for Link { label, icon, address } in links {
                    <LinkButton {label} {icon} href={address.to_string()} />
                }
            </div>
            <div>for &switch in aids { <SettingSwitch {switch} /> }</div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RulesProps {
    rulebook: Rulebook,
}

#[component]
fn RulesInBrief(RulesProps { rulebook }: &RulesProps) -> Html {
    let Rulebook { summary, details, .. } = rulebook.clone();
    html! {
        <>
            <Prose blocks={summary} />
            <Folded summary="All the rules, advice and rulings"><Prose blocks={details} /></Folded>
        </>
    }
}
