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

fn hard_choices(referee: &Referee) -> Vec<String> {
    (0..4).map(|seed| choice(referee, Level::Hard, seed)).collect()
}

#[test]
fn hard_does_not_offer_its_queen_where_a_secret_check_could_hide_behind_the_open_one() {
    // After Qe7 Qxe7, nothing would tell Black that the pawn on f7 gives check too.
    let referee = game("pick:b7,f7 pick:b2,g2 e4 d5 exd5 c6 Nc3 e5 d4 exd4 Qxd4 cxd5 Bf4 Nc6 Qe3");
    let replies = hard_choices(&referee);
    assert!(!replies.contains(&"d8e7".into()), "{replies:?}");
}

#[test]
fn hard_declines_a_queen_trade_that_could_leave_it_guessing_which_pawn_gives_check() {
    // Qxd7 would let b7 take a rook, but the recapture wakes any imposter on f2 or h2.
    let referee = game(
        "pick:b7,f7 pick:a2,h2 e4 d5 exd5 h5 Nf3 e5 d4 e4 Qe2 Nf6 Nc3 Bf5 Bg5 c6 Bxf6 gxf6 Nxe4 Bxe4 \
         Qxe4 Be7 Be2 cxd5 Qf5 a6 O-O Qd7",
    );
    let replies = hard_choices(&referee);
    assert!(!replies.contains(&"f5d7".into()), "{replies:?}");
}

#[test]
fn only_hard_risks_its_king_to_win_a_queen() {
    // Bxe2 loses on the spot if f7 is an imposter.
    let referee = game(
        "pick:b7,g7 pick:f2,g2 Nc3 b5 e4 b4 Na4 e5 d4 exd4 Nf3 c5 c3 d5 exd5 Qe7 Be2 Ba6 d6 Qxe2 Qxe2",
    );
    assert_eq!(hard_choices(&referee), ["a6e2"; 4]);
    assert!(!choices(&referee).contains(&"a6e2".into()));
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
