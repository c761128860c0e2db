//! A long forecast, composed from a sample of single days.
//!
//! Each kind of day is simulated at a few levels of demand. A composed run draws its demand as the
//! whole run of that number would. Each of its days is then the mean day at that demand, plus the
//! luck of one simulated day.

mod cells;
mod sample;

use crate::tally::DaySample;
use crate::{Executor, RunPlan, Tally};
use cells::Cells;
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Ledger, Outcome, RunSeed, add_money};
use sample::PARTS;
use std::sync::Arc;

/// Forecasts of up to this length are played whole.
const LONGEST_WHOLE: Time = Time(14 * Time::DAY.0);
pub(crate) const RUNS: u32 = 1_000;

/// What a long forecast is made from.
pub struct Composition<'a> {
    scenario: &'a Arc<CheckedScenario>,
    plan: RunPlan,
    cells: Cells,
    /// For each day, its factor on arrivals in each run.
    demand: Vec<Vec<f64>>,
    /// For each cell, the days that are made of it, with how much of it on average.
    uses: Vec<Vec<(usize, f64)>>,
}

impl<'a> Composition<'a> {
    /// `None` if the runs are to be played whole.
    pub fn of(scenario: &'a Arc<CheckedScenario>, plan: RunPlan) -> Option<Self> {
        // A program's own arrivals need not repeat from week to week.
        if !plan.may_compose || scenario.period.duration <= LONGEST_WHOLE || scenario.has_extras {
            return None;
        }
        let demand = draw_demand(scenario, plan.seed);
        let cells = Cells::plan(scenario, &demand)?;
        let mut uses = vec![Vec::new(); cells.all.len()];
        for (day, factors) in demand.iter().enumerate() {
            for (cell, weight) in factors.iter().filter_map(|&it| cells.blend(day, it)).flatten() {
                match uses[cell].last_mut() {
                    Some((last, sum)) if *last == day => *sum += weight / f64::from(RUNS),
                    _ => uses[cell].push((day, weight / f64::from(RUNS))),
                }
            }
        }
        Some(Self { scenario, plan, cells, demand, uses })
    }

    /// Simulates the days, telling `progress` how many are done and planned so far, and composes the
    /// runs. With them goes whether the sample is whole. `None` if it was stopped too soon.
    pub(crate) fn make(
        &self,
        executor: &mut dyn Executor,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Option<(Tally, bool)> {
        let weights: Vec<f64> =
            self.uses.iter().map(|uses| uses.iter().map(|it| it.1).sum()).collect();
        let (mut samples, is_whole) =
            sample::simulate((&self.cells, &weights), self.plan, executor, progress)?;
        // Costs do not follow demand, so they are taken out here and put back whole.
        for sums in samples.iter_mut().flat_map(|it| &mut it.outcomes).flat_map(Outcome::sums_mut) {
            sums.profit += sums.costs;
            sums.theo_profit += std::mem::take(&mut sums.costs);
        }
        let of_part = |part: usize| {
            let days = samples
                .iter()
                .map(|it| Outcome::mean(it.outcomes.iter().skip(part).step_by(PARTS)));
            self.with_band_tax(self.mean_run(&days.map(without_luck).collect::<Vec<_>>()))
        };
        let means = (0..PARTS).map(of_part).collect();
        let days = samples.iter().map(|it| it.outcomes.len() as u32).sum();

        let first_hour = |day| cells::span(self.scenario, day).start.whole(Time::HOUR) as usize;
        let books = samples.iter().zip(&self.uses).filter_map(|(sample, uses)| {
            Some((
                sample.pooled.as_ref()?,
                uses.iter().map(|&(day, weight)| (first_hour(day), weight)).collect(),
            ))
        });
        let pooled = Some(Ledger::composed(Arc::clone(self.scenario), books));
        Some((
            Tally {
                pooled,
                outcomes: self.runs(&samples),
                batches: Vec::new(),
                sample: Some(DaySample { days, means }),
            },
            is_whole,
        ))
    }

    /// A run in which nobody comes, which has only its costs.
    fn empty_run(&self) -> Outcome {
        Outcome::of(&Ledger::new(Arc::clone(self.scenario)))
    }

    fn add_day(&self, run: &mut Outcome, day: usize, part: &Outcome, weight: f64) {
        let kinds = self.scenario.lineup.kinds.len();
        run.add_totals(part, weight);
        add_money(&mut run.days[day * kinds..][..kinds], &part.days, weight);
    }

    /// The mean run, given each cell's mean day.
    fn mean_run(&self, means: &[Outcome]) -> Outcome {
        let mut run = self.empty_run();
        for (mean, uses) in means.iter().zip(&self.uses) {
            uses.iter().for_each(|&(day, weight)| self.add_day(&mut run, day, mean, weight));
        }
        run
    }

    fn runs(&self, samples: &[Tally]) -> Vec<Outcome> {
        let means: Vec<_> = samples.iter().map(|it| Outcome::mean(it.outcomes.iter())).collect();
        let expected: Vec<_> = means.iter().cloned().map(without_luck).collect();
        let empty = self.empty_run();
        let compose = |number: u32| {
            let mut picks =
                RunSeed { seed: self.plan.seed, run: number.into() }.key().name("picks").stream();
            let mut run = empty.clone();
            for (day, factors) in self.demand.iter().enumerate() {
                let factor = factors[number as usize];
                let Some(blend @ [(nearest, _), _]) = self.cells.blend(day, factor) else {
                    continue;
                };
                let days = &samples[nearest].outcomes;
                // Luck grows as the root of demand, and a sample is nearer its own mean than the true one.
                let count = days.len() as f64;
                let luck = (factor / self.cells.all[nearest].level * count / (count - 1.0)).sqrt();
                self.add_day(&mut run, day, &days[picks.below(days.len() as u32) as usize], luck);
                self.add_day(&mut run, day, &means[nearest], -luck);
                blend.into_iter().for_each(|(cell, weight)| {
                    self.add_day(&mut run, day, &expected[cell], weight)
                });
            }
            run
        };
        let mut runs: Vec<_> = (0..RUNS).map(compose).collect();
        // Their luck is made to cancel, so that their mean is that of the books.
        let mut shift = self.mean_run(&expected);
        shift.add(&Outcome::mean(runs.iter()), -1.0);
        runs.iter_mut().for_each(|run| run.add(&shift, 1.0));
        runs.into_iter().map(|run| self.with_band_tax(run)).collect()
    }

    fn with_band_tax(&self, mut run: Outcome) -> Outcome {
        for pool in &self.scenario.tax_pools {
            let games = || pool.games.iter().map(|&game| run.games[game]);
            let (win, theo) = (games().map(|it| it.win).sum(), games().map(|it| it.theo).sum());
            run.total.profit -= pool.due(win, theo);
            run.total.theo_profit -= pool.due(theo, theo);
        }
        run
    }
}

/// Each day's factor in each run, scaled so that their mean is exactly the calendar's.
fn draw_demand(scenario: &CheckedScenario, seed: u64) -> Vec<Vec<f64>> {
    let calendar = &scenario.calendar;
    let runs: Vec<_> =
        (0..RUNS.into()).map(|run| calendar.draw(RunSeed { seed, run }.key())).collect();
    let of_day = |day: i64| {
        let factors = runs.iter().map(|run| run[calendar.place(day)]);
        let mean = factors.clone().sum::<f64>() / f64::from(RUNS);
        factors
            .map(|factor| if mean > 0.0 { factor * calendar.day(day).factor / mean } else { 0.0 })
            .collect()
    };
    (0..scenario.period.day_count() as i64).map(of_day).collect()
}

/// Win has the same mean as theo, which a sample knows far better.
fn without_luck(mut mean: Outcome) -> Outcome {
    mean.sums_mut().for_each(|sums| (sums.win, sums.profit) = (sums.theo, sums.theo_profit));
    mean.machines.iter_mut().chain(&mut mean.days).for_each(|money| money.win = money.theo);
    mean
}
