//! The collections' puzzles, and the progress that they leave.

use oddboard::model::games::GameKind;
use oddboard::model::play::Command;
use oddboard::model::presenter::Intent;
use oddboard::model::progress::puzzles::{self, Standing};
use oddboard::model::progress::{Daily, Day};
use oddboard::model::puzzles::{Posing, Selection};
use oddboard::puzzle::{self, Level};

use super::*;

/// Makes the prover's own choice at each decision.
fn solve(tab: &mut Tab, puzzle: &Puzzle) {
    while tab.mood() != Mood::Solved {
        tab.send(Command::from(Intent::Play(puzzle.hint(tab.game()).unwrap())));
        tab.settle();
        assert_ne!(tab.mood(), Mood::Wrong, "{puzzle}");
    }
}

#[test]
fn the_first_puzzles_of_each_game_can_be_solved_at_the_table() {
    for kind in GameKind::ALL {
        for number in 1..=6 {
            let mut tab = open(&puzzles::address(kind, number).to_string());
            tab.press_each(&["Hint", "Hint"]);
            solve(&mut tab, &puzzle::entry(kind.id(), number).unwrap().puzzle());
            let solved = Standing { is_solved: true, hints: 2, ..Standing::default() };
            assert_eq!(puzzles::standing(&tab.library, kind, number), solved);
        }
    }
}

#[test]
fn the_list_and_the_card_lead_on_to_the_next_that_is_not_solved() {
    let (kind, mut tab) = (GameKind::Hell, Tab::open("#puzzles"));
    let selection = Selection { kind, level: Level::Easy };
    let tiles = selection.listing(&tab.library).tiles;
    for (index, next) in [(1, 2), (0, 2)] {
        tab.visit(&tiles[index].address.to_string());
        tab.settle();
        solve(&mut tab, &Posing::read(&tiles[index].address).unwrap().puzzle);
        assert_eq!(tab.card().onwards.unwrap().address, tiles[next].address);
    }
    let listing = selection.listing(&tab.library);
    assert_eq!((listing.solved(), listing.next.unwrap().place), (2, 3));
    let third = Posing::read(&tiles[2].address).unwrap();
    assert!(third.title().starts_with("Puzzle 3, "), "{}", third.title());
}

#[test]
fn a_daily_counts_for_its_date_and_an_embed_for_nothing() {
    let (day, mut tab) = (Day::new(2026, 12, 30).unwrap(), Tab::open(""));
    let address = Daily::Puzzle(day).open(&mut tab.library, 0).to_string();
    for (keys, result) in [("&embed=1", None), ("", Some("Looked at the solution."))] {
        tab.visit(&format!("{address}{keys}"));
        tab.press("Solution");
        tab.settle();
        assert_eq!(Daily::Puzzle(day).result(&mut tab.library).as_deref(), result);
        assert_eq!(tab.offers("Share the result"), result.is_some());
    }
}
