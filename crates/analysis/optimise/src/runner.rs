//! Has a search's runs made, and keeps count of them.

use crate::Options;
use crate::advice::Advice;
use ridotto_chance::Key;
use ridotto_compile::CheckedScenario;
use ridotto_study::{Comparison, Executor, RunPlan, Settling, compare};
use std::sync::Arc;

/// How far a search has got.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    /// The runs that it has made.
    pub done: u64,
    /// The most that it expects to make.
    pub total: u64,
    /// The best so far, once anything has gained.
    pub best: Option<&'a Advice>,
}

pub(crate) struct Runner<'a> {
    options: &'a Options,
    executor: &'a mut dyn Executor,
    progress: &'a mut dyn FnMut(Progress),
    pub(crate) runs_made: u64,
    pub(crate) runs_expected: u64,
    pub(crate) days_simulated: f64,
    pub(crate) best: Option<Advice>,
    seeds_taken: u64,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        options: &'a Options,
        executor: &'a mut dyn Executor,
        progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        let (runs_made, runs_expected, days_simulated, best, seeds_taken) = Default::default();
        Self {
            options,
            executor,
            progress,
            runs_made,
            runs_expected,
            days_simulated,
            best,
            seeds_taken,
        }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.executor.is_stopped()
    }

    /// One that no earlier runs have had. It is short enough to be typed.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.seeds_taken += 1;
        Key::new(self.options.seed).name("optimise").number(self.seeds_taken).hash() >> 32
    }

    /// Brings each up to so many of a seed's runs. `None` if it was stopped.
    pub(crate) fn run(&mut self, all: &mut [&mut Settling], seed: u64, runs: u32) -> Option<()> {
        while let Some(made) = all.iter().map(|it| it.runs()).min().filter(|&made| made < runs) {
            let mut behind: Vec<_> = all.iter_mut().filter(|it| it.runs() == made).collect();
            let scenarios: Vec<_> = behind.iter().map(|it| Arc::clone(it.scenario())).collect();
            let plan = RunPlan { made, ..self.plan(seed, runs) };
            let mut turns = (0..behind.len()).cycle();
            self.executor.execute(&scenarios.iter().collect::<Vec<_>>(), plan, &mut |ledger| {
                self.runs_made += 1;
                self.days_simulated += days(ledger.scenario());
                behind[turns.next().unwrap_or(0)].add(ledger);
                let (done, total) = (self.runs_made, self.runs_expected.max(self.runs_made + 1));
                (self.progress)(Progress { done, total, best: self.best.as_ref() });
            });
            if self.is_stopped() {
                return None;
            }
        }
        Some(())
    }

    /// A whole comparison on a fresh seed. `None` if it was stopped.
    pub(crate) fn compare(
        &mut self,
        pair: [&Arc<CheckedScenario>; 2],
        runs: u32,
    ) -> Option<Comparison> {
        let (seed, before) = (self.fresh_seed(), self.runs_made);
        let comparison = compare(pair, self.plan(seed, runs), self.executor, |done, total| {
            self.runs_made = before + done;
            let best = self.best.as_ref();
            (self.progress)(Progress { done: before + done, total: before + total, best });
        });
        self.days_simulated += (self.runs_made - before) as f64 * days(pair[0]);
        comparison.filter(|it| it.is_complete)
    }

    fn plan(&self, seed: u64, runs: u32) -> RunPlan {
        RunPlan { threads: self.options.threads, ..RunPlan::new(seed, Some(runs)) }
    }
}

fn days(scenario: &CheckedScenario) -> f64 {
    scenario.period.duration.hours() / 24.0
}
