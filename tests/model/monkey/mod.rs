//! A seeded monkey at the table, with every promise checked after each of its steps.
//!
//! `ODDBOARD_MONKEY_STEPS` says how long it goes on, and `ODDBOARD_SEED` where it starts.

mod checks;
mod chooser;
mod episode;
mod sabotage;
mod start;
mod step;
mod tally;
mod world;

use oddboard::referee::Rng;

use self::episode::{Episode, Failure};
use self::tally::Tally;
use self::world::Observation;

const USUAL_STEPS: u64 = 100_000;

/// Changes what the checks are shown, to prove that they look.
type Sabotage = fn(&crate::harness::Tab, &mut Observation);

/// Each episode's seed follows from the last one's, so a run can start at any episode.
fn run(mut seed: u64, mut steps: u64, sabotage: Sabotage) -> Result<Tally, Failure> {
    let mut tally = Tally::default();
    while steps > 0 {
        steps -= Episode::run(seed, steps, sabotage, &mut tally)?;
        seed = Rng::new(seed).next_u64();
    }
    Ok(tally)
}

fn number_from_environment(name: &str, usual: u64) -> u64 {
    std::env::var(name)
        .map_or(usual, |text| text.parse().unwrap_or_else(|_| panic!("{name} is not a number")))
}

fn one_in(rng: &mut Rng, odds: usize) -> bool {
    rng.below(odds) == 0
}

fn any<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    rng.pick(items).expect("there is something to choose from")
}

#[test]
fn the_monkey_breaks_no_promise() {
    let seed = number_from_environment("ODDBOARD_SEED", 1);
    let steps = number_from_environment("ODDBOARD_MONKEY_STEPS", USUAL_STEPS);
    let tally = run(seed, steps, |_, _| {}).unwrap_or_else(|failure| panic!("{failure}"));
    println!("{tally}");
    // A shorter run is for reproducing a failure.
    if steps >= USUAL_STEPS {
        assert_eq!(tally.neglected(), [], "the monkey did not get far enough");
    }
}
