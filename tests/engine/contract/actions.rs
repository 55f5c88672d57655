//! A typed action fares as its token does.

use oddboard::among_us::{self, AmongUs};
use oddboard::catalog::{self, Action};
use oddboard::chess::{Square, step};
use oddboard::referee::Concession;
use oddboard::{Seat, Viewer, hell};

use crate::support::random::RandomGame;

#[test]
fn judging_an_action_and_playing_it_agree_with_playing_its_token() {
    for seed in 0..30 {
        let mut game = RandomGame::new(seed);
        let mut actions: Vec<Action> = vec![Concession::AgreeDraw.into()];
        actions.extend(Seat::ALL.map(|seat| Action::from(Concession::Resign(seat))));
        actions.extend(Seat::ALL.map(|seat| Action::from(Concession::Timeout(seat))));
        while game.referee.plies() < 40 && game.advance() {
            actions.extend(game.rng.pick(&catalog::candidates(&game.referee)));
            actions.extend(catalog::random_action(&game.referee, &mut game.rng));
            for &action in &actions {
                let (mut typed, mut written) = (game.referee.clone(), game.referee.clone());
                let answer = written.play(&action.to_string());
                assert_eq!(catalog::judge(&typed, action), answer);
                assert_eq!(catalog::play(&mut typed, action), answer);
                assert_eq!((typed.export(), typed.result()), (written.export(), written.result()));
            }
        }
    }
}

#[test]
fn an_action_of_another_game_is_refused() {
    let mut game = catalog::load(r#"[Game "among-us"] pick:b7,g7 pick:b2,c2"#).unwrap();
    let mv = step(Square::E2, Square::E4);
    let refusal = catalog::play(&mut game, hell::Action::Move(mv).into()).unwrap_err();
    assert_eq!(refusal.cause(), "it is not an action of this game");
    let action = catalog::of_move(&game, mv);
    assert_eq!((catalog::play(&mut game, action), action.chess_move()), (Ok(()), Some(mv)));
}

#[test]
fn a_past_action_is_shown_only_to_those_who_saw_it() {
    let game = catalog::load(r#"[Game "among-us"] pick:b7,g7 resign:black"#).unwrap();
    let seen = |index, seat| game.action::<AmongUs>(index, Viewer::Seat(seat));
    assert!(matches!(seen(0, Seat::White), Some(among_us::Action::Pick(_))));
    assert_eq!((seen(0, Seat::Black), seen(1, Seat::Black)), (None, None));
}
