//! Which runs a study wants, and the making of one.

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

/// The books of one whole run, unless it was stopped.
pub fn one_run(
    scenario: &Arc<Scenario>,
    seed: RunSeed,
    kernel: Kernel,
    stop: &AtomicBool,
) -> Option<Ledger> {
    let mut casino = Casino::new(Arc::clone(scenario), seed, kernel);
    let mut ledger = Ledger::new(Arc::clone(scenario));
    run_to_end(&mut casino, &mut ledger, stop, |_| {}).then_some(ledger)
}
