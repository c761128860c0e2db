//! Which runs to make.

use crate::{Error, Monitor};
use ridotto_study::{MAX_RUNS, RunPlan};

/// How to make a forecast, a comparison or a sweep. The default is seed 1, every core, and from 100 to 10,000 runs: as
/// many as it takes for the intervals to be trusted. A forecast of over 14 days is composed from a
/// sample of single days.
#[derive(Clone, Debug)]
#[must_use]
pub struct ForecastOptions {
    plan: RunPlan,
    pub(crate) monitor: Monitor,
}

impl Default for ForecastOptions {
    fn default() -> Self {
        Self { plan: RunPlan::new(1, None), monitor: Monitor::default() }
    }
}

impl ForecastOptions {
    /// Sets the number of runs, which are then played whole however long they are.
    pub fn runs(self, runs: u32) -> Self {
        Self { plan: RunPlan { runs, most_runs: runs, may_compose: false, ..self.plan }, ..self }
    }

    /// Sets the seed, which decides every run.
    pub fn seed(self, seed: u64) -> Self {
        Self { plan: RunPlan { seed, ..self.plan }, ..self }
    }

    /// Sets how many runs are made at once, which changes no result.
    pub fn threads(self, threads: usize) -> Self {
        Self { plan: RunPlan { threads, ..self.plan }, ..self }
    }

    /// Lets another thread follow and stop the work.
    pub fn monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    pub(crate) fn plan(&self) -> Result<RunPlan, Error> {
        if (1..=MAX_RUNS).contains(&self.plan.runs) {
            return Ok(self.plan);
        }
        let cause = format!("a forecast cannot have {} runs", self.plan.runs);
        Err(Error::at("runs", cause, format!("ask for 1 to {MAX_RUNS}")))
    }
}
