//! What a submitter and a worker must agree on.

use ridotto_compile::CheckedScenario;
use ridotto_file::PortableScenario;
use ridotto_model::Scenario;
use ridotto_sim::{Ledger, MODEL_REVISION, RunSeed};
use ridotto_study::one_run;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Rises whenever a recipe or a ledger's bytes change their form.
const JOB_FORMAT: u32 = 5;

/// Only programs of the same revision work together.
pub fn revision() -> String {
    format!("{MODEL_REVISION}.{JOB_FORMAT}")
}

#[derive(Serialize, Deserialize)]
struct Recipe {
    seed: u64,
    scenario: PortableScenario,
}

/// A job as the queue holds it.
pub(crate) fn recipe(scenario: &Scenario, seed: u64) -> String {
    let scenario = PortableScenario::of(scenario);
    // Only a map whose keys are not text can fail, and there is none.
    serde_json::to_string(&Recipe { seed, scenario }).unwrap_or_default()
}

/// A job that is ready to run.
pub(crate) struct Job {
    pub(crate) scenario: Arc<CheckedScenario>,
    seed: u64,
}

impl Job {
    pub(crate) fn read(recipe: &str) -> Result<Self, String> {
        let Recipe { seed, scenario } = serde_json::from_str(recipe)
            .map_err(|error| format!("the job is unreadable: {error}"))?;
        let scenario = scenario.check("the job").map_err(|faults| faults.to_string())?;
        Ok(Self { scenario: Arc::new(scenario), seed })
    }

    /// One run's result, unless it was stopped.
    pub(crate) fn run(&self, run: u32, stop: &AtomicBool) -> Option<Vec<u8>> {
        let seed = RunSeed { seed: self.seed, run: run.into() };
        one_run(&self.scenario, seed, stop).as_ref().map(Ledger::to_bytes)
    }
}
