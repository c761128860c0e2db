//! One run, with its logs as tables in memory.

use crate::{Details, Error, Monitor, Scenario, Table};
use ridotto_model::Time;
use ridotto_output::Logs;
use ridotto_sim::{Ledger, RunSeed, Simulation};
use ridotto_study::{document, run_to_end};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What `ridotto run` would give with `--json` and `--out`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoggedRun {
    /// Every figure, under the keys of the command's JSON.
    pub json: Value,
    /// `visits`, `sittings`, `units`, `hours`, and any details that were asked for.
    pub logs: BTreeMap<&'static str, Table>,
}

impl Scenario {
    /// Makes the same run as [`run`](Self::run) to its end, and keeps its logs.
    pub fn logged_run(
        &self,
        seed: u64,
        number: u64,
        details: Details,
        monitor: &Monitor,
    ) -> Result<LoggedRun, Error> {
        let (scenario, stop) = (&self.checked, monitor.threads().0);
        let unkept = |error| Error::at("the logs", format!("{error}"), "make a shorter run");
        let mut simulation = Simulation::new(Arc::clone(scenario), RunSeed { seed, run: number });
        let mut ledger = Ledger::new(Arc::clone(scenario));
        let mut logs = Logs::in_memory(details, scenario, stop).map_err(unkept)?;

        let hours = |time: Time| time.hours().ceil() as u64;
        let tell = |now| monitor.tell("hours", hours(now), Some(hours(scenario.period.duration)));
        let is_over = run_to_end(&mut simulation, &mut (&mut ledger, &mut logs), stop, tell);
        let summary = monitor.whole(is_over.then(|| ledger.summary()))?;
        let keys = json!({ "seed": seed, "run": number, "work": simulation.work() });
        Ok(LoggedRun {
            json: document::about(scenario, [keys, json!(summary)]),
            logs: logs.into_tables(&summary).map_err(unkept)?,
        })
    }
}
