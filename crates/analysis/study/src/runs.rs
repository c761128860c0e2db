//! Which runs a study wants, and the making of one.

use crate::trust::can_be_trusted;
use crate::{Tally, every_core};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Ledger, Observer, RunSeed, Simulation};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most runs in one forecast.
pub const MAX_RUNS: u32 = 1_000_000;

/// Which runs to make, and how. The threads have no bearing on the result.
#[derive(Clone, Copy, Debug)]
pub struct RunPlan {
    /// Decides every run.
    pub seed: u64,
    /// How many are made already, and so the number of the next.
    pub made: u32,
    /// How many there will then be in all.
    pub runs: u32,
    /// How many there may come to be, if those are too few for their intervals to be trusted.
    pub most_runs: u32,
    /// Whether a long forecast may be composed from single days, in place of whole runs.
    pub may_compose: bool,
    /// How many at once.
    pub threads: usize,
}

impl RunPlan {
    /// Exactly so many runs, or else as many as it takes, on every core.
    pub fn new(seed: u64, runs: Option<u32>) -> Self {
        let may_compose = runs.is_none();
        let (runs, most_runs) = runs.map_or((100, 10_000), |runs| (runs, runs));
        Self { seed, made: 0, runs, most_runs, may_compose, threads: every_core() }
    }

    /// How many runs are left to make, of so many scenarios.
    pub fn job_count(&self, scenarios: usize) -> u64 {
        scenarios as u64 * u64::from(self.runs - self.made)
    }

    /// The scenario's place and the seed of one of those. The scenarios take turns.
    pub fn job(&self, number: u64, scenarios: usize) -> (usize, RunSeed) {
        let (round, place) = (number / scenarios as u64, number % scenarios as u64);
        (place as usize, RunSeed { seed: self.seed, run: u64::from(self.made) + round })
    }

    /// The runs to make next, unless the tallies have enough or were stopped short.
    ///
    /// The tallies are of the same runs. The number doubles, so that luck has few chances to end it.
    pub fn extended(self, tallies: &[Tally]) -> Option<Self> {
        let is_done = tallies.iter().all(|tally| tally.outcomes.len() == self.runs as usize);
        let goes_on = is_done && self.runs < self.most_runs && !can_be_trusted(tallies);
        goes_on.then(|| Self { made: self.runs, runs: self.most_runs.min(2 * self.runs), ..self })
    }
}

/// Takes a run to its end, telling `progress` the time now and then. False if it was stopped.
pub fn run_to_end(
    simulation: &mut Simulation,
    events: &mut impl Observer,
    stop: &AtomicBool,
    mut progress: impl FnMut(Time),
) -> bool {
    let goes_on = |now| {
        progress(now);
        !stop.load(Ordering::Relaxed)
    };
    simulation.finish(events, goes_on)
}

/// The books of one whole run, unless it was stopped.
pub fn one_run(
    scenario: &Arc<CheckedScenario>,
    seed: RunSeed,
    stop: &AtomicBool,
) -> Option<Ledger> {
    let mut simulation = Simulation::new(Arc::clone(scenario), seed);
    let mut ledger = Ledger::new(Arc::clone(scenario));
    run_to_end(&mut simulation, &mut ledger, stop, |_| {}).then_some(ledger)
}
