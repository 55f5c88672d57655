//! One visit to the table, which follows from its seed alone.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use oddboard::referee::Rng;

use super::Sabotage;
use super::checks::{Checks, Promise, Twin};
use super::chooser::Chooser;
use super::start::Start;
use super::step::{Deed, Step};
use super::tally::Tally;
use super::world::{Observation, World};

const MOST_STEPS: u64 = 400;
/// Time enough for a replay, a rematch or a branch.
const MOST_STEPS_AFTER_THE_END: u64 = 15;
const STEPS_REPORTED: usize = 20;

pub struct Episode {
    world: World,
    twin: Option<Twin>,
    checks: Checks,
    chooser: Chooser,
    /// The latest observation of each tab.
    seen: Vec<Observation>,
    steps: Vec<Step>,
    sabotage: Sabotage,
}

pub struct Failure {
    /// Empty after a panic.
    pub broken: Vec<(Promise, String)>,
    seed: u64,
    entrance: String,
    steps: Vec<Step>,
}

impl Episode {
    /// Says how many steps it took.
    pub fn run(
        seed: u64,
        most_steps: u64,
        sabotage: Sabotage,
        tally: &mut Tally,
    ) -> Result<u64, Failure> {
        let mut rng = Rng::new(seed);
        let Start { entrance, twin, script } = Start::random(&mut rng);
        let browser_seed = rng.next_u64();
        let mut episode = Self {
            world: World::new(browser_seed, &entrance),
            twin: twin.map(|entrance| Twin::new(World::new(browser_seed, &entrance))),
            checks: Checks::default(),
            chooser: Chooser::new(rng, script),
            seen: Vec::new(),
            steps: Vec::new(),
            sabotage,
        };
        let play = AssertUnwindSafe(|| episode.play(most_steps.min(MOST_STEPS), tally));
        match panic::catch_unwind(play).unwrap_or(Err(Vec::new())) {
            Ok(()) => Ok(episode.steps.len() as u64),
            Err(broken) => {
                let entrance = format!("{entrance:?}");
                Err(Failure { broken, seed, entrance, steps: episode.steps })
            }
        }
    }

    fn play(&mut self, most_steps: u64, tally: &mut Tally) -> Result<(), Vec<(Promise, String)>> {
        self.take(Step { delay: 0, tab: 0, deed: Deed::Open }, tally)?;
        let mut idle = 0;
        while (self.steps.len() as u64) < most_steps && idle < MOST_STEPS_AFTER_THE_END {
            let step = self.chooser.step(&self.world.tabs, &self.seen);
            let tab = step.tab;
            self.take(step, tally)?;
            idle = if self.seen[tab].is_over(&self.world.tabs[tab]) { idle + 1 } else { 0 };
        }
        Ok(())
    }

    fn take(&mut self, step: Step, tally: &mut Tally) -> Result<(), Vec<(Promise, String)>> {
        self.steps.push(step.clone());
        let before = self.seen.get(step.tab);
        if let (Some(twin), Some(before)) = (&mut self.twin, before) {
            twin.foresee(&step, &self.world.tabs[step.tab], before);
        }
        let mut seen = self.world.take(&step);
        let tab = &self.world.tabs[step.tab];
        (self.sabotage)(tab, &mut seen);

        let mut broken = self.checks.after(&step, tab, &seen);
        if let Some(twin) = &mut self.twin {
            let compared = twin.follow(&step, tab, &seen, self.sabotage);
            broken.extend(compared.err().map(|detail| (Promise::TwinsLookAlike, detail)));
        }
        self.twin.take_if(|twin| twin.has_parted());
        tally.note(&step, tab, before, &seen, self.twin.is_some());
        match self.seen.get_mut(step.tab) {
            Some(latest) => *latest = seen,
            None => self.seen.push(seen),
        }
        if broken.is_empty() { Ok(()) } else { Err(broken) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { broken, seed, entrance, steps } = self;
        writeln!(f, "From {entrance}, the last steps were:")?;
        for step in &steps[steps.len().saturating_sub(STEPS_REPORTED)..] {
            writeln!(f, "  after {} ms, in tab {}: {:?}", step.delay, step.tab, step.deed)?;
        }
        for (promise, detail) in broken {
            writeln!(f, "Broken: {promise:?}: {detail}")?;
        }
        let variables = format!("ODDBOARD_SEED={seed} ODDBOARD_MONKEY_STEPS={}", steps.len());
        write!(f, "Reproduce with: {variables} cargo test --test model breaks_no_promise")
    }
}
