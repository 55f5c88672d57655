//! What the players of a finished game did not know at the time.

use crate::among_us::{AmongUs, suspicion};
use crate::chess::{BitBoard, Color, File, attacks, color_name};
use crate::model::presenter::{Chart, Hindsight};
use crate::referee::{Referee, Rules, Seat};

fn hidden(truth: &AmongUs, master: Color) -> BitBoard {
    truth.live_imposters(master) - truth.public().revealed[master]
}

fn unseen_turn(game: &Referee, ply: usize) -> Option<String> {
    let (before, after) = (game.hindsight::<AmongUs>(ply - 1)?, game.hindsight::<AmongUs>(ply)?);
    let (public, us) = (before.public(), before.public().turn());
    let (name, enemy) = (color_name(us), color_name(!us));
    let (old, new) = (public.position.board, after.public().position.board);
    let moved_king = new.king(us).filter(|&king| old.king(us) != Some(king));
    let beside_king =
        moved_king.and_then(|king| (attacks::king(king) & hidden(&after, !us)).next_square());
    if before.live_imposters(us).len() > after.live_imposters(us).len() {
        Some(format!("{name} captured an imposter of {name}'s own."))
    } else if let Some(square) = beside_king.filter(|_| public.active[!us]) {
        Some(format!("{name}'s king stepped next to {enemy}'s imposter on {square}."))
    } else if after.public().check && new.king_is_safe(!us) {
        Some(format!("This check came from an imposter among {enemy}'s own pawns."))
    } else {
        let to = (hidden(&after, !us) - hidden(&before, !us)).next_square()?;
        let has_captured = old.occupied().len() > new.occupied().len();
        has_captured.then(|| format!("{name} captured on {to} with {enemy}'s imposter, unawares."))
    }
}

fn chart(game: &Referee, host: Color) -> Chart {
    let history = suspicion(&game.briefing::<AmongUs>(game.plies(), Seat::of(host)));
    let picks = game.view::<AmongUs>(game.plies(), Seat::of(!host)).imposters;
    let row = |file: File| {
        let is_guilty = picks.iter().flatten().any(|imposter| imposter.picked_on.file() == file);
        let name = format!("{file}{}", if is_guilty { ", imposter" } else { "" });
        (name, history.iter().map(|odds| odds[file as usize]).collect())
    };
    Chart {
        title: format!("How suspicious {}'s pawns were, move by move", color_name(host)),
        rows: File::ALL.map(row).into(),
    }
}

pub fn of(game: &Referee) -> Hindsight {
    let charts = Color::ALL.map(|host| chart(game, host)).into();
    Hindsight { charts, ..Hindsight::from_each_ply(game, unseen_turn) }
}
