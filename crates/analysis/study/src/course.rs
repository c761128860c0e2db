//! A run that is read at even times, to show how its luck unfolded.

use ridotto_casino::{Casino, Figures, Ledger, RunSeed, Scenario, Time};
use ridotto_crowd::Kernel;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How one run went.
pub struct Course {
    /// Its win so far at each of the [times](Self::times).
    pub wins: Vec<f64>,
    /// Its theo likewise.
    pub theos: Vec<f64>,
    /// At its end.
    pub profit: f64,
}

impl Course {
    /// How many times a run is read: at its start, and after each of 48 stretches.
    pub const READINGS: usize = 49;

    /// When a scenario's runs are read.
    pub fn times(scenario: &Scenario) -> impl Iterator<Item = Time> {
        let stretches = Self::READINGS as i64 - 1;
        (0..=stretches).map(move |place| Time(scenario.period.duration.0 * place / stretches))
    }

    /// The ledger that [`one_run`](crate::one_run) would give and its course, unless it was stopped.
    pub fn trace(
        scenario: &Arc<Scenario>,
        seed: RunSeed,
        stop: &AtomicBool,
    ) -> Option<(Ledger, Self)> {
        let mut casino = Casino::new(Arc::clone(scenario), seed, Kernel::Vector);
        let mut ledger = Ledger::new(Arc::clone(scenario));
        let mut course = Self { wins: Vec::new(), theos: Vec::new(), profit: 0.0 };
        for time in Self::times(scenario) {
            while casino.now() < time {
                if stop.load(Ordering::Relaxed) {
                    return None;
                }
                casino.step(&mut ledger);
            }
            let Figures { win, theo, profit, .. } = ledger.totals();
            course.wins.push(win);
            course.theos.push(theo);
            course.profit = profit;
        }
        Some((ledger, course))
    }
}
