//! Chess in Hell with real things on the table: dice that the players roll, and a wooden board.
//!
//! Such a game is an ordinary one with two more [tags](super::equipment). The app only reads those, and leaves the rest
//! to the studio.

mod attendant;
mod bulletin;
mod dice;
mod tray;
mod undoing;

pub use attendant::attended;
pub use bulletin::{Bulletin, Item};
pub use dice::Kit;
pub use tray::{Call, FaceButton, Tray, TrayScreen};
