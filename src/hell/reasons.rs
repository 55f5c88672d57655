//! Why the dice-driven Adversary did what it did, worked out from its move.

use super::movement::{COMPASS, Offset};
use super::{Direction, Leap, Mood, Plan, PublicState};
use crate::chess::{Man, Move, Square, attacks, king_steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ToldToStay,
    NoSafeMove,
    /// `preference` is `None` where no other prey was as well or as badly defended.
    Took {
        victim: Man,
        is_undefended: bool,
        preference: Option<Preference>,
    },
    OnlySafeSquare(Square),
    DrewLots {
        to: Square,
        safe_squares: u32,
    },
    /// `face` is the d8 that gave the direction.
    Slid {
        face: u8,
        direction: Direction,
        distance: u8,
        end: SlideEnd,
    },
    Leapt {
        face: u8,
        kind: Leap,
        to: Square,
    },
}

/// What set a victim above the next best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    MostValuable,
    Nearest,
    ByLot,
}

/// What stopped a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideEnd {
    AteStone,
    Wall,
    Blocked,
    RolledDistance,
}

impl Reason {
    /// The faces of the d8 that the move implies.
    pub(super) fn d8_faces(self) -> Vec<u8> {
        match self {
            Self::Slid { face, distance, .. } => vec![face, distance],
            Self::Leapt { face, .. } => vec![face],
            _ => Vec::new(),
        }
    }
}

impl PublicState {
    /// Why the Adversary, in `mood`, makes `mv` from this state.
    pub(super) fn reason_for(&self, mv: Move, mood: Mood) -> Option<Reason> {
        if let Some(victim) = self.men().at(mv.to) {
            return self.reason_to_take(mv, victim);
        }
        match self.plan(mv.from, mood) {
            Plan::Choose(squares) if squares.len() == 1 => Some(Reason::OnlySafeSquare(mv.to)),
            Plan::Choose(squares) => {
                Some(Reason::DrewLots { to: mv.to, safe_squares: squares.len() })
            }
            _ if attacks::queen(mv.from, self.walls()).has(mv.to) => self.reason_to_slide(mv),
            _ => self.reason_to_leap(mv),
        }
    }

    fn reason_to_take(&self, mv: Move, victim: Man) -> Option<Reason> {
        let taken = self.prey(mv.from, mv.to)?;
        let others = (self.adversary_reach() & self.men().occupied()) - mv.to.bitboard();
        let rival = others.iter().filter_map(|square| self.prey(mv.from, square)).max();
        let preference = rival.filter(|it| it.is_undefended == taken.is_undefended).map(|rival| {
            if taken.value != rival.value {
                Preference::MostValuable
            } else if taken.nearness != rival.nearness {
                Preference::Nearest
            } else {
                Preference::ByLot
            }
        });
        Some(Reason::Took { victim, is_undefended: taken.is_undefended, preference })
    }

    fn reason_to_slide(&self, mv: Move) -> Option<Reason> {
        let (files, ranks) = offset(mv);
        let heading = (files.signum(), ranks.signum());
        let (face, (_, direction)) = (1..).zip(COMPASS).find(|&(_, (step, _))| step == heading)?;
        let end = match mv.to.try_offset(heading.0, heading.1) {
            _ if self.stones.has(mv.to) => SlideEnd::AteStone,
            None => SlideEnd::Wall,
            Some(next) if !self.wandering_ground().has(next) => SlideEnd::Blocked,
            Some(_) => SlideEnd::RolledDistance,
        };
        Some(Reason::Slid { face, direction, distance: king_steps(mv.from, mv.to), end })
    }

    fn reason_to_leap(&self, mv: Move) -> Option<Reason> {
        self.options.movement.leapers().iter().find_map(|leaper| {
            let (face, _) = (1..).zip(leaper.leaps).find(|&(_, leap)| leap == offset(mv))?;
            Some(Reason::Leapt { face, kind: leaper.kind, to: mv.to })
        })
    }
}

fn offset(mv: Move) -> Offset {
    (mv.to.file() as i8 - mv.from.file() as i8, mv.to.rank() as i8 - mv.from.rank() as i8)
}
