//! What the table and each seat know.

use serde::{Deserialize, Serialize};

use crate::chess::{BitBoard, ByColor, Color, Position, Role, Square, attacks, packed};

pub const IMPOSTERS_EACH: u32 = 2;

/// What everyone knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicState {
    /// During the picks, its turn is the picker's.
    pub position: Position,
    pub is_picking: bool,
    /// Who moves once the picks are made.
    #[serde(with = "packed")]
    pub first_mover: Color,
    /// Whose imposters are active.
    pub active: ByColor<bool>,
    pub may_kick: ByColor<bool>,
    /// Imposters that their masters have moved, promoted ones too.
    #[serde(with = "packed")]
    pub revealed: ByColor<BitBoard>,
    /// How many of each master's imposters have died in public.
    pub seen_dead: ByColor<u8>,
    #[serde(with = "packed")]
    pub original_queens: BitBoard,
    /// Whether check is announced against the player to move.
    pub check: bool,
    /// Actions in a row with no capture, pawn move or kick.
    pub quiet_actions: u8,
}

impl PublicState {
    pub(super) const START: Self = Self {
        position: Position::START,
        is_picking: true,
        first_mover: Color::White,
        active: ByColor::both(false),
        may_kick: ByColor::both(true),
        revealed: ByColor::both(BitBoard::EMPTY),
        seen_dead: ByColor::both(0),
        original_queens: BitBoard(0x0800_0000_0000_0008),
        check: false,
        quiet_actions: 0,
    };

    pub fn turn(&self) -> Color {
        self.position.turn
    }

    pub fn pawns(&self, color: Color) -> BitBoard {
        self.position.board.men(color, Role::Pawn)
    }

    /// The enemy's pawns, less any with which `master` would take the king on the first move.
    pub fn pickable(&self, master: Color) -> BitBoard {
        let strikes_first = self.active[master] && master == self.first_mover;
        let king = self.position.board.king(!master).filter(|_| strikes_first);
        self.pawns(!master) - king.map_or(BitBoard::EMPTY, |king| attacks::pawn(king, !master))
    }

    /// How many of `master`'s imposters the table has seen neither revealed nor dead.
    pub fn hidden_imposters(&self, master: Color) -> u32 {
        IMPOSTERS_EACH
            .saturating_sub(self.revealed[master].len() + u32::from(self.seen_dead[master]))
    }
}

/// One picked pawn, followed through the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imposter {
    /// `None` for one that died before a composed position.
    #[serde(with = "packed")]
    pub picked_on: Option<Square>,
    /// Where it stands, or where it died.
    #[serde(with = "packed")]
    pub square: Square,
    pub is_alive: bool,
}

/// The squares of the live ones.
pub(super) fn live_squares(imposters: &Option<[Imposter; 2]>) -> BitBoard {
    let square = |it: &Imposter| BitBoard(u64::from(it.is_alive) << it.square as u8);
    imposters.as_ref().map_or(BitBoard::EMPTY, |[first, second]| square(first) | square(second))
}

/// What one player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub public: PublicState,
    #[serde(with = "packed")]
    pub color: Color,
    /// The player's own picks, once made.
    pub imposters: Option<[Imposter; 2]>,
}

impl View {
    pub fn live_imposters(&self) -> BitBoard {
        live_squares(&self.imposters)
    }
}
