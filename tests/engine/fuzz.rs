//! Damages sound input at random. No reader may panic, and what one accepts must be stable.
//! `ODDBOARD_FUZZ_INPUTS` says how many inputs each reader gets, and `ODDBOARD_SEED` where to start.

use std::panic::{AssertUnwindSafe, catch_unwind};

use oddboard::chess::{fen, perft};
use oddboard::puzzle::{self, Puzzle};
use oddboard::referee::Rng;
use oddboard::search::{Budget, Level};
use oddboard::store::{Address, Save, link};
use oddboard::{Game, Viewer, catalog};

use crate::support::composing::compose;
use crate::support::fixtures::FIXTURES;
use crate::support::random::{self, RandomGame};
use crate::support::setting;

/// What means something to one reader or another, apart by spaces.
const SPLINTERS: &str = "[ ] { } ( ) \" “ ’ \\ ` : , . … - – = x + # % %2 %ff & * 0 1. 1-0 ½-½ O-O \
    e.p. ♞ ♥ é 💥 \0 \u{1} \t \r \n \n\n \u{a0} \u{200b} \u{feff} 99999999999999999999 B b k q \
    a1 e4 h8 pick: kick: lair: roll: raise: card: club: resign: agree-draw skip [Format\"1\"] \
    [Title\"\"] [Removed\"d1\"] / A +q K P w [Active\"both\"] [AdversaryIn\"0\"] \
    [Promoted\"d1\"] [Converts\"on\"]";

fn mutate(bytes: &mut Vec<u8>, corpus: &[String], splinters: &[&str], rng: &mut Rng) {
    let start = rng.below(bytes.len() + 1);
    let length = rng.pick(&[0, 0, 1, 1, 2, 5, 40, usize::MAX]).unwrap();
    let end = start.saturating_add(length).min(bytes.len());
    let replacement = match rng.below(7) {
        0 => Vec::new(),
        1 => vec![rng.below(256) as u8],
        2 => b" ".into(),
        3 => bytes[start..end].to_ascii_uppercase(),
        4 => {
            let donor = corpus[rng.below(corpus.len())].as_bytes();
            donor.iter().skip(rng.below(donor.len())).take(rng.below(24)).copied().collect()
        }
        _ => rng.pick(splinters).unwrap().into(),
    };
    bytes.splice(start..end, replacement);
}

/// Feeds `read`, which tells whether it accepted its input.
fn fuzz(corpus: &[String], mut read: impl FnMut(&[u8]) -> bool) {
    let (first, inputs) = (setting("ODDBOARD_SEED", 0), setting("ODDBOARD_FUZZ_INPUTS", 5_000));
    let splinters: Vec<_> = SPLINTERS.split(' ').collect();
    let mut accepted = 0;
    for seed in first..first + inputs {
        let mut rng = Rng::new(seed);
        let mut input = corpus[rng.below(corpus.len())].clone().into_bytes();
        for _ in 0..rng.pick(&[1, 1, 2, 3, 8]).unwrap() {
            mutate(&mut input, corpus, &splinters, &mut rng);
        }
        let verdict = catch_unwind(AssertUnwindSafe(|| read(&input)));
        accepted +=
            u64::from(verdict.unwrap_or_else(|_| panic!("seed {seed}: {}", input.escape_ascii())));
    }
    println!("{accepted} of {inputs} inputs were accepted");
    assert!(accepted >= inputs / 100, "the damage is too heavy to get past the first check");
}

pub fn fuzz_text(corpus: &[String], mut read: impl FnMut(&str) -> bool) {
    fuzz(corpus, |bytes| read(&String::from_utf8_lossy(bytes)));
}

fn saves() -> [String; 3] {
    FIXTURES.map(|fixture| fixture.save.into())
}

fn records() -> Vec<String> {
    let typed = "Our game\r\n[Game “among-us”]\r\npick: g7, b7 pick:b2,c2\r\n\
        1.e4 a6 2. e5 {a \\} b} f5 3. exf6 e.p. e5 4.Nf3!? Nc6 5.Bb5 Qe7 6.O-O d6 7.fxe7 h6 8.exf8=Q+ 1-0";
    let random = (0..12).map(|seed| RandomGame::new(seed).finish(40).export());
    saves()
        .map(|save| Save::read(&save).unwrap().record)
        .into_iter()
        .chain(random)
        .chain([typed.into()])
        .collect()
}

fn is_one_line(message: &str) -> bool {
    !message.is_empty() && message.len() < 600 && !message.contains(char::is_control)
}

#[test]
fn the_record_reader() {
    fuzz(&records(), |bytes| match Game::load_bytes(bytes) {
        Ok(game) => {
            let copy = Game::load(&game.export()).unwrap();
            assert_eq!(copy.export(), game.export());
            assert_eq!(copy.view(Viewer::Table), game.view(Viewer::Table));
            true
        }
        Err(error) => {
            assert!(is_one_line(&error.to_string()), "{error}");
            false
        }
    });
}

/// Whatever position is accepted can be played on, by chance and by the computer.
#[test]
fn the_position_reader() {
    let mut rng = Rng::new(0);
    let ids = catalog::VARIANTS.iter().cycle().take(60).map(|variant| variant.id);
    let corpus: Vec<_> = ids.map(|id| compose(&random::tags(id, &mut rng), &mut rng)).collect();
    fuzz_text(&corpus, |text| match catalog::load(text) {
        Ok(mut game) => {
            assert!(catalog::load(&game.export()).unwrap().has_the_start_of(&game));
            while let Some(actor) = game.actor().filter(|_| game.plies() < 20) {
                let action = match actor.seat().filter(|_| game.plies() % 10 == 9) {
                    Some(seat) => {
                        let (id, briefing) = (game.variant().id, catalog::brief(&game, seat));
                        catalog::choose(id, &briefing, Level::Easy, 0, Budget::of_nodes(50))
                    }
                    None => catalog::random_action(&game, &mut Rng::new(game.plies() as u64)),
                };
                catalog::play(&mut game, action.unwrap()).unwrap();
            }
            true
        }
        Err(error) => {
            assert!(is_one_line(&error.to_string()) && is_one_line(&error.discreet()), "{error}");
            false
        }
    });
}

#[test]
fn typed_actions() {
    let mut games: Vec<_> = (0..6).map(|seed| RandomGame::new(seed).finish(24)).collect();
    games.extend(records().iter().map(|record| catalog::load(record).unwrap()));
    let offers: Vec<_> = games.iter().flat_map(|game| game.offered()).collect();
    fuzz_text(&offers, |typed| {
        let mut is_accepted = false;
        for game in &mut games {
            let (plies, meaning) = (game.plies(), crate::support::interpret(game, typed));
            assert!(is_one_line(&meaning.unwrap_or_else(|error| error.to_string())));
            match game.play(typed) {
                Ok(()) => is_accepted = true,
                Err(error) => assert!(is_one_line(&error.to_string()) && game.plies() == plies),
            }
            game.truncate(plies);
        }
        is_accepted
    });
}

#[test]
fn the_link_reader() {
    let records = records();
    let links: Vec<_> = records.iter().map(|record| link::write(record)).collect();
    fuzz_text(&links, |text| {
        assert_eq!(link::read(&link::write(text)).as_deref(), Ok(text));
        link::read(text).inspect(|record| assert!(records.contains(record))).is_ok()
    });
}

#[test]
fn the_puzzle_reader() {
    let entries = catalog::VARIANTS.iter().flat_map(|variant| puzzle::collection(variant.id));
    let texts: Vec<_> = entries.map(|entry| entry.text.to_string()).collect();
    fuzz_text(&texts, |text| match Puzzle::read(text) {
        Ok(puzzle) => {
            assert_eq!(Puzzle::from_link(&puzzle.link()).as_ref(), Ok(&puzzle));
            // These may be long, as they name every card of a hand.
            assert!(!puzzle.shown().concat().contains(char::is_control));
            true
        }
        Err(cause) => {
            assert!(is_one_line(&cause.to_string()), "{cause}");
            false
        }
    });
}

#[test]
fn the_address_reader() {
    let written =
        |record: &String| Address::read("#new=hell&embed").with("record", record).to_string();
    fuzz_text(&records().iter().map(written).collect::<Vec<_>>(), |text| {
        let address = Address::read(text);
        assert_eq!(Address::read(&address.to_string()), address);
        address.get("record").is_some_and(|record| Game::load(record).is_ok())
    });
}

#[test]
fn the_save_reader() {
    fuzz_text(&saves(), |text| match Save::read(text) {
        Ok(save) => {
            assert_eq!(Save::read(&save.to_string()).as_ref(), Ok(&save));
            true
        }
        Err(cause) => {
            assert!(is_one_line(&cause.to_string()), "{cause}");
            false
        }
    });
}

#[test]
fn the_fen_reader() {
    let lines = include_str!("../fixtures/perft.txt").lines().skip(1);
    let fens: Vec<_> = lines.map(|line| line.split("; ").nth(1).unwrap().to_string()).collect();
    fuzz_text(&fens, |text| fen::read(text).is_ok_and(|position| perft(&position, 2) > 0));
}
