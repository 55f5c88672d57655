//! The controls that every screen is built from.

mod art;
mod button;
mod fields;
pub mod focus;
mod modal;
mod player_choice;
mod preferences;
mod prose;

pub use art::{Figure, Glyph, SmallBoard};
pub use button::{Button, LinkButton, control_button};
pub use fields::{Folded, Menu, Segments, Slider, Status, TextBox, TextField, Toggle};
pub use modal::Modal;
pub use player_choice::player_choice;
pub use preferences::{
    Preferences, SeatingChoice, SettingSwitch, SettingsForm, use_preferences,
    use_stored_preferences,
};
pub use prose::Prose;
use yew::Callback;

/// A callback that ignores its event and sends `message`.
pub fn sending<M: Clone + 'static, E: 'static>(send: &Callback<M>, message: M) -> Callback<E> {
    send.reform(move |_| message.clone())
}
