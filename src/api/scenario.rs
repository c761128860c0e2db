//! A checked scenario, and what can be asked of it.

use crate::{Error, Forecast, Run, ScenarioBuilder};
use ridotto_sim::RunSeed;
use ridotto_study::{MAX_RUNS, RunPlan};
use ridotto_syntax::Diagnostic;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// A floor, its games and its customers, checked and ready to run. It is cheap to clone.
#[derive(Clone)]
pub struct Scenario(pub(crate) Arc<ridotto_compile::CheckedScenario>);

impl Scenario {
    /// The scenario in a TOML file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        ScenarioBuilder::load(path)?.build()
    }

    /// The scenario in TOML text.
    pub fn parse(text: &str) -> Result<Self, Error> {
        ScenarioBuilder::parse(text)?.build()
    }

    /// A built-in example: `corner-room`, `resort` or `textbook`.
    pub fn example(name: &str) -> Result<Self, Error> {
        ScenarioBuilder::example(name)?.build()
    }

    /// Its `name` key.
    pub fn name(&self) -> &str {
        &self.0.model.name
    }

    /// Starts the run with this number, counted from 0, of the forecast with this seed.
    pub fn run(&self, seed: u64, number: u64) -> Run {
        Run::new(Arc::clone(&self.0), RunSeed { seed, run: number })
    }

    /// Runs it many times. It fails only if the number of runs is not from 1 to 1,000,000.
    pub fn forecast(&self, options: ForecastOptions) -> Result<Forecast, Error> {
        let plan = options.0;
        let forecast = (plan.runs <= MAX_RUNS).then(|| ridotto_study::forecast(&self.0, plan));
        forecast.flatten().ok_or_else(|| {
            let cause = format!("a forecast cannot have {} runs", plan.runs);
            Error::new(Diagnostic::new(
                "ForecastOptions::runs",
                cause,
                format!("ask for 1 to {MAX_RUNS}"),
            ))
        })
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Scenario").field("name", &self.0.model.name).finish_non_exhaustive()
    }
}

/// How to make a forecast. The default is seed 1, every core, and from 100 to 10,000 runs: as
/// many as it takes for the intervals to be trusted. One of over 14 days is composed from a
/// sample of single days.
#[derive(Clone, Debug)]
#[must_use]
pub struct ForecastOptions(RunPlan);

impl Default for ForecastOptions {
    fn default() -> Self {
        Self(RunPlan::new(1, None))
    }
}

impl ForecastOptions {
    /// Sets the number of runs, which are then played whole however long they are.
    pub fn runs(self, runs: u32) -> Self {
        Self(RunPlan { runs, most_runs: runs, may_compose: false, ..self.0 })
    }

    /// Sets the seed, which decides every run.
    pub fn seed(self, seed: u64) -> Self {
        Self(RunPlan { seed, ..self.0 })
    }

    /// Sets how many runs are made at once, which changes no result.
    pub fn threads(self, threads: usize) -> Self {
        Self(RunPlan { threads, ..self.0 })
    }
}
