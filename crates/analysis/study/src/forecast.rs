//! A scenario run many times.

use crate::tally::Outcome;
use crate::{Estimate, Executor, RunPlan, Tally, Threads};
use ridotto_compile::{CheckedScenario, GameId};
use ridotto_sim::Summary;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// What many runs of one scenario say.
///
/// Theo has the mean of win and far less noise. So take the expected win from `theo.mean` and the
/// expected profit from `theo_profit.mean`, and take luck from `win` and `profit`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// The seed of the runs.
    pub seed: u64,
    /// How many runs it rests on.
    pub runs: u32,
    /// What customers lost.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// Win less tax, costs and comps.
    pub profit: Estimate,
    /// The profit if the win had equalled theo.
    pub theo_profit: Estimate,
    /// The number of the run with the least profit.
    pub worst_run: u64,
    /// The number of the run with the most.
    pub best_run: u64,
    /// By the game's name.
    pub by_game: BTreeMap<String, GameForecast>,
    /// Every figure of the average run.
    pub average: Summary,
}

/// One game's part of a [`Forecast`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameForecast {
    /// What customers lost at it.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// The sum of opening stakes.
    pub handle: Estimate,
    /// Cash bought in.
    pub drop: Estimate,
}

/// Makes all of the runs on this machine. It gives `None` only if the plan has none.
pub fn forecast(scenario: &Arc<CheckedScenario>, plan: RunPlan) -> Option<Forecast> {
    let mut tally = Tally::default();
    let mut next = Some(plan);
    while let Some(plan) = next {
        Threads(&AtomicBool::new(false))
            .execute(&[scenario], plan, &mut |ledger| tally.add(ledger));
        next = plan.extended(std::slice::from_ref(&tally));
    }
    tally.forecast(scenario, plan.seed)
}

impl Tally {
    fn estimate(&self, figure: impl Fn(&Outcome) -> f64) -> Estimate {
        Estimate::of(self.outcomes.iter().map(figure))
    }

    /// What the runs so far say, if there are any.
    pub fn forecast(&self, scenario: &CheckedScenario, seed: u64) -> Option<Forecast> {
        let average = self.pooled.as_ref()?.summary();
        let game = |index: GameId| {
            let forecast = GameForecast {
                win: self.estimate(|run| run.games[index].win),
                theo: self.estimate(|run| run.games[index].theo),
                handle: self.estimate(|run| run.games[index].handle),
                drop: self.estimate(|run| run.games[index].drop),
            };
            (scenario.games[index].name.clone(), forecast)
        };
        let profits = || (0..).zip(self.outcomes.iter().map(|run| run.total.profit));
        Some(Forecast {
            seed,
            runs: self.outcomes.len() as u32,
            win: self.estimate(|run| run.total.win),
            theo: self.estimate(|run| run.total.theo),
            profit: self.estimate(|run| run.total.profit),
            theo_profit: self.estimate(|run| run.total.theo_profit),
            worst_run: profits().min_by(|a, b| a.1.total_cmp(&b.1))?.0,
            best_run: profits().max_by(|a, b| a.1.total_cmp(&b.1))?.0,
            by_game: scenario.games.keys().map(game).collect(),
            average,
        })
    }
}
