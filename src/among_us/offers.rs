//! What the player to move may do. It all follows from the table and that player's own picks.

use super::{Action, PublicState, View};
use crate::chess::{
    BitBoard, Move, MoveSet, Position, Role, Square, attacks, color_name, pawn_pushes, why_illegal,
    why_misspelt,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Ordinary,
    /// A pawn of the enemy's colour, moved by its master.
    Imposter,
    /// The capture of a pawn of the mover's own colour, by any man.
    Accusation,
}

impl PublicState {
    pub fn kind_of(&self, mv: Move) -> MoveKind {
        let ours = self.position.board.color(self.turn());
        if ours.has(self.position.victim_square(mv)) {
            MoveKind::Accusation
        } else if ours.has(mv.from) {
            MoveKind::Ordinary
        } else {
            MoveKind::Imposter
        }
    }

    /// Everything offered to the player to move, were their live imposters on `imposters`.
    pub fn offers(&self, imposters: BitBoard) -> Vec<Action> {
        if self.is_picking {
            return self.picks();
        }
        let mut offers = Vec::with_capacity(64);
        self.for_each_move(imposters, |mv| offers.push(Action::Move(mv)));
        offers.extend(self.kickable().iter().map(Action::Kick));
        if self.may_claim_stalemate() {
            offers.push(Action::Stalemate);
        }
        offers
    }

    fn picks(&self) -> Vec<Action> {
        let pawns = self.pawns(!self.turn());
        let pairs =
            pawns.iter().flat_map(|a| pawns.iter().filter(move |&b| a < b).map(move |b| (a, b)));
        pairs.map(|(a, b)| Action::Pick(a.bitboard() | b.bitboard())).collect()
    }

    pub(super) fn pick_is_due(&self) -> String {
        let example = ["pick:b7,g7", "pick:b2,g2"][self.turn() as usize];
        format!("{} must pick two imposters first, as in {example}", color_name(self.turn()))
    }

    /// Visits every ordinary move, imposter move and accusation.
    #[inline(always)]
    pub fn for_each_move(&self, imposters: BitBoard, mut visit: impl FnMut(Move)) {
        self.position_for_ordinary_moves()
            .legal_sets(self.pawns(self.turn()), |set| set.for_each(&mut visit));
        self.for_each_imposter_move(imposters, &mut visit);
    }

    /// An announced check bars castling even where no open attack explains it.
    #[inline(always)]
    pub(super) fn position_for_ordinary_moves(&self) -> Position {
        let castling = if self.check { BitBoard::EMPTY } else { self.position.castling };
        Position { castling, ..self.position }
    }

    /// Visits the moves of those `imposters` that are still pawns, if they are active.
    pub fn for_each_imposter_move(&self, imposters: BitBoard, visit: &mut dyn FnMut(Move)) {
        let (position, us) = (&self.position, self.turn());
        if !self.active[us] {
            return;
        }
        let board = &position.board;
        let prey = (board.color(!us) - board.role(Role::King)) | self.pawns(us);
        let movers = imposters & self.pawns(!us);
        for from in movers {
            let mut to = pawn_pushes(from, us, board.occupied()) | attacks::pawn(from, us) & prey;
            if position.en_passant_takers(movers).has(from) {
                to |= position.skipped.map_or(BitBoard::EMPTY, Square::bitboard);
            }
            MoveSet::of_pawn(us, from, to).for_each(|mv| {
                if position.keeps_king_safe(mv) {
                    visit(mv);
                }
            });
        }
    }

    /// The pawns that the player to move may kick.
    pub fn kickable(&self) -> BitBoard {
        let (board, us) = (&self.position.board, self.turn());
        let Some(king) = board.king(us).filter(|_| self.may_kick[us] && board.king_is_safe(us))
        else {
            return BitBoard::EMPTY;
        };
        let shields = attacks::queen(king, board.occupied()) & self.pawns(us);
        let is_pinned = |pawn: &Square| {
            !board.attackers(king, board.occupied() - pawn.bitboard()).is_disjoint(board.color(!us))
        };
        self.pawns(us) - shields.iter().filter(is_pinned).collect::<BitBoard>()
    }

    /// Whether the player to move could only gamble: accuse, kick or unmask an imposter.
    pub fn may_claim_stalemate(&self) -> bool {
        let mut has_plain_move = false;
        if !self.check {
            self.for_each_move(self.revealed[self.turn()], |mv| {
                has_plain_move = has_plain_move || self.kind_of(mv) != MoveKind::Accusation;
            });
        }
        !self.check && !has_plain_move
    }
}

impl View {
    pub fn offered(&self) -> Vec<Action> {
        if self.color == self.public.turn() {
            self.public.offers(self.live_imposters())
        } else {
            Vec::new()
        }
    }

    /// Why an action that is not offered is refused.
    pub(super) fn why_not(&self, action: Action) -> String {
        let (public, us) = (&self.public, self.color);
        let name = color_name(us);
        match action {
            Action::Pick(_) if public.is_picking => {
                format!("{name} must pick two of {}'s pawns", color_name(!us))
            }
            _ if public.is_picking => public.pick_is_due(),
            Action::Pick(_) => "the imposters are already picked".into(),
            Action::Kick(_) if !public.may_kick[us] => {
                format!("{name} kicked an innocent pawn and may not kick again")
            }
            Action::Kick(square) if !public.pawns(us).has(square) => {
                format!("{name} has no pawn on {square}")
            }
            Action::Kick(_) => format!("{name}'s king would be in check"),
            Action::Stalemate => format!("{name} is in check or still has a move"),
            Action::Move(mv) => self.why_not_move(mv),
        }
    }

    /// Works from the table alone, so that only a complete imposter move can test a pawn.
    fn why_not_move(&self, mv: Move) -> String {
        let (public, us) = (&self.public, self.color);
        let name = color_name(us);
        let mut conceivable = Vec::new();
        public.for_each_move(BitBoard::FULL, |mv| conceivable.push(mv));
        if let Some(cause) = why_misspelt(mv, &conceivable) {
            cause
        } else if !public.pawns(!us).has(mv.from) {
            why_illegal(&public.position, mv)
        } else if !public.active[us] {
            format!("{name}'s imposters are not active until the enemy queen falls")
        } else if conceivable.contains(&mv) {
            format!("the pawn on {} is not {name}'s imposter", mv.from)
        } else {
            format!("no imposter could go from {} to {}", mv.from, mv.to)
        }
    }
}
