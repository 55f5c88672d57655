//! A record's limits, and the ending that is allowed beyond them.

use oddboard::referee::Referee;
use oddboard::referee::record::{MOST_ACTIONS, MOST_BYTES};
use oddboard::store::link;
use oddboard::{Error, Game, catalog};

use super::{AMONG_US, HELL};

#[test]
fn the_size_limit() {
    let padded = |size: usize| HELL.to_string() + &" ".repeat(size - HELL.len());
    assert!(Game::load(&padded(MOST_BYTES)).is_ok());
    assert_eq!(Game::load(&padded(MOST_BYTES + 1)).unwrap_err(), Error::TooLarge);
    assert_eq!(Game::load_bytes(&vec![0; MOST_BYTES + 1]).unwrap_err(), Error::TooLarge);
}

#[test]
fn the_limit_on_actions() {
    let shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle();
    let longest =
        format!("{HELL} {}", shuffle.take(MOST_ACTIONS - 1).collect::<Vec<_>>().join(" "));
    assert_eq!(Game::load(&longest).unwrap().play("f6g8"), Err(Error::TooManyActions));
    assert_eq!(Game::load(&format!("{longest} f6g8")).unwrap_err(), Error::TooManyActions);
}

/// Makes `token`, checks that the record loads from a file and from a link, and takes it back.
fn assert_ends_by(game: &mut Referee, token: &str) {
    game.play(token).unwrap();
    let record = game.export();
    let copy = Game::load_bytes(record.as_bytes()).unwrap();
    assert!(copy.result().is_some() && copy.export() == record, "{token}");
    assert!(link::read(&link::write(&record)).unwrap() == record, "{token}");
    game.truncate(game.plies() - 1);
}

#[test]
fn a_game_with_the_most_actions_can_still_end() {
    let shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle();
    let longest =
        format!("{HELL} {}", shuffle.take(MOST_ACTIONS - 1).collect::<Vec<_>>().join(" "));
    let mut game = catalog::load(&longest).unwrap();
    assert_ends_by(&mut game, "resign:white");
    assert_ends_by(&mut game, "timeout:black");
    let twice = Game::load(&format!("{longest} resign:white resign:black"));
    assert_eq!(twice.unwrap_err(), Error::TooManyActions);
}

#[test]
fn a_game_with_the_most_bytes_can_still_end() {
    let mut game = catalog::load(AMONG_US).unwrap();
    let room = MOST_BYTES - game.export().len() - "{} ".len();
    game.set_comment(0, &("é".repeat(room / 2) + &"x".repeat(room % 2))).unwrap();
    assert_eq!((game.export().len(), game.play("e4")), (MOST_BYTES, Err(Error::TooLarge)));
    for token in ["resign:white", "timeout:white", "agree-draw"] {
        assert_ends_by(&mut game, token);
    }
    let over = format!("{} agree-draw", game.export() + " ");
    assert_eq!(Game::load(&over).unwrap_err(), Error::TooLarge);
}
