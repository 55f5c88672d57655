//! Picks, traps, kicks and suspicion.

use std::collections::BTreeSet;

use oddboard::Seat;
use oddboard::among_us::{AmongUs, suspicion};
use oddboard::referee::Referee;
use oddboard::search::Level;

use crate::play::{choice, choices, load, play_out};

const SCOTCH: &str = "e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4 Nxd4 Bb4 Nxc6 dxc6";

fn game(actions: &str) -> Referee {
    load("among-us", actions)
}

/// By file, after the last action.
fn odds(referee: &Referee, seat: Seat) -> [f32; 8] {
    suspicion(&referee.briefing::<AmongUs>(referee.plies(), seat)).pop().unwrap()
}

#[test]
fn it_varies_its_picks() {
    let picks: BTreeSet<_> = (0..200).map(|seed| choice(&game(""), Level::Hard, seed)).collect();
    assert!(picks.len() >= 24, "{picks:?}");
}

#[test]
fn it_springs_the_scotch_trap() {
    let mut referee = game(&format!("pick:b7,g7 pick:a2,h2 {SCOTCH}"));
    assert_eq!(choices(&referee), ["d1d8"; 8]);
    referee.play("d1d8").unwrap();
    referee.play("e8d8").unwrap();
    for token in choices(&referee) {
        assert!(["g7h8q", "b7a8q"].contains(&token.as_str()), "{token}");
    }
}

#[test]
fn it_avoids_a_queen_trade_that_suspects_would_punish() {
    // In chess dxc6 is as good as bxc6, but it opens the file between the queens.
    let before_the_trap = SCOTCH.strip_suffix(" dxc6").unwrap();
    let replies = choices(&game(&format!("pick:b7,g7 pick:a2,h2 {before_the_trap}")));
    assert!(!replies.contains(&"d7c6".into()), "{replies:?}");
}

#[test]
fn a_check_that_nothing_else_explains_convicts_a_pawn() {
    let referee = game("pick:b7,f7 pick:a2,h2 e4 d5 Nf3 Qd6 Nc3 Qe5 Nxe5");
    let odds = odds(&referee, Seat::Black);
    assert!(odds[5] > 0.999, "{odds:?}");
    assert!((odds.iter().sum::<f32>() - 2.0).abs() < 0.001, "{odds:?}");
}

#[test]
fn a_check_that_is_not_announced_acquits_the_pawns_by_the_king() {
    let odds = odds(&game("pick:b7,g7 pick:a2,h2 e4 e5 Nf3 Qh4 Nxh4"), Seat::Black);
    assert_eq!([odds[3], odds[5]], [0.0; 2]);
    assert!(odds[4] > 0.0);
}

#[test]
fn the_true_picks_are_never_ruled_out() {
    for seed in 0..20 {
        let mut referee = game("pick:c7,f7 pick:b2,e2");
        play_out(&mut referee, Level::Easy, seed, 200, |_, _| {});
        for (seat, files) in [(Seat::Black, [2, 5]), (Seat::White, [1, 4])] {
            for odds in suspicion(&referee.briefing::<AmongUs>(referee.plies(), seat)) {
                assert!(files.iter().all(|&file| odds[file] > 0.0), "{}", referee.export());
            }
        }
    }
}

#[test]
fn it_kills_an_imposter_that_it_is_sure_of() {
    let referee = game("pick:b7,f7 pick:a2,h2 e4 e5 Nc3 kick:b7 Nf3 d6 d3 Qh4 Nxh4");
    for token in choices(&referee) {
        assert!(["kick:f7", "e8f7"].contains(&token.as_str()), "{token}");
    }
}

#[test]
fn it_does_not_kick_on_a_whim() {
    let tokens = choices(&game("pick:b7,g7 pick:a2,h2 e4 e5"));
    assert!(!tokens.iter().any(|token| token.starts_with("kick")), "{tokens:?}");
}

#[test]
fn it_spares_its_last_imposter() {
    let takes_the_pawn =
        |picks| choices(&game(&format!("{picks} pick:a2,h2 e4 kick:a7 Nc3 d5 Qe2 d4 d3 dxc3")));
    assert!(takes_the_pawn("pick:a7,h7").iter().any(|token| token.ends_with("c3")));
    assert!(!takes_the_pawn("pick:a7,d7").iter().any(|token| token.ends_with("c3")));
}
