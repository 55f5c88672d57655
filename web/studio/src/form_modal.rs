use oddboard::model::control::{Icon, Style};
use views::ui::{Button, Modal};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

/// Selects the text of a form's first field.
fn focus_field(form: &NodeRef) -> Option<()> {
    let field = form.cast::<Element>()?.query_selector("input, textarea").ok()??;
    field.unchecked_ref::<HtmlElement>().focus().ok()?;
    field.dyn_ref().map(HtmlInputElement::select)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    /// The submitting button's.
    pub label: AttrValue,
    #[prop_or_default]
    pub is_deletion: bool,
    #[prop_or_default]
    pub is_busy: bool,
    /// What came of submitting it.
    #[prop_or_default]
    pub outcome: Html,
    pub on_submit: Callback<()>,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A dialog with one button. Its first field takes the focus, and Enter there submits it too.
#[component]
pub fn FormModal(props: &Props) -> Html {
    let Props { title, label, is_deletion, is_busy, outcome, on_submit, on_close, children } =
        props;
    let form = use_node_ref();
    use_effect_with(form.clone(), |form| _ = focus_field(form));
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    let (icon, style) =
        if *is_deletion { (Icon::Bin, Style::Danger) } else { (Icon::Yes, Style::Primary) };
    html! {
        <Modal {title} {on_close}>
            <form ref={form} novalidate=true {onsubmit}>{ children.clone() }</form>
            { outcome.clone() }
            <div class="buttons">
                <Button {label} {icon} {style} disabled={*is_busy} onclick={on_submit.reform(|_| ())} />
            </div>
        </Modal>
    }
}
