//! Everything that the app decides, with no browser in it, so that `cargo test` reaches all of it.

pub mod apart;
mod choices;
pub mod control;
pub mod editor;
pub mod equipment;
pub mod fingers;
pub mod games;
pub mod home;
pub mod hosts;
pub mod library;
mod numbering;
pub mod picture;
pub mod play;
pub mod presenter;
pub mod problem;
pub mod progress;
pub mod puzzles;
pub mod review;
pub mod route;
pub mod rulebook;
pub mod scene;
pub mod session;
pub mod settings;
pub mod setup;
pub mod share;
pub mod shelf;
pub mod spectacle;
pub mod subject;
pub mod tabletop;
pub mod verdict;
pub mod words;
pub mod workshop;

/// A length of time, or a reading of a clock, in milliseconds.
pub type Millis = u64;
