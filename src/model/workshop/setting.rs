//! One choice of Hell's options. The screen calls it a rule set, whether or not it has a name.

use serde::{Deserialize, Serialize};

use super::GAME;
use crate::chess::square_list;
use crate::hell::{Hell, PRESETS, PublicState, REMOVED, TEMPER};
use crate::model::presenter::{Chosen, OptionChanges, OptionField, change_options};
use crate::model::rulebook::Rulebook;
use crate::model::words::sentence;
use crate::referee::{Error, OptionSpec, Referee, Rules, Tags};
use crate::store::Address;

/// The tags that differ from the defaults, in one spelling and order, so that equal games compare equal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setting(Vec<(String, String)>);

impl Setting {
    pub(super) fn of(tags: &Tags) -> Result<Self, Error> {
        let options = GAME.start(tags)?.public::<Hell>(0).options;
        let unusual = |spec: &OptionSpec| {
            let value = match *spec {
                it if it == REMOVED => Some(square_list(options.removed)),
                it if it == TEMPER && options.converts => None,
                it => tags.keyword(it.tag).filter(|id| id != it.values[0].id),
            };
            Some((spec.tag.into(), value.filter(|it| !it.is_empty())?))
        };
        Ok(Self(Hell::OPTIONS.iter().filter_map(unusual).collect()))
    }

    /// From the keys of `address` that start with `prefix`.
    pub fn read(address: &Address, prefix: &str) -> Result<Self, Error> {
        let given =
            |spec: &OptionSpec| Some((spec.tag, address.get(&format!("{prefix}{}", spec.tag))?));
        Self::of(&Hell::OPTIONS.iter().filter_map(given).collect())
    }

    pub(super) fn write(&self, address: Address, prefix: &str) -> Address {
        self.iter().fold(address, |it, (tag, value)| it.with(&format!("{prefix}{tag}"), value))
    }

    /// Of a `page` such as `setup`.
    pub fn address(&self, page: &str) -> Address {
        self.write(Address::default().with(page, GAME.id()), "")
    }

    /// With their names.
    pub(super) fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        PRESETS.iter().map(|preset| {
            let setting = Self::of(&preset.tags.iter().copied().collect());
            (preset.name, setting.expect("a test plays every preset"))
        })
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(tag, value)| (tag.as_str(), value.as_str()))
    }

    fn tags(&self) -> Tags {
        self.iter().collect()
    }

    /// What turns any options into these.
    pub(super) fn as_changes(&self) -> OptionChanges {
        let tags = self.tags();
        Hell::OPTIONS.iter().map(|spec| (spec.tag, tags.get(spec.tag).map(String::from))).collect()
    }

    pub(super) fn changed(&self, changes: OptionChanges) -> Result<Self, Error> {
        let mut tags = self.tags();
        change_options(&mut tags, changes);
        Self::of(&tags)
    }

    pub fn start(&self) -> Referee {
        GAME.start(&self.tags()).expect("a setting is made only of options that start a game")
    }

    /// As [`PublicState::can_be_won`].
    pub(super) fn can_be_won(&self) -> bool {
        PublicState::can_be_won(&self.start().public::<Hell>(0))
    }

    pub fn rulebook(&self) -> Rulebook {
        Rulebook::of(GAME, &self.tags())
    }

    pub(super) fn fields(&self) -> Vec<OptionField> {
        GAME.presenter().options(&self.tags())
    }

    /// "Long leaps; no ambush."
    pub fn summary(&self) -> String {
        let phrases = GAME.presenter().options_in_force(&self.tags());
        if phrases.is_empty() { "The usual options.".into() } else { sentence(&phrases.join("; ")) }
    }

    /// Each option's label, and its value in words.
    pub fn in_full(&self) -> Vec<(&'static str, String)> {
        let tags = self.tags();
        let has_converts = self.start().public::<Hell>(0).options.converts;
        let words = |spec: OptionSpec| match spec {
            _ if spec == REMOVED => tags.get(spec.tag).unwrap_or("nobody"),
            _ if spec == TEMPER && has_converts => "none: a player commands it",
            _ => {
                let id = Chosen::of(spec, &tags).value;
                spec.values.iter().find(|it| it.id == id).map_or(id, |it| it.label)
            }
        };
        Hell::OPTIONS.iter().map(|&spec| (spec.label, words(spec).into())).collect()
    }
}
