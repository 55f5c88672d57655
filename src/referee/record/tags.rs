use super::tidy::tidy_word;

pub(super) fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
}

/// Whether a tag of this name would be read back under it.
pub(crate) fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_name_char) && tidy_word(name) == name
}

/// A record's tags in their written order. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub(super) Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds or replaces a tag. A value is one line, so control characters become spaces.
    pub fn set(&mut self, name: &str, value: &str) {
        let tag = (name.to_string(), value.replace(char::is_control, " "));
        match self.0.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some(existing) => *existing = tag,
            None => self.0.push(tag),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A value that is a keyword rather than free text: trimmed, lower case, with plain dashes.
    pub fn keyword(&self, name: &str) -> Option<String> {
        self.get(name).map(|value| tidy_word(value).trim().to_ascii_lowercase())
    }
}
