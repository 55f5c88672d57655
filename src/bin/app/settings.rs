//! What a person has chosen for every game, stored as the keys and values of an address.

use std::rc::Rc;

use oddboard::store::Address;
use yew::{Callback, Html, MouseEvent, html};

use crate::{platform, storage, ui};

#[derive(Clone, Copy, PartialEq)]
pub struct Switch {
    pub key: &'static str,
    pub label: &'static str,
    pub default: bool,
}

impl Switch {
    pub const fn new(key: &'static str, label: &'static str, default: bool) -> Self {
        Self { key, label, default }
    }
}

pub const SOUND: Switch = Switch::new("sound", "Sound", true);
pub const COORDINATES: Switch = Switch::new("coordinates", "Coordinates", true);
pub const TURNED_MEN: Switch =
    Switch::new("turn-men", "Face to face, turn the far men round", false);
pub const OWN_SECRETS: Switch =
    Switch::new("own-secrets", "Against the computer, show my secrets", true);
pub const TYPING: Switch = Switch::new("typing", "A box for typing moves", false);
pub const STILLNESS: Switch = Switch::new("still", "Reduce motion", false);
const WAKE_LOCK: Switch = Switch::new("awake", "Keep the screen awake during a game", true);

const THEMES: [(&str, &str); 3] = [("auto", "Device"), ("light", "Light"), ("dark", "Dark")];
const SEATINGS: [(&str, &str); 2] = [("facing", "Face to face"), ("beside", "Side by side")];

#[derive(Clone, PartialEq)]
pub struct Settings {
    values: Rc<Address>,
    on_change: Callback<()>,
}

fn stored() -> Address {
    Address::read(&storage::read(storage::SETTINGS_KEY).unwrap_or_default())
}

impl Settings {
    pub fn load(on_change: Callback<()>) -> Self {
        Self { values: Rc::new(stored()), on_change }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key)
    }

    /// A value as it is stored now, which may be newer than this copy of the settings.
    pub fn fresh(&self, key: &str) -> String {
        stored().get(key).unwrap_or_default().into()
    }

    pub fn set(&self, key: &str, value: &str) {
        // Unwritten settings stay in memory, and the table reports the fault with the next move.
        storage::write(storage::SETTINGS_KEY, &stored().with(key, value).to_string()).ok();
        self.on_change.emit(());
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.get(switch.key).map_or(switch.default, |value| value == "1")
    }

    pub fn turn(&self, switch: Switch, is_on: bool) {
        self.set(switch.key, if is_on { "1" } else { "0" });
    }

    pub fn theme(&self) -> &str {
        self.get("theme").unwrap_or("auto")
    }

    pub fn is_face_to_face(&self) -> bool {
        self.get("seating").map_or_else(platform::is_touch_device, |seating| seating == "facing")
    }

    pub fn keeps_awake(&self) -> bool {
        self.is_on(WAKE_LOCK)
    }

    pub fn setter(&self, key: &'static str) -> Callback<String> {
        let settings = self.clone();
        Callback::from(move |value: String| settings.set(key, &value))
    }

    pub fn switch(&self, switch: Switch) -> Html {
        ui::switch(switch.label, self.is_on(switch), self.flipper(switch))
    }

    /// A switch as a small button.
    pub fn toggle(&self, button: ui::Button, switch: Switch) -> Html {
        button.pressed(self.is_on(switch)).calls(self.flipper(switch))
    }

    fn flipper(&self, switch: Switch) -> Callback<MouseEvent> {
        let (settings, is_on) = (self.clone(), self.is_on(switch));
        Callback::from(move |_| settings.turn(switch, !is_on))
    }

    pub fn seating_choice(&self) -> Html {
        let current = SEATINGS[usize::from(!self.is_face_to_face())].0;
        ui::choice("Seating", &SEATINGS, current, self.setter("seating"))
    }

    pub fn form(&self) -> Html {
        let switches = [SOUND, COORDINATES, TURNED_MEN, OWN_SECRETS, TYPING, STILLNESS, WAKE_LOCK];
        html! {
            <div class="form">
                { ui::choice("Theme", &THEMES, self.theme(), self.setter("theme")) }
                { self.seating_choice() }
                <div>{ for switches.map(|switch| self.switch(switch)) }</div>
            </div>
        }
    }
}
