//! A run that is read at even times, to show how its luck unfolded.

use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Figures, Ledger, RunSeed, Simulation};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How one run went.
#[derive(Deserialize, Serialize)]
pub struct RunTimeline {
    /// Its win so far at each of the [times](Self::times).
    pub wins: Vec<f64>,
    /// Its theo likewise.
    pub theos: Vec<f64>,
    /// At its end.
    pub profit: f64,
}

impl RunTimeline {
    /// How many times a run is read: at its start, and after each of 48 stretches.
    pub const READINGS: usize = 49;

    /// When a scenario's runs are read.
    pub fn times(scenario: &CheckedScenario) -> impl Iterator<Item = Time> {
        let stretches = Self::READINGS as i64 - 1;
        (0..=stretches).map(move |place| Time(scenario.period.duration.0 * place / stretches))
    }

    /// The ledger that [`one_run`](crate::one_run) would give and its timeline, unless it was stopped.
    pub fn trace(
        scenario: &Arc<CheckedScenario>,
        seed: RunSeed,
        stop: &AtomicBool,
    ) -> Option<(Ledger, Self)> {
        let mut simulation = Simulation::new(Arc::clone(scenario), seed);
        let mut ledger = Ledger::new(Arc::clone(scenario));
        let mut timeline = Self { wins: Vec::new(), theos: Vec::new(), profit: 0.0 };
        for time in Self::times(scenario) {
            if !simulation.advance_to(time, &mut ledger, |_| !stop.load(Ordering::Relaxed)) {
                return None;
            }
            let Figures { win, theo, profit, .. } = simulation.books_so_far(&ledger).totals();
            timeline.wins.push(win);
            timeline.theos.push(theo);
            timeline.profit = profit;
        }
        Some((ledger, timeline))
    }
}
