//! A scenario run many times.

use crate::Estimate;
use crate::threads::in_order;
use ridotto_casino::{Casino, Figures, Ledger, Observer, RunSeed, Scenario, Summary, Time};
use ridotto_crowd::Kernel;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most runs in one forecast.
pub const MAX_RUNS: u32 = 1_000_000;

/// Which runs to make, and how. Only `seed` and `runs` bear on the result.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Decides every run.
    pub seed: u64,
    /// How many.
    pub runs: u32,
    /// How many at once.
    pub threads: usize,
    /// Which steering kernel.
    pub kernel: Kernel,
}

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

/// Steps a casino to its end, telling `progress` the time now and then. False if it was stopped.
pub fn run_to_end(
    casino: &mut Casino,
    events: &mut impl Observer,
    stop: &AtomicBool,
    mut progress: impl FnMut(Time),
) -> bool {
    const STEPS_BETWEEN_CHECKS: usize = 64;
    while !casino.is_over() {
        if stop.load(Ordering::Relaxed) {
            return false;
        }
        for _ in 0..STEPS_BETWEEN_CHECKS {
            casino.step(events);
        }
        progress(casino.now());
    }
    true
}

/// Makes the runs, calling `progress` after each.
///
/// If `stop` is raised, the forecast is that of the first runs, as far as they are all finished, or
/// `None` if there are none.
pub fn forecast(
    scenario: &Arc<Scenario>,
    plan: Plan,
    stop: &AtomicBool,
    mut progress: impl FnMut(),
) -> Option<Forecast> {
    let blank = Ledger::new(Arc::clone(scenario));
    let run = |run| {
        let mut casino =
            Casino::new(Arc::clone(scenario), RunSeed { seed: plan.seed, run }, plan.kernel);
        let mut ledger = blank.clone();
        run_to_end(&mut casino, &mut ledger, stop, |_| {}).then_some(ledger)
    };
    let mut tally = Tally::default();
    in_order(plan.threads, plan.runs.into(), run, |ledger| {
        tally.add(ledger);
        progress();
    });
    tally.forecast(scenario, plan.seed)
}

/// The runs so far: their books added up, and from each only the few sums that get an estimate.
#[derive(Default)]
pub struct Tally {
    pooled: Option<Ledger>,
    outcomes: Vec<Outcome>,
}

struct Outcome {
    win: f64,
    theo: f64,
    profit: f64,
    theo_profit: f64,
    /// Win, theo, handle and drop.
    games: Vec<[f64; 4]>,
}

impl Tally {
    /// Counts the next run.
    pub fn add(&mut self, ledger: Ledger) {
        let Figures { win, theo, profit, theo_profit, .. } = ledger.totals();
        let games = ledger
            .games()
            .iter()
            .map(|game| [game.win, game.theo, game.handle, game.drop])
            .collect();
        self.outcomes.push(Outcome { win, theo, profit, theo_profit, games });
        match &mut self.pooled {
            Some(pooled) => pooled.add(&ledger),
            none => *none = Some(ledger),
        }
    }

    fn estimate(&self, figure: impl Fn(&Outcome) -> f64) -> Estimate {
        Estimate::of(self.outcomes.iter().map(figure))
    }

    /// What the runs so far say, if there are any.
    pub fn forecast(&self, scenario: &Scenario, seed: u64) -> Option<Forecast> {
        let average = self.pooled.as_ref()?.summary();
        let game = |index: usize| {
            let [win, theo, handle, drop] =
                std::array::from_fn(|figure| self.estimate(|run| run.games[index][figure]));
            (scenario.games[index].name.clone(), GameForecast { win, theo, handle, drop })
        };
        let profits = || (0..).zip(self.outcomes.iter().map(|run| run.profit));
        Some(Forecast {
            seed,
            runs: self.outcomes.len() as u32,
            win: self.estimate(|run| run.win),
            theo: self.estimate(|run| run.theo),
            profit: self.estimate(|run| run.profit),
            theo_profit: self.estimate(|run| run.theo_profit),
            worst_run: profits().min_by(|a, b| a.1.total_cmp(&b.1))?.0,
            best_run: profits().max_by(|a, b| a.1.total_cmp(&b.1))?.0,
            by_game: (0..scenario.games.len()).map(game).collect(),
            average,
        })
    }
}
