//! Two scenarios on the same seeds, so that the same people come to both.

mod changes;
mod margin;
mod verdict;

pub use changes::Change;
pub use margin::{Difference, Leeway, Margin};

pub(crate) use changes::{changes, every_value};
pub(crate) use verdict::ONE_RUN;

use crate::market::SettledRuns;
use crate::{Estimate, Executor, Findings, RunPlan, Settled};
use ridotto_compile::CheckedScenario;
use ridotto_sim::Sums;
use serde::Serialize;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// One of the two scenarios.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first, which stands for things as they are.
    A,
    /// The second.
    B,
}

/// How B differs from A. Every difference is B's figure less A's, run by run.
#[derive(Serialize)]
pub struct Comparison {
    /// The seed of both sides' runs.
    pub seed: u64,
    /// How many runs each side had.
    pub runs: u32,
    /// The answer in plain words, a sentence or two at a time.
    pub verdict: Vec<String>,
    /// What makes the two hard to compare.
    pub warnings: Vec<String>,
    /// The side with more expected profit once customers have settled, if the runs can tell.
    pub better: Option<Side>,
    /// How much play that side could lose at first and still be ahead, if it is then.
    pub leeway: Option<Leeway>,
    /// The values in which the scenarios differ.
    pub changes: Vec<Change>,
    /// B once customers have settled, with A as what they are used to.
    pub settled: Settled,
    /// Whether all the runs were made.
    #[serde(skip)]
    pub is_complete: bool,
    /// The whole casino at first, with the same people coming.
    pub difference: Difference,
    /// Each game that either side has on its floor.
    pub by_game: BTreeMap<String, GameDifference>,
    /// A's own forecast.
    pub a: Findings,
    /// B's own forecast.
    pub b: Findings,
}

/// One game's part of a [`Comparison`].
#[derive(Clone, Debug, Serialize)]
pub struct GameDifference {
    /// In win and profit.
    #[serde(flatten)]
    pub money: Difference,
    /// In the sum of opening stakes, which shows where play went.
    pub handle: Estimate,
}

/// Runs both scenarios, telling `progress` the runs of either that are done and planned so far.
///
/// If the executor is stopped it is that of the first pairs of runs, or `None` if there are none.
pub fn compare(
    scenarios: [&Arc<CheckedScenario>; 2],
    plan: RunPlan,
    executor: &mut dyn Executor,
    mut progress: impl FnMut(u64, u64),
) -> Option<Comparison> {
    let [a, b]: [Findings; 2] =
        Findings::of_each(&scenarios, plan, executor, &mut progress).try_into().ok()?;
    let mut done = 2 * u64::from(a.forecast.runs);
    let runs = SettledRuns::of([&a, &b], plan, executor, &mut |to_come| {
        done += 1;
        progress(done, done + to_come);
    });
    let settled = runs.against(&SettledRuns::of_usual(&a));
    let Margin { difference, leeway } = Margin::of(&b, &a);
    let (better, leeway) = match settled.difference.theo_profit.sign(a.forecast.runs) {
        Ordering::Greater => (Some(Side::B), leeway),
        Ordering::Less => (Some(Side::A), Margin::of(&a, &b).leeway),
        Ordering::Equal => (None, None),
    };
    let mut warnings = verdict::warnings(&a.scenario, &b.scenario);
    warnings.extend([&a, &b].into_iter().find_map(|side| side.forecast.average.caution.clone()));
    let mut comparison = Comparison {
        seed: plan.seed,
        runs: a.forecast.runs,
        verdict: Vec::new(),
        warnings,
        better,
        leeway,
        changes: changes(&a.scenario.model, &b.scenario.model),
        settled,
        is_complete: a.is_complete() && runs.is_complete,
        difference,
        by_game: by_game(&a, &b),
        a,
        b,
    };
    comparison.verdict = verdict::verdict(&comparison);
    Some(comparison)
}

fn by_game(a: &Findings, b: &Findings) -> BTreeMap<String, GameDifference> {
    let scenarios = [a, b].map(|side| &side.scenario);
    let names: BTreeSet<&String> = scenarios
        .iter()
        .flat_map(|scenario| scenario.units.iter().map(|unit| &scenario.games[unit.game].name))
        .collect();
    let game = |name: &String| {
        let pairs: Vec<(Sums, Sums)> = b.game(name).zip(a.game(name)).collect();
        let handle = Estimate::of(pairs.iter().map(|(b, a)| b.handle - a.handle));
        (name.clone(), GameDifference { money: Difference::of(&pairs), handle })
    };
    names.into_iter().map(game).collect()
}
