use yew::prelude::*;

use super::{Button, group, text};

/// The value of the field that an event came from.
fn value_of(event: &Event) -> String {
    let value = event.target().and_then(|it| js_sys::Reflect::get(&it, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

fn labelled(label: &str, field: Html) -> Html {
    group("label", "field", vec![text("span", "", label), field])
}

/// A few options side by side, each an id and a label.
pub fn choice(
    label: &str,
    options: &[(&str, &str)],
    current: &str,
    choose: Callback<String>,
) -> Html {
    let button = |&(id, label): &(&str, &str)| {
        Button::new(label, "").pressed(id == current).sends(&choose, id.to_string())
    };
    let buttons = group("div", "segments", options.iter().map(button).collect());
    group("fieldset", "field", vec![text("legend", "", label), buttons])
}

/// Longer options in a menu.
pub fn select(
    label: &str,
    options: &[(&str, &str)],
    current: &str,
    choose: Callback<String>,
) -> Html {
    let option = |&(id, label): &(&str, &str)| {
        html! { <option value={id.to_string()} selected={id == current}>{ label.to_string() }</option> }
    };
    let options: Vec<_> = options.iter().map(option).collect();
    let onchange = move |event: Event| choose.emit(value_of(&event));
    labelled(label, html! { <Menu current={current.to_string()} {onchange} {options} /> })
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    current: String,
    onchange: Callback<Event>,
    options: Vec<Html>,
}

/// Once a person has used a `select` it ignores the `selected` attribute, so this sets its value.
struct Menu(NodeRef);

impl Component for Menu {
    type Message = ();
    type Properties = MenuProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let MenuProps { onchange, options, .. } = context.props();
        html! { <select ref={&self.0} {onchange}>{ options.clone() }</select> }
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if let Some(menu) = self.0.cast::<web_sys::HtmlSelectElement>() {
            menu.set_value(&context.props().current);
        }
    }
}

pub fn switch(label: &str, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} {onclick}>{ label.to_string() }</button>
    }
}

/// Chooses a number from 0 to `most`.
pub fn slider(label: &str, value: usize, most: usize, choose: Callback<usize>) -> Html {
    let oninput = choose.reform(|event: InputEvent| value_of(&event).parse().unwrap_or(0));
    html! { <input type="range" aria-label={label.to_string()} min="0" max={most.to_string()} value={value.to_string()} {oninput} /> }
}

fn on_input(edit: Callback<String>) -> Callback<InputEvent> {
    Callback::from(move |event: InputEvent| edit.emit(value_of(&event)))
}

pub fn text_field(label: &str, value: &str, edit: Callback<String>) -> Html {
    let field = html! { <input value={value.to_string()} maxlength="48" autocomplete="off" oninput={on_input(edit)} /> };
    labelled(label, field)
}

/// Several lines of text, which are read-only without `edit`.
pub fn text_box(label: &str, value: &str, edit: Option<Callback<String>>) -> Html {
    let field = html! {
        <textarea rows="3" spellcheck="false" value={value.to_string()} readonly={edit.is_none()} oninput={edit.map(on_input)} />
    };
    labelled(label, field)
}

#[derive(Properties, PartialEq)]
pub struct NotepadProps {
    pub label: &'static str,
    pub initial: String,
    pub keep: Callback<String>,
}

/// A text box that holds what was typed, whatever tidying its owner does to the copy that it keeps.
pub struct Notepad(String);

impl Component for Notepad {
    type Message = String;
    type Properties = NotepadProps;

    fn create(context: &Context<Self>) -> Self {
        Self(context.props().initial.clone())
    }

    fn update(&mut self, context: &Context<Self>, typed: String) -> bool {
        context.props().keep.emit(typed.clone());
        self.0 = typed;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        text_box(context.props().label, &self.0, Some(context.link().callback(|typed| typed)))
    }
}
