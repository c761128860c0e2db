//! A forecast together with all that comparing it, or reporting on it, needs.

use crate::forecast::{Outcome, Sums};
use crate::{Executor, Forecast, Plan, Tally};
use ridotto_casino::{Draft, Parcel, Scenario};
use ridotto_syntax::Report;
use serde::Serialize;
use serde_json::Value;
use std::sync::Arc;

/// A checked scenario, with the values that it was made from.
#[derive(Clone)]
pub struct Subject {
    /// What is run.
    pub scenario: Arc<Scenario>,
    /// The same, for another machine.
    pub parcel: Arc<Parcel>,
    /// With their defaults filled in.
    pub(crate) values: Arc<Value>,
}

impl Subject {
    /// The draft's scenario, or every fault in it.
    pub fn new(draft: &Draft) -> Result<Self, Report> {
        Ok(Self {
            scenario: Arc::new(draft.check()?),
            parcel: Arc::new(draft.pack()),
            values: Arc::new(draft.outline().filled),
        })
    }
}

/// What the runs of one subject came to, each and all. It is serialised as its forecast.
#[derive(Serialize)]
pub struct Findings {
    /// What was run.
    #[serde(skip)]
    pub subject: Subject,
    /// All of the runs together.
    #[serde(flatten)]
    pub forecast: Forecast,
    #[serde(skip)]
    pub(crate) outcomes: Vec<Outcome>,
    #[serde(skip)]
    pub(crate) planned_runs: u32,
}

impl Findings {
    /// What the first of a plan's runs came to, if the tally has any.
    pub fn of(subject: &Subject, tally: Tally, plan: Plan) -> Option<Self> {
        Some(Self {
            forecast: tally.forecast(&subject.scenario, plan.seed)?,
            subject: subject.clone(),
            outcomes: tally.outcomes,
            planned_runs: plan.runs,
        })
    }

    /// The findings on each subject from the same runs, or none if it was stopped before the first.
    pub(crate) fn of_each(
        subjects: &[&Subject],
        mut plan: Plan,
        executor: &mut dyn Executor,
        mut progress: impl FnMut(u64, u64),
    ) -> Vec<Self> {
        let mut tallies: Vec<_> = subjects.iter().map(|_| Tally::default()).collect();
        // Only whole rounds are counted, so that every tally holds the same runs however it ends.
        let mut round = Vec::new();
        let mut done = 0;
        loop {
            executor.execute(subjects, plan, &mut |ledger| {
                round.push(ledger);
                if round.len() == tallies.len() {
                    tallies
                        .iter_mut()
                        .zip(round.drain(..))
                        .for_each(|(tally, ledger)| tally.add(ledger));
                }
                done += 1;
                progress(done, subjects.len() as u64 * u64::from(plan.runs));
            });
            let Some(longer) = plan.extended(&tallies) else { break };
            plan = longer;
        }
        let tallies = tallies.into_iter().zip(subjects);
        tallies.map_while(|(tally, subject)| Self::of(subject, tally, plan)).collect()
    }

    /// False if the runs were stopped short.
    pub fn is_complete(&self) -> bool {
        self.forecast.runs == self.planned_runs
    }

    /// Each run's sums for the whole casino.
    pub(crate) fn totals(&self) -> impl Iterator<Item = Sums> {
        self.outcomes.iter().map(|run| run.total)
    }

    /// Each run's sums for one game, which are zero if the scenario lacks it.
    pub(crate) fn game(&self, name: &str) -> impl Iterator<Item = Sums> {
        let index = self.subject.scenario.games.iter().position(|game| game.name == name);
        self.outcomes.iter().map(move |run| index.map_or_else(Sums::default, |at| run.games[at]))
    }
}

/// Makes a [`forecast`](crate::forecast()) that can be reported on, telling `progress` the runs
/// done and the runs planned so far.
///
/// If the executor is stopped it is that of the first runs, or `None` if there are none.
pub fn examine(
    subject: &Subject,
    plan: Plan,
    executor: &mut dyn Executor,
    progress: impl FnMut(u64, u64),
) -> Option<Findings> {
    Findings::of_each(&[subject], plan, executor, progress).pop()
}
