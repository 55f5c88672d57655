//! The app's logic, driven as a browser and its user would drive it.

mod apart;
mod canvas;
#[path = "../support/composing.rs"]
mod composing;
mod editor;
mod fingers;
mod harness;
#[path = "../support/memory_storage.rs"]
mod memory_storage;
mod monkey;
mod pictures;
mod play;
mod progress;
mod puzzles;
mod review;
mod rulebooks;
mod settings;
mod shelf;
mod tabletop;
mod workshop;
