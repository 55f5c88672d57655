//! Chess in Hell: White and Black dig through a board of stones, wake the Adversary, and must kill
//! or trap it.

mod action;
mod adversary;
mod cage;
mod computer;
mod danger;
mod hope;
mod judging;
mod movement;
mod narration;
mod offers;
mod options;
mod presets;
mod public_state;
mod refusal;
mod rules;
mod turns;

pub use action::Action;
pub use adversary::{Mood, Plan, Prey};
pub use danger::{Requirement, Verdict};
pub use movement::Movement;
pub use options::{AMBUSH, Kill, Options, Pace, REMOVED, TEMPER, Temper};
pub use presets::{PRESETS, Preset};
pub use public_state::{Phase, PublicState, Report};
pub use refusal::Refusal;
pub use rules::Hell;
