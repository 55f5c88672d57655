//! The controls that every screen is built from.

mod button;
mod dialog;
mod fields;

use std::rc::Rc;

pub use button::{Button, icon};
pub use dialog::dialog;
pub use fields::{Notepad, choice, select, slider, switch, text_box, text_field};
use yew::{Callback, Html, html};

/// A callback that ignores its event and sends `message`.
pub fn on<M: Clone + 'static, E: 'static>(send: &Callback<M>, message: M) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |_| send.emit(message.clone()))
}

/// An element that holds only text. Calling this is far smaller, compiled, than `html!` is.
#[inline(never)]
pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    group(tag, class, vec![Html::from(text.to_string())])
}

/// An element with no attribute but its class.
#[inline(never)]
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let class = (!class.is_empty()).then_some(class);
    html! { <@{tag} {class}>{ children }</@> }
}

/// A section that starts folded away.
pub fn folded(summary: &str, children: Vec<Html>) -> Html {
    group("details", "", vec![text("summary", "", summary), group("div", "form", children)])
}

/// A line that screen readers speak when it changes.
pub fn status(words: &str) -> Html {
    html! { <p class="notice" role="status">{ words.to_string() }</p> }
}

/// A cause as the engine words it, with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut sentence = words.to_string();
    // A square's name stays in lower case.
    if !words.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        sentence.get_mut(..1).map(str::make_ascii_uppercase);
    }
    sentence + if words.ends_with(['.', '!', '?']) { "" } else { "." }
}

/// "1 card", "2 cards".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A property that is equal only to itself.
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
