//! Where a study's runs are made.

use crate::RunPlan;
use crate::runs::one_run;
use crate::threads::in_order;
use ridotto_compile::CheckedScenario;
use ridotto_model::Scenario;
use ridotto_sim::Ledger;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Makes runs. Which executor makes them changes no result.
pub trait Executor {
    /// Delivers the ledger of each scenario's next run, then of each one's run after that, and so on
    /// until the plan is done or the executor is stopped.
    fn execute(
        &mut self,
        scenarios: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        deliver: &mut dyn FnMut(Ledger),
    );

    /// Hears of a sound scenario whose runs will be asked for later, in case it can begin on them.
    fn expect(&mut self, _scenario: &Scenario, _plan: RunPlan) {}

    /// Whether the study must make do with the runs that it has.
    fn is_stopped(&self) -> bool;
}

/// This machine's threads, which stop when the flag is raised.
pub struct Threads<'a>(pub &'a AtomicBool);

impl Executor for Threads<'_> {
    fn execute(
        &mut self,
        scenarios: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        deliver: &mut dyn FnMut(Ledger),
    ) {
        let run = |job| {
            let (place, seed) = plan.job(job, scenarios.len());
            one_run(scenarios[place], seed, self.0)
        };
        in_order(plan.threads, plan.job_count(scenarios.len()), run, deliver);
    }

    fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
