//! The game as one player pictures it inside the search.

use crate::among_us::{Action, AmongUs, MoveKind, Table, View};
use crate::chess::{BitBoard, ByColor, Color, Move, Role, Square, attacks};
use crate::search::{CERTAIN, Node, Odds, Scope, Score, Step, Steps, WIN, hash, worth};

/// A suspect turns out to be an imposter, and makes the step's move.
const UNMASK: u8 = 1;
/// A suspect turns out to be an imposter, and takes the king.
const REGICIDE: u8 = 2;
/// The kick of an imposter that both players know.
const KICK: u8 = 3;
/// A move takes the queen, and so the suspect with index `kind - BETRAY` gives check.
const BETRAY: u8 = 4;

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
    /// One surprise a line keeps the search small.
    has_been_surprised: bool,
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
            has_been_surprised: false,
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
    fn index_of(&self, suspect: Square) -> usize {
        (0..8).find(|&index| self.squares[index] == suspect && self.odds[index] > 0).unwrap_or(0)
    }

    fn acquit(&mut self, squares: BitBoard) {
        for suspect in squares & self.suspects {
            self.odds[self.index_of(suspect)] = 0;
        }
        self.suspects -= squares;
    }

    fn convict(&mut self, suspect: Square) {
        self.acquit(suspect.bitboard());
        self.world.suppose(!self.viewer, suspect);
        self.has_been_surprised = true;
    }

    /// The suspects that would attack the viewer's king if they were active imposters.
    #[inline(always)]
    fn assassins(&self) -> BitBoard {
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

    /// Lists the moves of the mover's known imposters, and the ways to kill the enemy's.
    fn list_known(&self, scope: Scope, steps: &mut Steps) {
        let (table, us) = (self.table(), self.table().turn());
        let mut push = |mv: Move, gain: Score| {
            let is_sensible = !matches!(mv.promotion, Some(Role::Rook | Role::Bishop));
            if is_sensible && (gain > 0 || scope == Scope::All) {
                steps.push(Step::plain(mv), gain, CERTAIN);
            }
        };
        table.for_each_imposter_move(self.world.live_imposters(us), &mut |mv| {
            if table.kind_of(mv) != MoveKind::Accusation {
                push(mv, Steps::spoils(&table.position, mv));
            }
        });
        let known =
            if us == self.viewer { self.world.live_imposters(!us) } else { table.revealed[!us] };
        let traitors = known & table.pawns(us);
        if traitors.is_empty() {
            return;
        }
        table.position.legal_sets(traitors, |mut set| {
            set.to &= traitors;
            set.for_each(|mv| push(mv, worth(Role::Pawn)));
        });
        for square in traitors & table.kickable() {
            let mv = crate::chess::step(square, square);
            steps.push(Step { mv, kind: KICK }, worth(Role::Pawn), CERTAIN);
        }
    }

    /// Lists what the viewer's opponent could do with each suspect, were it an imposter.
    fn list_surprises(&self, first: usize, steps: &mut Steps) {
        let (table, them) = (self.table(), !self.viewer);
        let odds = |suspect: Square| self.odds[self.index_of(suspect)];
        if !table.active[them] {
            for suspect in self.assassins() {
                for index in first..steps.end() {
                    let mv = steps[index].step.mv;
                    if steps[index].odds == CERTAIN && table.original_queens.has(mv.to) {
                        let kind = BETRAY + self.index_of(suspect) as u8;
                        steps.push(Step { mv, kind }, worth(Role::Queen), odds(suspect));
                    }
                }
            }
            return;
        }
        for suspect in self.assassins() {
            steps.push(Step::without_move(REGICIDE), worth(Role::King), odds(suspect));
        }
        if self.has_been_surprised {
            return;
        }
        let mut best = [None; 8];
        table.for_each_imposter_move(self.suspects, &mut |mv| {
            let gain = Steps::spoils(&table.position, mv);
            let best = &mut best[self.index_of(mv.from)];
            let to_beat = best.map_or(worth(Role::Pawn), |(_, gain)| gain);
            if gain > to_beat && table.kind_of(mv) != MoveKind::Accusation {
                *best = Some((mv, gain));
            }
        });
        for (mv, gain) in best.into_iter().flatten() {
            steps.push(Step { mv, kind: UNMASK }, gain, odds(mv.from));
        }
    }
}

impl Node for Hunch {
    #[inline(always)]
    fn side(&self) -> bool {
        self.table().turn() == Color::White
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        key(self.table(), self.viewer)
    }

    #[inline(always)]
    fn reversible_steps(&self) -> usize {
        self.table().quiet_actions.into()
    }

    #[inline(always)]
    fn ending(&self) -> Option<Score> {
        let (table, us) = (self.table(), self.table().turn());
        let takes_the_king = table.active[us]
            && table.position.board.king(!us).is_some_and(|king| {
                !(attacks::pawn(king, !us) & table.pawns(!us))
                    .is_disjoint(self.world.live_imposters(us))
            });
        match self.lives {
            lives if lives[us] == 0 => Some(-WIN),
            lives if lives[!us] == 0 || takes_the_king => Some(WIN),
            _ => (table.quiet_actions >= 100).then_some(0),
        }
    }

    fn score_when_stuck(&self) -> Score {
        if self.table().check { -WIN } else { 0 }
    }

    #[inline(always)]
    fn is_pressed(&self) -> bool {
        self.table().check
    }

    fn evaluate(&self) -> Score {
        self.judge()
    }

    fn list(&self, scope: Scope, steps: &mut Steps) {
        let (table, first) = (self.table(), steps.end());
        steps.push_chess_moves(&table.position_for_ordinary_moves(), scope);
        self.list_known(scope, steps);
        if table.turn() != self.viewer {
            self.list_surprises(first, steps);
        }
    }

    #[inline(always)]
    fn play(&mut self, step: Step) {
        match step.kind {
            0 => {}
            UNMASK => self.convict(step.mv.from),
            REGICIDE => return self.lives[self.viewer] = 0,
            KICK => {}
            betrayal => self.convict(self.squares[usize::from(betrayal - BETRAY)]),
        }
        self.make(if step.kind == KICK {
            Action::Kick(step.mv.from)
        } else {
            Action::Move(step.mv)
        });
    }

    fn passed(&self) -> Option<Self> {
        let mut passed = *self;
        passed.world.table.position.pass();
        passed.world.table.quiet_actions = 0;
        self.table().position.board.has_pieces(self.table().turn()).then_some(passed)
    }
}
