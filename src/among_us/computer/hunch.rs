//! The game as one player pictures it inside the search.

use crate::among_us::{Action, AmongUs, Table, View};
use crate::chess::{BitBoard, ByColor, Color, Move, Square, attacks};
use crate::search::{CERTAIN, Odds, Surprise, hash};

/// The imposters that the viewer knows, and odds on the rest of the viewer's pawns.
#[derive(Clone, Copy)]
pub(super) struct Hunch {
    pub world: AmongUs,
    pub viewer: Color,
    pub suspects: BitBoard,
    pub squares: [Square; 8],
    pub odds: [Odds; 8],
    /// By master, the imposters not known to be dead.
    pub lives: ByColor<u8>,
    /// Whether the viewer looks out for a secret check on losing the queen.
    pub is_wary: bool,
    /// Where a suspect turned out to be an imposter. One such move a line keeps the search small.
    pub convicted: Option<Square>,
    pub surprise: Surprise,
}

#[inline(always)]
pub(super) fn key(table: &Table, viewer: Color) -> u64 {
    let [a, b, c, d, e] = table.position.repetition_words(table.pawns(table.turn()));
    let flags = u64::from(table.may_kick[Color::White])
        | u64::from(table.may_kick[Color::Black]) << 1
        | u64::from(table.check) << 2
        | (viewer as u64) << 3;
    hash(&[a, b, c, d, e ^ flags << 2, (table.revealed.0[0] | table.revealed.0[1]).0])
}

impl Hunch {
    /// `suspects` holds the viewer's pawns, each with the probability that it is an imposter.
    pub fn new(view: &View, suspects: &[(Square, f32)]) -> Self {
        let (table, viewer) = (&view.table, view.color);
        let mut lives = ByColor(table.seen_dead.0.map(|dead| 2_u8.saturating_sub(dead)));
        if view.imposters.is_some() {
            lives[viewer] = view.live_imposters().len() as u8;
        }
        let mut hunch = Self {
            world: AmongUs::imagine(view, table.revealed[!viewer]),
            viewer,
            suspects: BitBoard::EMPTY,
            squares: [Square::A1; 8],
            odds: [0; 8],
            lives,
            is_wary: false,
            convicted: None,
            surprise: Surprise::Grave,
        };
        for (index, &(square, probability)) in suspects.iter().enumerate().take(8) {
            let odds = (probability * f32::from(CERTAIN) + 0.5) as Odds;
            if odds == CERTAIN {
                hunch.world.suppose(!viewer, square);
            } else if odds > 0 {
                (hunch.squares[index], hunch.odds[index]) = (square, odds);
                hunch.suspects |= square.bitboard();
            }
        }
        hunch
    }

    /// The picture of a `viewer` who knows only the table, and suspects all its pawns alike.
    pub fn of_stranger(table: &Table, viewer: Color) -> Self {
        let pawns = table.pawns(viewer) - table.revealed[!viewer];
        let suspects: Vec<_> = pawns.iter().map(|pawn| (pawn, 0.25)).collect();
        let mut hunch =
            Self::new(&View { table: *table, color: viewer, imposters: None }, &suspects);
        for square in table.revealed[viewer] {
            hunch.world.suppose(viewer, square);
        }
        hunch
    }

    #[inline(always)]
    pub fn table(&self) -> &Table {
        &self.world.table
    }

    #[inline(always)]
    pub fn index_of(&self, suspect: Square) -> usize {
        (0..8).find(|&index| self.squares[index] == suspect && self.odds[index] > 0).unwrap_or(0)
    }

    fn acquit(&mut self, squares: BitBoard) {
        for suspect in squares & self.suspects {
            self.odds[self.index_of(suspect)] = 0;
        }
        self.suspects -= squares;
    }

    pub fn convict(&mut self, suspect: Square) {
        self.acquit(suspect.bitboard());
        self.world.suppose(!self.viewer, suspect);
        self.convicted = Some(suspect);
    }

    /// Makes `mv`, which takes the viewer's queen, with `suspect` for an imposter.
    pub fn betray(&mut self, mv: Move, suspect: Square) {
        let has_rival = self.assassins().len() > 1;
        self.convict(suspect);
        self.make(Action::Move(mv));
        if !self.table().position.board.king_is_safe(self.viewer) {
            self.surprise = Surprise::Unnoticed;
        } else if has_rival {
            self.surprise = Surprise::Puzzling;
        }
    }

    /// The suspects that would attack the viewer's king if they were active imposters.
    #[inline(always)]
    pub fn assassins(&self) -> BitBoard {
        let king = self.table().position.board.king(self.viewer);
        king.map_or(BitBoard::EMPTY, |king| attacks::pawn(king, self.viewer) & self.suspects)
    }

    #[inline(always)]
    pub fn make(&mut self, action: Action) {
        let mover = self.table().turn();
        let report = self.world.make(action);
        if let Some(master) =
            report.killed_imposter_of.or(report.promotion_failed.then_some(!mover))
        {
            self.lives[master] = self.lives[master].saturating_sub(1);
        }
        if let Action::Move(mv) = action {
            if self.suspects.has(mv.to) {
                self.acquit(mv.to.bitboard());
            }
            if self.suspects.has(mv.from) {
                self.squares[self.index_of(mv.from)] = mv.to;
                self.suspects ^= mv.from.bitboard() | mv.to.bitboard();
            }
            if report.played.is_some_and(|it| it.is_progress()) {
                let gone = self.suspects - self.table().pawns(self.viewer);
                if !gone.is_empty() {
                    self.acquit(gone);
                }
            }
        }
        if mover != self.viewer && self.table().active[mover] {
            // Had one of them been an imposter, this line would have been another.
            self.acquit(self.assassins());
        }
    }
}
