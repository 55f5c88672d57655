//! Chess in Hell: White and Black dig through a board of stones, wake the Adversary, and must kill
//! or trap it.

mod action;
mod adversary;
mod cage;
mod computer;
mod danger;
mod hope;
mod movement;
mod narration;
mod offers;
mod options;
mod presets;
mod rules;
mod table;

pub use action::Action;
pub use adversary::{Plan, Prey};
pub use danger::{Requirement, Verdict};
pub use movement::Movement;
pub use options::{Kill, OPTION_TAGS, Options, Temper};
pub use presets::{PRESETS, Preset};
pub use rules::Hell;
pub use table::{Phase, Report, Table};
