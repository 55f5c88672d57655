//! Draws a [`Screen`]. Nothing here can reach the game.

mod cards;
mod clock;
mod commands;
mod dialogs;
mod field;
mod moves;
mod overlay;
mod panel;
mod replay;
mod result;
mod spectacle;
mod strip;
mod study;
mod toolbar;
mod widget;

use std::rc::Rc;

use oddboard::model::play::screen::{FocusHome, Retrospect, Screen};
use yew::prelude::*;

pub use self::cards::picture as card_picture;
pub use self::commands::use_commands;
use self::dialogs::DialogView;
use self::field::FieldView;
use self::panel::PanelView;
use self::result::ResultView;
use self::strip::StripView;
pub use self::study::verdict as verdict_badge;
use self::toolbar::ToolbarView;
pub use self::widget::Widgets;
use crate::ui::focus::use_focus_home;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Rc<Screen>,
    /// It comes first, so that its styles can move the rest aside.
    pub annex: Html,
}

#[component]
pub fn TableView(Props { screen, annex }: &Props) -> Html {
    let (result, cover, overlay, field) =
        (use_node_ref(), use_node_ref(), use_node_ref(), use_node_ref());
    let panel = use_node_ref();
    use_focus_home(match screen.focus_home {
        FocusHome::Result => &result,
        FocusHome::Curtain => &cover,
        FocusHome::Overlay => &overlay,
        FocusHome::Panel => &panel,
        FocusHome::Board => &field,
    });
    let is_studying = matches!(screen.panel.retrospect, Some(Retrospect::Replay(_)));
    html! {
        <main
            class={classes!("table", is_studying.then_some("studying"))}
            data-game={screen.kind.id()}
            data-mode={screen.layout.to_string()}
            data-ply={screen.ply.to_string()}
        >
            <h1 class="unseen">{ screen.kind.about().name }</h1>
            { annex.clone() }
            <FieldView field={screen.field.clone()} element={field} {cover} />
            <StripView strip={screen.near.clone()} overlay={&overlay} />
            <StripView strip={screen.far.clone()} overlay={&overlay} />
            <PanelView panel={screen.panel.clone()} element={panel} />
            if let Some(card) = screen.result.clone() {
                <ResultView {card} element={result} />
            }
            <ToolbarView toolbar={screen.toolbar.clone()} />
            <div class="unseen" role="log">
                for line in &screen.speech {
                    <p key={line.stamp}>{ &line.text }</p>
                }
            </div>
            if let Some(dialog) = screen.dialog.clone() {
                <DialogView {dialog} />
            }
        </main>
    }
}
