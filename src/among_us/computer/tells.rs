//! What a player's choices give away about that player's picks.

use crate::among_us::{Action, PublicState};
use crate::chess::{BitBoard, Rank, Role};
use crate::search::{exchange, spoils, worth};

/// Sets, by square, how much likelier `action` is if the mover has an imposter there.
pub(super) fn read(
    before: &PublicState,
    action: Action,
    after: &PublicState,
    tilts: &mut [f32; 64],
) {
    let (position, master) = (&before.position, before.turn());
    let pawns = before.pawns(!master);
    let Action::Move(played) = action else { return };
    let won = spoils(position, played);

    if won == 0 && !before.check {
        // A pawn that could be had for nothing, and was spared.
        position.legal_sets(BitBoard::EMPTY, |set| {
            set.for_each(|mv| {
                if pawns.has(mv.to) && exchange(&position.board, mv) >= worth(Role::Pawn) {
                    tilts[mv.to as usize] = 1.3;
                }
            });
        });
    }
    if after.active[master] && !before.active[master] {
        // A queen is taken the more gladly with an imposter ready to promote.
        for square in pawns & Rank::Seventh.relative_to(master).bitboard() {
            tilts[square as usize] = 1.4;
        }
    }
    if !before.check {
        // An imposter that could have won a piece would hardly have sat still.
        before.for_each_imposter_move(pawns - before.revealed[master], &mut |mv| {
            let takes_a_piece = (position.board.color(!master) - pawns).has(mv.to);
            if takes_a_piece && won < worth(Role::Knight) - 10 && !pawns.has(played.from) {
                tilts[mv.from as usize] = 0.3;
            }
        });
    }
    if pawns.has(played.to) {
        tilts[played.to as usize] = 0.3;
    }
}
