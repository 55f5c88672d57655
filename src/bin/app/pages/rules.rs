use oddboard::model::control::{Icon, Style};
use oddboard::model::games::GameKind;
use oddboard::model::rulebook::Rulebook;
use yew::prelude::*;

use super::frame::Page;
use crate::ui::{LinkButton, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: GameKind,
}

#[component]
pub fn RulesPage(&Props { kind }: &Props) -> Html {
    let (Rulebook { summary, details }, id) = (Rulebook::of(kind), kind.id());
    html! {
        <Page title={kind.about().name} kind={Some(kind)}>
            <div class="sheet reading form">
                <Prose blocks={[summary, details].concat()} />
                <div class="buttons">
                    <LinkButton label="Play" icon={Icon::Play} style={Style::Primary} href={format!("#setup={id}")} />
                    <LinkButton label="Learn by playing" href={format!("#learn={id}")} />
                </div>
            </div>
        </Page>
    }
}
