//! Where a study's runs are made.

use crate::runs::one_run;
use crate::threads::in_order;
use crate::{Plan, Subject};
use ridotto_casino::{Draft, Ledger, RunSeed, Scenario};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Makes runs. Which executor makes them changes no result.
pub trait Executor {
    /// Delivers the ledger of each subject's next run, then of each one's run after that, and so on
    /// until the plan is done or the executor is stopped.
    fn execute(&mut self, subjects: &[&Subject], plan: Plan, deliver: &mut dyn FnMut(Ledger));

    /// Hears of a sound draft whose runs will be asked for later, in case it can begin on them.
    fn expect(&mut self, _draft: &Draft, _plan: Plan) {}

    /// Whether the study must make do with the runs that it has.
    fn is_stopped(&self) -> bool;
}

/// This machine's threads, which stop when the flag is raised.
pub struct Threads<'a>(pub &'a AtomicBool);

impl Threads<'_> {
    pub(crate) fn in_turn(
        &self,
        scenarios: &[&Arc<Scenario>],
        plan: Plan,
        deliver: impl FnMut(Ledger),
    ) {
        let count = scenarios.len() as u64;
        let run = |job: u64| {
            let seed = RunSeed { seed: plan.seed, run: u64::from(plan.made) + job / count };
            one_run(scenarios[(job % count) as usize], seed, plan.kernel, self.0)
        };
        in_order(plan.threads, count * u64::from(plan.runs - plan.made), run, deliver);
    }
}

impl Executor for Threads<'_> {
    fn execute(&mut self, subjects: &[&Subject], plan: Plan, deliver: &mut dyn FnMut(Ledger)) {
        let scenarios: Vec<_> = subjects.iter().map(|subject| &subject.scenario).collect();
        self.in_turn(&scenarios, plan, deliver);
    }

    fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
