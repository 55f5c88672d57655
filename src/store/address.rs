use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::link::{self, LinkError};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// The keys and values of a URL fragment, such as `new=hell&ambush=barred`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address(pub(super) Vec<(String, String)>);

impl Address {
    pub fn read(fragment: &str) -> Self {
        let pairs = fragment
            .split('&')
            .map(|pair| pair.trim_start_matches('#'))
            .filter(|pair| !pair.is_empty());
        let decode = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Forms write a space as a plus. A writer of %20 means its pluses.
            let value = if value.contains("%20") { value.into() } else { value.replace('+', " ") };
            (key.to_ascii_lowercase(), percent_decode_str(&value).decode_utf8_lossy().into_owned())
        };
        Self(pairs.map(decode).collect())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(key))
            .map(|(_, value)| value.as_str())
    }

    /// Whether a switch such as `embed=1` is on.
    pub fn is_on(&self, key: &str) -> bool {
        matches!(self.get(key), Some("1" | "true" | ""))
    }

    /// The record that it carries, in either form.
    pub fn record(&self) -> Result<Option<String>, LinkError> {
        match self.get("link") {
            Some(text) => link::read(text).map(Some),
            None => Ok(self.get("record").map(String::from)),
        }
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(key));
        self.0.push((key.to_ascii_lowercase(), value.into()));
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}

/// Writes the fragment with its `#`.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(n, (key, value))| {
            write!(
                f,
                "{}{key}={}",
                if n == 0 { '#' } else { '&' },
                utf8_percent_encode(value, ESCAPED)
            )
        })
    }
}
