//! Whatever the move list shows for a seat's action can be typed back.

use std::collections::BTreeSet;

use oddboard::referee::Referee;
use oddboard::{Viewer, catalog};

use crate::support::interpret;
use crate::support::random::RandomGame;

/// Types back the label of each action that is allowed now, and notes the words in them.
fn type_each_back(game: &mut Referee, words: &mut BTreeSet<String>) {
    let plies = game.plies();
    for offer in catalog::candidates(game) {
        if catalog::play(game, catalog::complete(game, offer)).is_err() {
            continue;
        }
        let label = game.step(plies, Viewer::Table).unwrap().label;
        game.truncate(plies);
        if label == "Picks" {
            continue;
        }
        let endings = ["+", " dies", " wakes it", ": imposter", ": innocent"];
        let short = endings.iter().fold(&*label, |text, ending| text.trim_end_matches(ending));
        for typed in [&label, short, &format!("12. {label} ★ ¶")] {
            assert_eq!(catalog::interpret(game, typed), Ok(offer), "{typed}\n{}", game.export());
        }
        words.extend(label.split(' ').map(String::from));
    }
}

#[test]
fn each_label_reads_back_as_its_action() {
    let mut words = BTreeSet::new();
    for seed in 0..90 {
        let mut game = RandomGame::new(seed);
        while game.referee.plies() < 200 && game.advance() {
            if game.rng.below(8) == 0 {
                type_each_back(&mut game.referee, &mut words);
            }
        }
    }
    let kinds = "Imposter Accuses Kicks imposter innocent Convert Strikes wakes Ae4 Tower Raises \
        Club Forces Advances Spade Skips Ace Heart";
    let unmet: Vec<_> = kinds.split(' ').filter(|&kind| !words.contains(kind)).collect();
    assert!(unmet.is_empty(), "the games had no {unmet:?}");
    assert!(words.iter().any(|word| word.starts_with("Ax")));
}

#[test]
fn labels_that_random_games_seldom_reach() {
    let among_us = "[Game \"among-us\"] pick:b7,g7 pick:b2,c2";
    let failing = format!("{among_us} b4 h6 b5 h5 b6 h4 bxc7 h3");
    let cornered = "[Game \"hell\"] [Converts \"on\"] [Kill \"no-pawns\"] [Ambush \"barred\"] \
        [Removed \"a2 b2 c2 d2 e2 f2 g2 h2 a7 b7 c7 d7 e7 f7 g7 h7\"] lair:d2 d1d2 e8f7";
    for (record, typed, token) in [
        (cornered, "Stays", "stay"),
        (&*failing, "cxb8=Q dies", "c7b8q"),
        (among_us, "KICKS B2: INNOCENT", "kick:b2"),
        (among_us, "accuses bxb2", "c1b2"),
        // The rules then say why not.
        (among_us, "Kicks b5", "kick:b5"),
    ] {
        assert_eq!(interpret(&catalog::load(record).unwrap(), typed).as_deref(), Ok(token));
    }
}

#[test]
fn a_label_with_other_words_is_refused_and_no_label_is_a_records_token() {
    let mut game = catalog::load("[Game \"hell\"] [Converts \"on\"] lair:f3 e2f3 e7f6").unwrap();
    assert!(interpret(&game, "Ae2 or not").is_err());
    assert_eq!(
        interpret(&game, "Resigns").unwrap_err().cause(),
        "giving up and agreeing a draw are not moves"
    );
    let cause = interpret(&game, "Strikes e1").unwrap_err().cause();
    assert_eq!(cause, "that does not name one action that is possible here");
    assert!(game.play("Ae2").is_err());
}
