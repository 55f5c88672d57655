//! The documented surface, used as a dependent crate would use it.

use oddboard::{Actor, Error, Game, Seat, Viewer};

const PICKED: &str = r#"[Game "among-us"] pick:b7,g7 pick:b2,c2"#;

#[test]
fn a_game_can_be_played_out_with_nothing_else() {
    let mut game = Game::load(r#"[Game "hell"] [Movement "amazon"]"#).unwrap();
    for turn in 0..2_000 {
        match game.actor() {
            Some(Actor::Chance) => game.play_chance(1).unwrap(),
            Some(_) => game.play(&game.offered()[turn % game.offered().len()]).unwrap(),
            None => break,
        }
    }
    assert!(game.result().is_some());
    assert_eq!(Game::load(&game.export()).unwrap().result(), game.result());
}

#[test]
fn a_history_has_gaps_for_the_viewers_unknowns() {
    let game = Game::load(&format!("{PICKED} e4")).unwrap();
    let known = |viewer| game.view(viewer).history.iter().map(Option::is_some).collect::<Vec<_>>();
    assert_eq!(known(Viewer::Seat(Seat::Black)), [false, true, true]);
    assert_eq!(known(Viewer::Table), [false, false, true]);
}

#[test]
fn a_seat_that_the_game_lacks_sees_only_the_table() {
    let game = Game::load(PICKED).unwrap();
    assert_eq!(game.view(Viewer::Seat(Seat::Hell)), game.view(Viewer::Table));
}

#[test]
fn debug_output_holds_no_secret() {
    let debug = |record: &str| format!("{:?}", Game::load(record).unwrap());
    assert_eq!(debug(PICKED), debug(&PICKED.replace("b7", "a7")));
}

#[test]
fn a_refusal_crosses_threads_and_says_where() {
    let mut game = Game::load(PICKED).unwrap();
    let error = std::thread::spawn(move || game.play("e2e5")).join().unwrap().unwrap_err();
    assert!(matches!(error, Error::Action { number: 3, ref token, .. } if token == "e2e5"));
}
