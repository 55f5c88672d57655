//! The app's logic, driven as a browser and its user would drive it.

mod harness;
mod monkey;
mod play;
mod settings;
mod shelf;
