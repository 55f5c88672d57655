//! A setting with a name: how it is stored, and how it is linked to.

use super::plan::{PlanError, check_game};
use super::{GAME, Setting};
use crate::model::library::{Library, Storage};
use crate::model::presenter::PresetCard;
use crate::model::words::quoted;
use crate::referee::{Tags, is_direction_mark};
use crate::store::Address;

/// In characters.
pub const LONGEST_NAME: usize = 40;
pub const MOST_RULE_SETS: usize = 100;
const HEADING: &str = "oddboard-rule-set 1\n";

#[derive(Clone, Debug, PartialEq)]
pub struct RuleSet {
    pub name: String,
    pub setting: Setting,
}

#[derive(Debug, thiserror::Error)]
pub enum RuleSetError {
    #[error("A rule set needs a name.")]
    Unnamed,
    #[error("A rule set's name has at most {LONGEST_NAME} characters.")]
    LongName,
    #[error("You already have a rule set called \"{}\".", quoted(.0, LONGEST_NAME))]
    Taken(String),
    #[error("You have {MOST_RULE_SETS} rule sets, which is the limit. Delete one first.")]
    TooMany,
    #[error("That rule set has been deleted in another tab.")]
    Gone,
    #[error("Storage is full. Export and delete old games in the library.")]
    Full,
    #[error(transparent)]
    Setting(#[from] PlanError),
}

/// One line with single spaces, which cannot turn the text around it.
pub fn tidy_name(typed: &str) -> Result<String, RuleSetError> {
    let plain = typed.replace(is_direction_mark, "").replace(char::is_control, " ");
    let name = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(RuleSetError::Unnamed),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(RuleSetError::LongName),
    }
}

pub(super) fn text_of(setting: &Setting) -> String {
    format!("{HEADING}{}", setting.address("game").to_string().trim_start_matches('#'))
}

/// `None` if it is damaged, or of a later release.
fn setting_in(text: &str) -> Option<Setting> {
    let address = Address::read(text.strip_prefix(HEADING)?);
    Setting::read(&address, "").ok().filter(|_| address.get("game") == Some(GAME.id()))
}

/// Each name with its setting, if that can be read, in alphabetical order.
pub(super) fn all_in(library: &Library<impl Storage>) -> Vec<(String, Option<Setting>)> {
    let mut names = library.rule_set_names();
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    let setting = |name: &str| setting_in(&library.rule_set_text(name)?);
    names.into_iter().map(|name| (name.clone(), setting(&name))).collect()
}

/// The rule sets as the set-up page offers them, where it has these `options`.
pub fn cards(library: &Library<impl Storage>, options: &Tags) -> Vec<PresetCard> {
    let chosen = Setting::of(options).ok();
    let card = |(name, text): (String, String)| {
        let setting = setting_in(&text)?;
        Some(PresetCard {
            name,
            blurb: setting.summary(),
            record: "Your rule set".into(),
            is_chosen: chosen.as_ref() == Some(&setting),
            changes: setting.as_changes(),
        })
    };
    library.rule_set_entries().into_iter().filter_map(card).collect()
}

fn put(name: &str, text: &str, library: &mut Library<impl Storage>) -> Result<(), RuleSetError> {
    if library.rule_set_text(name).is_some() {
        return Err(RuleSetError::Taken(name.into()));
    }
    library.put_rule_set(name, text).map_err(|_| RuleSetError::Full)
}

pub(super) fn add(
    name: &str,
    text: &str,
    library: &mut Library<impl Storage>,
) -> Result<(), RuleSetError> {
    if library.rule_set_names().len() >= MOST_RULE_SETS {
        return Err(RuleSetError::TooMany);
    }
    put(name, text, library)
}

pub(super) fn rename(
    old: &str,
    new: &str,
    library: &mut Library<impl Storage>,
) -> Result<(), RuleSetError> {
    let text = library.rule_set_text(old).ok_or(RuleSetError::Gone)?;
    if old != new {
        put(new, &text, library)?;
        library.remove_rule_set(old);
    }
    Ok(())
}

/// The first of "Name", "Name (2)" and so on that is free or already holds `text`.
pub(super) fn place_for(name: &str, text: &str, library: &Library<impl Storage>) -> String {
    let (mut place, mut number) = (name.to_string(), 1);
    while library.rule_set_text(&place).is_some_and(|held| held != text) {
        number += 1;
        let suffix = format!(" ({number})");
        let stem: String = name.chars().take(LONGEST_NAME - suffix.len()).collect();
        place = format!("{}{suffix}", stem.trim_end());
    }
    place
}

/// What to say once a rule set is stored.
pub(super) fn receipt(name: &str, library: &Library<impl Storage>) -> String {
    let caveat = match library.is_blocked() {
        true => " Storage is blocked, so it lasts only while this page is open.",
        false => "",
    };
    format!("Saved as \"{}\".{caveat}", quoted(name, LONGEST_NAME))
}

impl RuleSet {
    pub fn linked(address: &Address) -> Result<Self, RuleSetError> {
        check_game(address.get("for"))?;
        Ok(Self {
            name: tidy_name(address.get("rule-set").unwrap_or_default())?,
            setting: Setting::read(address, "").map_err(PlanError::from)?,
        })
    }

    /// The name comes first, where the rest of a sentence cannot join it.
    pub fn link(&self) -> Address {
        let named = Address::default().with("rule-set", &self.name);
        self.setting.write(named.with("for", GAME.id()), "")
    }

    /// "Chess in Hell: Friday night"
    pub fn caption(&self) -> String {
        format!("{}: {}", GAME.about().name, quoted(&self.name, LONGEST_NAME))
    }

    /// Stores one that has come by a link, never over another. Gives what to say of it.
    pub fn adopt(&self, library: &mut Library<impl Storage>) -> Result<String, RuleSetError> {
        let text = text_of(&self.setting);
        let name = place_for(&self.name, &text, library);
        if library.rule_set_text(&name).is_none() {
            add(&name, &text, library)?;
        }
        Ok(receipt(&name, library))
    }
}
