//! How a view tells the table what a person asks for.

use oddboard::model::control::Control;
use oddboard::model::play::Command;
use yew::prelude::*;

use crate::ui::control_button;

#[hook]
pub fn use_commands() -> Callback<Command> {
    use_context().expect("the table provides a way to command it")
}

#[derive(Properties, PartialEq)]
pub struct ControlProps {
    pub control: Control<Command>,
    #[prop_or_default]
    pub class: Classes,
    /// A picture that the control itself cannot describe.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ControlButton(ControlProps { control, class, children }: &ControlProps) -> Html {
    let send = use_commands();
    control_button(control.clone(), &send, class.clone(), children.clone())
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub controls: Vec<Control<Command>>,
    #[prop_or("buttons")]
    pub class: &'static str,
}

/// A row of buttons.
#[component]
pub fn Controls(ControlsProps { controls, class }: &ControlsProps) -> Html {
    html! {
        <div class={*class}>
            for control in controls.iter().cloned() {
                <ControlButton {control} />
            }
        </div>
    }
}
