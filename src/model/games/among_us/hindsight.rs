//! What the players of a finished game did not know at the time.

use crate::among_us::{AmongUs, suspicion};
use crate::chess::{BitBoard, Color, File, attacks, color_name};
use crate::model::presenter::{Chart, Hindsight, Knowledge, Series};
use crate::referee::{Referee, Rules, Seat};

fn hidden(truth: &AmongUs, master: Color) -> BitBoard {
    truth.live_imposters(master) - truth.public().revealed[master]
}

/// White's pick is the first action, and Black's the second.
fn pick_of(master: Color) -> Knowledge {
    Knowledge::of(master, master as usize + 1)
}

/// All that apply, since one left out for another's sake would give that other away.
fn unseen_turns(game: &Referee, ply: usize) -> Vec<(String, Knowledge)> {
    let truths = game.hindsight::<AmongUs>(ply - 1).zip(game.hindsight::<AmongUs>(ply));
    let Some((before, after)) = truths.filter(|(before, after)| before != after) else {
        return Vec::new();
    };
    let (public, us) = (before.public(), before.public().turn());
    let (name, enemy) = (color_name(us), color_name(!us));
    let (old, new) = (public.position.board, after.public().position.board);
    let mut turns = Vec::new();
    if before.live_imposters(us).len() > after.live_imposters(us).len() {
        turns.push((format!("{name} captured an imposter of {name}'s own."), pick_of(us)));
    }
    if let Some(king) =
        new.king(us).filter(|&king| public.active[!us] && old.king(us) != Some(king))
        && let Some(square) = (attacks::king(king) & hidden(&after, !us)).next_square()
    {
        let words = format!("{name}'s king stepped next to {enemy}'s imposter on {square}.");
        turns.push((words, pick_of(!us)));
    }
    if after.public().check && new.king_is_safe(!us) {
        let words = format!("This check came from an imposter among {enemy}'s own pawns.");
        turns.push((words, Knowledge::COMMON));
    }
    if let Some(to) = (hidden(&after, !us) - hidden(&before, !us)).next_square()
        && old.occupied().len() > new.occupied().len()
    {
        let words = format!("{name} captured on {to} with {enemy}'s imposter, unawares.");
        turns.push((words, pick_of(!us)));
    }
    turns
}

fn chart(game: &Referee, host: Color) -> Chart {
    let history = suspicion(&game.briefing::<AmongUs>(game.plies(), Seat::of(host)));
    let picks = game.view::<AmongUs>(game.plies(), Seat::of(!host)).imposters;
    let row = |file: File| {
        let is_guilty = picks.iter().flatten().any(|imposter| imposter.picked_on.file() == file);
        Series {
            name: file.to_string(),
            secret: is_guilty.then(|| ("imposter", pick_of(!host))),
            values: history.iter().map(|odds| odds[file as usize]).collect(),
        }
    };
    Chart {
        title: format!("How suspicious {}'s pawns were, move by move", color_name(host)),
        rows: File::ALL.map(row).into(),
    }
}

pub fn of(game: &Referee) -> Hindsight {
    let charts = Color::ALL.map(|host| chart(game, host)).into();
    Hindsight { charts, ..Hindsight::from_each_ply(game, unseen_turns) }
}
