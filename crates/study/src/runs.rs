//! The one place where a study's runs are made.

use crate::Tally;
use crate::threads::in_order;
use ridotto_casino::{Casino, Ledger, Observer, RunSeed, Scenario, Time};
use ridotto_crowd::Kernel;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most runs in one forecast.
pub const MAX_RUNS: u32 = 1_000_000;

/// Which runs to make, and how. Only `seed` and `runs` bear on the result.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Decides every run.
    pub seed: u64,
    /// How many.
    pub runs: u32,
    /// How many at once.
    pub threads: usize,
    /// Which steering kernel.
    pub kernel: Kernel,
}

/// Steps a casino to its end, telling `progress` the time now and then. False if it was stopped.
pub fn run_to_end(
    casino: &mut Casino,
    events: &mut impl Observer,
    stop: &AtomicBool,
    mut progress: impl FnMut(Time),
) -> bool {
    const STEPS_BETWEEN_CHECKS: usize = 64;
    while !casino.is_over() {
        if stop.load(Ordering::Relaxed) {
            return false;
        }
        for _ in 0..STEPS_BETWEEN_CHECKS {
            casino.step(events);
        }
        progress(casino.now());
    }
    true
}

/// Makes the plan's runs of each scenario, calling `progress` after each run.
///
/// The scenarios take turns, so if `stop` is raised every tally still holds the same first runs.
pub(crate) fn side_by_side(
    scenarios: &[&Arc<Scenario>],
    plan: Plan,
    stop: &AtomicBool,
    mut progress: impl FnMut(),
) -> Vec<Tally> {
    let count = scenarios.len() as u64;
    let blanks: Vec<_> = scenarios.iter().map(|&each| Ledger::new(Arc::clone(each))).collect();
    let run = |job: u64| {
        let (which, seed) = ((job % count) as usize, RunSeed { seed: plan.seed, run: job / count });
        let mut casino = Casino::new(Arc::clone(scenarios[which]), seed, plan.kernel);
        let mut ledger = blanks[which].clone();
        run_to_end(&mut casino, &mut ledger, stop, |_| {}).then_some(ledger)
    };
    let mut tallies: Vec<_> = scenarios.iter().map(|_| Tally::default()).collect();
    let mut round = Vec::new();
    in_order(plan.threads, count * u64::from(plan.runs), run, |ledger| {
        round.push(ledger);
        if round.len() == tallies.len() {
            tallies.iter_mut().zip(round.drain(..)).for_each(|(tally, ledger)| tally.add(ledger));
        }
        progress();
    });
    tallies
}
