//! A link in a box, and the ways to pass it on.

use oddboard::model::control::{Icon, Style};
use views::ui::Button;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::files;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: AttrValue,
    /// Told when it has been copied or shared.
    #[prop_or_default]
    pub on_sent: Callback<()>,
    #[prop_or(Style::Primary)]
    pub style: Style,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn LinkRow(Props { link, on_sent, style, children }: &Props) -> Html {
    // Kept with its link, so that the next does not start as copied.
    let outcome = use_state(|| None::<(AttrValue, Result<&str, String>)>);
    let passing = |is_copy: bool| {
        let (link, on_sent, outcome) = (link.clone(), on_sent.clone(), outcome.setter());
        Callback::from(move |_: MouseEvent| {
            let (link, on_sent, outcome) = (link.clone(), on_sent.clone(), outcome.clone());
            spawn_local(async move {
                let passed = if is_copy {
                    files::copy(&link).await.map(|()| true)
                } else {
                    files::share(&link).await
                };
                if matches!(passed, Ok(true)) {
                    on_sent.emit(());
                }
                let words = if is_copy { "Copied." } else { "" };
                outcome.set(Some((link, passed.map(|_| words).map_err(|it| it.to_string()))));
            });
        })
    };
    let outcome = outcome.as_ref().filter(|(passed, _)| passed == link).map(|(_, it)| it.clone());
    let is_copied = matches!(outcome, Some(Ok(words)) if !words.is_empty());
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <div class="link-row">
            <textarea
                aria-label="Link"
                rows="1"
                wrap="off"
                readonly=true
                value={link}
                onfocus={select}
                oncopy={on_sent.reform(|_| ())}
            />
            <Button label="Copy" icon={if is_copied { Icon::Yes } else { Icon::Copy }} style={*style} onclick={passing(true)} />
            if files::can_share() {
                <Button label="Share" icon={Icon::Share} onclick={passing(false)} />
            }
            { children.clone() }
            <p role="status" class={if matches!(outcome, Some(Err(_))) { "warning" } else { "unseen" }}>
                { outcome.map(|it| it.map_or_else(|cause| cause, String::from)) }
            </p>
        </div>
    }
}
