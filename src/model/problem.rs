use super::games::{GameKind, UnknownGame};
use super::library::Damage;
use crate::referee::{Error, Seat, excerpt};
use crate::store::link::LinkError;

/// Why an address could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Game(#[from] UnknownGame),
    #[error("This game cannot be opened: {0}.")]
    Link(#[from] LinkError),
    #[error("This record cannot be opened: {}.", .0.discreet())]
    Record(Error),
    #[error("This game cannot be started: {0}.")]
    Options(Error),
    #[error("These rules cannot be shown: {0}.")]
    Rules(Error),
    #[error("That game is not saved in this browser.")]
    NotSaved,
    #[error("Only a finished game can be reviewed.")]
    Unfinished,
    #[error("This save cannot be read: {0}. It is kept as it is, and the library can export it.")]
    Damaged(#[from] Damage),
    #[error("The clock \"{}\" is not written like 5+3.", excerpt(.0))]
    Clock(String),
    #[error("The time left, \"{}\", is not written like 281400-300000.", excerpt(.0))]
    TimeLeft(String),
    #[error(
        "{} cannot be played by \"{}\". Choose human, easy, medium or hard.",
        .0.name(),
        excerpt(.1)
    )]
    Player(Seat, String),
    #[error("{} has lessons 1 to {}.", .0.about().name, .0.about().lessons.len())]
    Lesson(GameKind),
}
