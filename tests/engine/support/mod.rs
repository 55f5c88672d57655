//! What the tests share.

pub mod random;

/// A count from the environment, by which a quick test becomes a long run.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| {
        value.parse().unwrap_or_else(|_| panic!("{name} is \"{value}\", not a whole number"))
    })
}
