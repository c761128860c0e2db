//! A forecast together with all that comparing it, or reporting on it, needs.

use crate::compose::{self, Composition};
use crate::{Executor, Forecast, RunPlan, RunTimeline, Tally, Threads, after_edits};
use ridotto_compile::CheckedScenario;
use ridotto_model::{Experiences, Time};
use ridotto_sim::{Money, Outcome, Sums};
use serde::Serialize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// What the runs of one scenario came to, each and all. It is serialised as its forecast.
#[derive(Clone, Serialize)]
pub struct Findings {
    /// What was run.
    #[serde(skip)]
    pub scenario: Arc<CheckedScenario>,
    /// All of the runs together.
    #[serde(flatten)]
    pub forecast: Forecast,
    #[serde(skip)]
    pub(crate) outcomes: Vec<Outcome>,
    #[serde(skip)]
    pub(crate) batches: Vec<Experiences>,
    #[serde(skip)]
    pub(crate) planned_runs: u32,
    /// Whether its runs were composed from fewer days than were wanted.
    #[serde(skip)]
    pub(crate) lacks_days: bool,
}

impl Findings {
    /// What the first of a plan's runs came to, if the tally has any.
    pub fn of(scenario: &Arc<CheckedScenario>, tally: Tally, plan: RunPlan) -> Option<Self> {
        Some(Self {
            forecast: tally.forecast(scenario, plan.seed)?,
            scenario: Arc::clone(scenario),
            outcomes: tally.outcomes,
            batches: tally.batches,
            planned_runs: plan.runs,
            lacks_days: false,
        })
    }

    /// The findings on each scenario from the same runs, or none if it was stopped before the first.
    pub(crate) fn of_each(
        scenarios: &[&Arc<CheckedScenario>],
        mut plan: RunPlan,
        executor: &mut dyn Executor,
        mut progress: impl FnMut(u64, u64),
    ) -> Vec<Self> {
        let mut tallies: Vec<_> = scenarios.iter().map(|_| Tally::default()).collect();
        // Only whole rounds are counted, so that every tally holds the same runs however it ends.
        let mut round = Vec::new();
        let mut done = 0;
        loop {
            executor.execute(scenarios, plan, &mut |ledger| {
                round.push(ledger);
                if round.len() == tallies.len() {
                    tallies
                        .iter_mut()
                        .zip(round.drain(..))
                        .for_each(|(tally, ledger)| tally.add(ledger));
                }
                done += 1;
                progress(done, scenarios.len() as u64 * u64::from(plan.runs));
            });
            let Some(longer) = plan.extended(&tallies) else { break };
            plan = longer;
        }
        let tallies = tallies.into_iter().zip(scenarios);
        tallies.map_while(|(tally, scenario)| Self::of(scenario, tally, plan)).collect()
    }

    /// False if the runs were stopped short.
    pub fn is_complete(&self) -> bool {
        self.forecast.runs == self.planned_runs && !self.lacks_days
    }

    /// The start and the end of each day, and how each run had gone by then.
    pub fn timelines(&self) -> (Vec<Time>, Vec<RunTimeline>) {
        let (period, kinds) = (&self.scenario.period, self.scenario.lineup.kinds.len());
        let days = 0..period.day_count();
        let timeline = |run: &Outcome| {
            let (mut wins, mut theos, mut sum) = (vec![0.0], vec![0.0], Money::default());
            for day in days.clone() {
                run.days[day * kinds..][..kinds].iter().for_each(|money| sum.add(money, 1.0));
                wins.push(sum.win);
                theos.push(sum.theo);
            }
            RunTimeline { wins, theos, profit: run.total.profit }
        };
        let times = [Time::ZERO].into_iter().chain(days.clone().map(|day| period.day(day).1));
        (times.collect(), self.outcomes.iter().map(timeline).collect())
    }

    /// Each run's sums for the whole casino.
    pub(crate) fn totals(&self) -> impl Iterator<Item = Sums> {
        self.outcomes.iter().map(|run| run.total)
    }

    /// Each run's sums for one game, which are zero if the scenario lacks it.
    pub(crate) fn game(&self, name: &str) -> impl Iterator<Item = Sums> {
        let index = self.scenario.games.position(|game| game.name == name);
        self.outcomes.iter().map(move |run| index.map_or_else(Sums::default, |at| run.games[at]))
    }
}

/// Makes a [`forecast`](crate::forecast()) that can be reported on, telling `progress` the runs,
/// or the days of a composed one, that are done and planned so far.
///
/// If the executor is stopped it is that of the first runs, or `None` if there are none.
pub fn examine(
    scenario: &Arc<CheckedScenario>,
    plan: RunPlan,
    executor: &mut dyn Executor,
    mut progress: impl FnMut(u64, u64),
) -> Option<Findings> {
    let settled = after_edits(scenario, plan.threads, executor);
    let Some(composition) = Composition::of(&settled, plan) else {
        let findings = Findings::of_each(&[&settled], plan, executor, progress).pop()?;
        return Some(Findings { scenario: Arc::clone(scenario), ..findings });
    };
    let (tally, is_whole) = composition.make(executor, &mut progress)?;
    let findings = Findings::of(scenario, tally, RunPlan { runs: compose::RUNS, ..plan })?;
    Some(Findings { lacks_days: !is_whole, ..findings })
}

/// Makes a forecast on this machine. It gives `None` only if the plan has no runs.
pub fn forecast(scenario: &Arc<CheckedScenario>, plan: RunPlan) -> Option<Forecast> {
    let findings = examine(scenario, plan, &mut Threads(&AtomicBool::new(false)), |_, _| {});
    findings.map(|findings| findings.forecast)
}
