//! Stored progress, its page, and the dailies.

mod advice;
mod backups;
mod dailies;
mod results;
mod storage;

use oddboard::model::games::GameKind;
use oddboard::model::library::Library;
use oddboard::model::play::Command;
use oddboard::model::presenter::Intent;
use oddboard::model::progress::results::Gathering;
use oddboard::model::progress::{Day, GameProgress, Overview};
use oddboard::referee::Concession;

use crate::harness::{Browser, Tab, hell};
use crate::memory_storage::MemoryStorage;

const WON_HUNT: &str = "b1c3 g8f6 e2d3 a7b6 d3e4 f6e4";

fn day(text: &str) -> Day {
    Day::read(text).unwrap()
}

/// As the page shows it.
fn overview(library: &mut Library<MemoryStorage>) -> Overview {
    Gathering::new(library, &library.ids()).finish(library);
    Overview::of(library)
}

fn progress_in(browser: &Browser, kind: GameKind) -> GameProgress {
    overview(&mut browser.library()).games.into_iter().find(|game| game.kind == kind).unwrap()
}

/// Each row that has a result, as "hell Original 1-0-2": won, drawn and lost.
fn scores(browser: &Browser) -> Vec<String> {
    let mut rows = Vec::new();
    for game in overview(&mut browser.library()).games {
        for it in game.levels.iter().chain(&game.presets).filter(|it| it.is_played()) {
            rows.push(format!(
                "{} {} {}-{}-{}",
                game.kind.id(),
                it.against,
                it.won,
                it.drawn,
                it.lost
            ));
        }
    }
    rows
}

/// Makes each move once all that came before it has been shown.
fn play(you: &mut Tab, moves: &str) {
    for mv in moves.split(' ') {
        you.wait(5000);
        you.make(mv);
    }
    you.wait(5000);
}

fn finish_first_lesson_of_hell(you: &mut Tab) {
    you.visit("#learn=hell");
    play(you, "e2d3 g8f6 d1e2 g7g8");
}

fn win_a_hunt(browser: &Browser) -> Tab {
    let mut you = browser.open(&browser.store(&hell("lair:e4"), ""));
    play(&mut you, WON_HUNT);
    you
}

/// The first person at the table resigns.
fn resign(you: &mut Tab) {
    you.wait(5000);
    let seat = you.play().session().people()[0];
    you.send(Command::Intent(Intent::Play(Concession::Resign(seat).into())));
    assert!(you.game().result().is_some(), "{}", you.notice());
}
