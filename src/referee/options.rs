//! The tags that change a game's rules.

use super::{Error, Tags};

/// One option, as records and set-up forms know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub tag: &'static str,
    pub label: &'static str,
    /// The default first. Empty where the value is free-form.
    pub values: &'static [OptionValue],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionValue {
    /// What the tag holds.
    pub id: &'static str,
    pub label: &'static str,
}

/// An option with a fixed list of values, and the `T` that each one means to the rules.
pub(crate) struct OptionMenu<T, const N: usize> {
    tag: &'static str,
    label: &'static str,
    values: [OptionValue; N],
    meanings: [T; N],
}

impl<T: Copy, const N: usize> OptionMenu<T, N> {
    /// Each entry is a meaning with its id and its label. The first is the default.
    pub const fn new(
        tag: &'static str,
        label: &'static str,
        entries: [(T, &'static str, &'static str); N],
    ) -> Self {
        let mut values = [OptionValue { id: "", label: "" }; N];
        let mut meanings = [entries[0].0; N];
        let mut index = 0;
        while index < N {
            let (meaning, id, label) = entries[index];
            values[index] = OptionValue { id, label };
            meanings[index] = meaning;
            index += 1;
        }
        Self { tag, label, values, meanings }
    }

    pub const fn spec(&'static self) -> OptionSpec {
        OptionSpec { tag: self.tag, label: self.label, values: &self.values }
    }

    /// What `tags` choose; the default where the tag is absent.
    pub fn read(&self, tags: &Tags) -> Result<T, Error> {
        let Some(id) = tags.keyword(self.tag) else { return Ok(self.meanings[0]) };
        let found = self.values.iter().zip(self.meanings).find(|(value, _)| value.id == id);
        found.map(|(_, meaning)| meaning).ok_or_else(|| {
            let known = self.values.map(|value| value.id).join(", ");
            Error::tag_value(self.tag, &id, &format!("is not one of {known}"))
        })
    }
}
