//! What the players of a finished game did not know at the time.

use oddboard::among_us::{AmongUs, suspicion};
use oddboard::chess::{BitBoard, Color, File, attacks, color_name};
use oddboard::referee::{Referee, Rules, Seat, Tone, Viewer};

use crate::presenter::{Chart, Hindsight};

fn hidden(truth: &AmongUs, master: Color) -> BitBoard {
    truth.live_imposters(master) - truth.public().revealed[master]
}

fn turning_point(game: &Referee, ply: usize) -> Option<String> {
    let (before, after) = (game.hindsight::<AmongUs>(ply - 1)?, game.hindsight::<AmongUs>(ply)?);
    let (table, us) = (before.public(), before.public().turn());
    let (name, enemy) = (color_name(us), color_name(!us));
    let step = game.step(ply - 1, Viewer::Table)?;
    if let Some((_, words)) = step.remarks().find(|(topic, _)| topic.tone == Tone::Dramatic) {
        return Some(words.into());
    }
    let (old, new) = (table.position.board, after.public().position.board);
    let king = new.king(us).filter(|&king| old.king(us) != Some(king));
    let beside_king =
        king.and_then(|king| (attacks::king(king) & hidden(&after, !us)).next_square());
    let deaths = |master| before.live_imposters(master).len() > after.live_imposters(master).len();
    if deaths(us) {
        Some(format!("{name} captured an imposter of {name}'s own."))
    } else if let Some(square) = beside_king.filter(|_| table.active[!us]) {
        Some(format!("{name}'s king stepped next to {enemy}'s imposter on {square}."))
    } else if after.public().check && new.king_is_safe(!us) {
        Some(format!("This check came from an imposter among {enemy}'s own pawns."))
    } else {
        let moved = (hidden(&after, !us) - hidden(&before, !us)).next_square();
        moved
            .filter(|_| old.occupied().len() > new.occupied().len())
            .map(|to| format!("{name} captured on {to} with {enemy}'s imposter, unawares."))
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
    Hindsight { charts, ..Hindsight::from_each_ply(game, turning_point) }
}
