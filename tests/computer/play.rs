//! Lets the computer play.

use oddboard::referee::{Referee, Rng};
use oddboard::search::{Budget, Level};
use oddboard::{Actor, catalog};

/// Stands in for the budget of `hard`, which is too slow for tests.
const MOST_NODES: u64 = 8_000;

/// `rest` is any further tags, and then the actions.
pub fn load(game: &str, rest: &str) -> Referee {
    catalog::load(&format!("[Game \"{game}\"] {rest}")).unwrap()
}

pub fn choice_within(referee: &Referee, level: Level, seed: u64, budget: Budget) -> String {
    let seat = referee.actor().and_then(Actor::seat).expect("a seat is to act");
    let briefing = catalog::brief(referee, seat);
    catalog::choose(referee.variant().id, &briefing, level, seed, budget).unwrap().to_string()
}

pub fn choice(referee: &Referee, level: Level, seed: u64) -> String {
    choice_within(referee, level, seed, Budget::of_nodes(level.nodes().min(MOST_NODES)))
}

/// What `medium` chooses with each of several seeds.
pub fn choices(referee: &Referee) -> Vec<String> {
    (0..8).map(|seed| choice(referee, Level::Medium, seed)).collect()
}

/// Plays every seat until the game ends or has `plies` actions. `watch` sees each choice first.
pub fn play_out(
    referee: &mut Referee,
    level: Level,
    seed: u64,
    plies: usize,
    mut watch: impl FnMut(&Referee, &str),
) {
    let mut rng = Rng::new(seed);
    while let Some(actor) = referee.actor().filter(|_| referee.plies() < plies) {
        if actor == Actor::Chance {
            referee.play_chance(seed).unwrap();
        } else {
            let token = choice(referee, level, rng.next_u64());
            watch(referee, &token);
            referee.play(&token).unwrap_or_else(|error| panic!("{error}\n{}", referee.export()));
        }
    }
}
