//! The screens around the table.

mod frame;
mod home;
mod library;
mod options;
mod problem;
mod rules;
mod setup;

pub use home::Home;
#[cfg(not(target_arch = "wasm32"))]
pub use home::HomeView;
pub use library::LibraryPage;
pub use problem::ProblemPage;
pub use rules::RulesPage;
pub use setup::SetupPage;
