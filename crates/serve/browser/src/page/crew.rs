//! A study's runs, made in a worker for each core.

use super::Page;
use crate::worker;
use ridotto_compile::CheckedScenario;
use ridotto_file::PortableScenario;
use ridotto_sim::{Ledger, RunSeed};
use ridotto_studio::{Cores, Host};
use ridotto_study::{Executor, RunPlan, RunTimeline, one_run};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::prelude::{JsError, JsValue, UnwrapThrowExt, wasm_bindgen};

/// Runs that may be ordered and not yet delivered, which bounds the results that wait in memory.
const MOST_AHEAD: u64 = 256;

/// The session's end: it orders runs, and collects them in order.
pub(crate) struct Crew<'a>(pub(crate) &'a Page);

impl Crew<'_> {
    fn gather(
        &self,
        scenarios: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        is_traced: bool,
        deliver: &mut dyn FnMut(Ledger, Option<RunTimeline>),
    ) {
        let portable = |scenario: &&Arc<CheckedScenario>| {
            JsValue::from(serde_json::to_string(&PortableScenario::of(&scenario.model)).ok())
        };
        let texts: Vec<_> = scenarios.iter().map(portable).collect();
        let batch = self.0.batches.replace(self.0.batches.get() + 1);
        let jobs = plan.job_count(scenarios.len());
        let (mut ordered, mut delivered) = (0, 0);
        while delivered < jobs && !self.is_stopped() {
            while ordered < jobs.min(delivered + MOST_AHEAD) {
                let (place, RunSeed { seed, run }) = plan.job(ordered, scenarios.len());
                worker::order(batch, &texts[place], seed, run, is_traced);
                ordered += 1;
            }
            let Some(bytes) = worker::collect() else {
                self.0.catch_up();
                continue;
            };
            let (ledger, timeline) = postcard::from_bytes(&bytes).unwrap_throw();
            let (place, _) = plan.job(delivered, scenarios.len());
            let ledger = Ledger::from_bytes(scenarios[place], ledger);
            deliver(ledger.expect_throw("a run does not fit its scenario"), timeline);
            delivered += 1;
        }
    }
}

impl Executor for Crew<'_> {
    fn execute(
        &mut self,
        scenarios: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        deliver: &mut dyn FnMut(Ledger),
    ) {
        self.gather(scenarios, plan, false, &mut |ledger, _| deliver(ledger));
    }

    fn is_stopped(&self) -> bool {
        self.0.stop().load(Ordering::Relaxed)
    }
}

impl Cores for Crew<'_> {
    fn trace(
        &mut self,
        scenario: &Arc<CheckedScenario>,
        plan: RunPlan,
        deliver: &mut dyn FnMut((Ledger, RunTimeline)),
    ) {
        self.gather(&[scenario], plan, true, &mut |ledger, timeline| {
            deliver((ledger, timeline.unwrap_throw()));
        });
    }
}

/// The other end, in each of the crew's workers.
#[wasm_bindgen]
#[derive(Default)]
pub struct Runner {
    /// By their text, each with the last batch that ran it.
    scenarios: HashMap<String, (Arc<CheckedScenario>, u32)>,
}

#[wasm_bindgen]
impl Runner {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes one run, as it was ordered.
    pub fn run(
        &mut self,
        batch: u32,
        text: String,
        seed: u64,
        run: u64,
        is_traced: bool,
    ) -> Result<Vec<u8>, JsError> {
        let scenario = match self.scenarios.get(&text) {
            Some((scenario, _)) => Arc::clone(scenario),
            None => (serde_json::from_str::<PortableScenario>(&text)?.check("the run"))
                .map_err(|faults| JsError::new(&faults.to_string()))?
                .into(),
        };
        self.scenarios.insert(text, (Arc::clone(&scenario), batch));
        // The batch before stays, since the next scenarios will share its odds and routes.
        self.scenarios.retain(|_, (_, last)| *last + 1 >= batch);

        let (seed, never) = (RunSeed { seed, run }, &AtomicBool::new(false));
        let made = match is_traced {
            true => RunTimeline::trace(&scenario, seed, never).map(|it| (it.0, Some(it.1))),
            false => one_run(&scenario, seed, never).map(|ledger| (ledger, None)),
        };
        let (ledger, timeline) = made.unwrap_throw();
        Ok(postcard::to_allocvec(&(ledger.to_bytes(), timeline)).unwrap_throw())
    }
}
