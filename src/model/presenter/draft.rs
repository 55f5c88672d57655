use crate::chess::{BitBoard, Move, Role, Square};
use crate::kingdom::Cards;

/// A choice that is half made. The table keeps it for one turn, and only a presenter reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draft {
    /// The capture of a man of one's own colour.
    Aiming {
        victim: Option<Square>,
    },
    /// The imposters chosen so far.
    Picking(BitBoard),
    Kicking,
    /// A move whose forecast is on show.
    Preview(Move),
    /// A stone imagined as the lair.
    Probe(Square),
    /// A raise whose payment is being chosen. Nothing outside the overlay reads it.
    Paying(Role, Cards),
    Declared(Declared),
}

/// A card that has been shown to the table but not yet played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Declared {
    Raise(Role, Cards),
    Ace,
    Club,
    Heart,
    Spade,
}
