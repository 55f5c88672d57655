//! The list of saved rule sets.

use oddboard::model::control::{Icon, Style};
use oddboard::model::workshop::{Dialog, Input, RuleSet, Setting};
use views::ui::{Button, LinkButton, sending};
use yew::prelude::*;

const NONE_YET: &str =
    "Save a rule set under a name to play it again, compare it with another, or share it.";
const UNREADABLE: &str = "It is damaged, or from a newer release, and is kept as it is.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rule_sets: Vec<(String, Option<Setting>)>,
    pub send: Callback<Input>,
}

#[component]
pub fn Shelf(Props { rule_sets, send }: &Props) -> Html {
    html! {
        <section class="sheet form">
            <h2>{ "Your rule sets" }</h2>
            <p class="aside">{ rule_sets.is_empty().then_some(NONE_YET) }</p>
            <ul class="rule-sets">
                { for rule_sets.iter().map(|(name, setting)| row(name, setting.as_ref(), send)) }
            </ul>
        </section>
    }
}

fn row(name: &str, setting: Option<&Setting>, send: &Callback<Input>) -> Html {
    let tool = |label: &'static str, icon: Icon, input| {
        html! { <Button {label} {icon} style={Style::Bare} onclick={sending(send, input)} /> }
    };
    let test = send.reform(|setting| {
        // Its figures are at the top.
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        Input::Test(setting)
    });
    let share = |setting: &Setting| {
        Input::Open(Dialog::Share(RuleSet { name: name.into(), setting: setting.clone() }))
    };
    html! {
        <li key={name}>
            <h3><bdi>{ name }</bdi></h3>
            <p class="aside">{ setting.map_or(UNREADABLE.into(), Setting::summary) }</p>
            <div class="buttons">
                if let Some(setting) = setting {
                    <LinkButton label="Play" href={setting.address("setup").to_string()} />
                    <Button label="Test" onclick={sending(&test, setting.clone())} />
                    { tool("Share", Icon::Share, share(setting)) }
                    { tool("Rename", Icon::Pen, Input::Open(Dialog::Rename(name.into()))) }
                }
                { tool("Delete", Icon::Bin, Input::Delete(name.into())) }
            </div>
        </li>
    }
}
