use super::{Command, Sheet};
use crate::model::presenter::Question;
use crate::model::share::Sharing;

/// What lies over the table. It is apart from the turn, as it can be opened in anyone's.
pub enum Dialog {
    /// It is about one position, and goes when that does.
    Question(Question<Command>),
    Sheet(Sheet),
    Share(Box<Sharing>),
}
