//! Simulates single days until they are enough.

use super::cells::Cells;
use crate::estimate::mean_and_error;
use crate::{Executor, RunPlan, Tally};
use ridotto_chance::Key;

/// A cell's days come in this many equal parts, whose disagreement shows the sample's error.
pub(super) const PARTS: usize = 5;
/// The 95% error in expected win that is good enough, as a share.
const ERROR: f64 = 0.005;
/// Fewer days than this would leave the width of the range unsure.
const FEWEST_DAYS: f64 = 600.0;
const MOST_DAYS: f64 = 20_000.0;
/// In bets, with a visit counted as some more. It is about half a minute of one core.
const MOST_WORK: f64 = 6e8;
const BETS_A_VISIT: f64 = 300.0;

/// The days of each cell, and whether they are all that were wanted. `None` if it was stopped
/// before each cell had some. `weights` say how many days of the calendar each stands for.
pub(super) fn simulate(
    (cells, weights): (&Cells, &[f64]),
    plan: RunPlan,
    executor: &mut dyn Executor,
    progress: &mut dyn FnMut(u64, u64),
) -> Option<(Vec<Tally>, bool)> {
    let mut tallies: Vec<_> = cells.all.iter().map(|_| Tally::default()).collect();
    let (mut done, mut days) = (0, 0.0);
    loop {
        let share_of = |weight: f64| {
            let parts = (days * weight / weights.iter().sum::<f64>() / PARTS as f64).round();
            (parts.max(1.0) as usize * PARTS) as u32
        };
        let plan_of = |(cell, (tally, &weight)): (u64, (&Tally, &f64))| {
            // With one seed, the same people would come to every cell, and their luck would add up.
            let seed = Key::new(plan.seed).name("day").number(cell).hash();
            RunPlan { seed, made: tally.outcomes.len() as u32, runs: share_of(weight), ..plan }
        };
        let plans: Vec<_> = (0..).zip(tallies.iter().zip(weights)).map(plan_of).collect();
        let planned = plans.iter().map(|plan| u64::from(plan.runs)).sum();
        cells
            .all
            .iter()
            .zip(&plans)
            .for_each(|(cell, &plan)| executor.expect(&cell.scenario.model, plan));
        for ((cell, tally), plan) in cells.all.iter().zip(&mut tallies).zip(plans) {
            executor.execute(&[&cell.scenario], plan, &mut |ledger| {
                tally.add(ledger);
                done += 1;
                progress(done, planned);
            });
        }
        if done < planned {
            return tallies
                .iter()
                .all(|tally| tally.outcomes.len() >= PARTS)
                .then_some((tallies, false));
        }
        let wanted = days_wanted(&tallies, weights);
        if wanted < 1.2 * days.max(done as f64) {
            return Some((tallies, true));
        }
        days = wanted;
    }
}

fn days_wanted(tallies: &[Tally], weights: &[f64]) -> f64 {
    let [mut days, mut work, mut theo, mut variance] = [0.0; 4];
    for (tally, weight) in tallies.iter().zip(weights) {
        let theos: Vec<_> = tally.outcomes.iter().map(|day| day.total.theo).collect();
        let (mean, error) = mean_and_error(&theos);
        let bets = tally.pooled.as_ref().map_or(0.0, |pooled| pooled.totals().bets);
        days += theos.len() as f64;
        work += bets * theos.len() as f64 + BETS_A_VISIT * tally.visitors();
        theo += weight * mean;
        variance += (weight * error) * (weight * error);
    }
    let needed = days * variance / (ERROR * theo * ERROR * theo);
    // The first few days tell little of the variance, so the sample grows by steps.
    needed.min(8.0 * days).clamp(FEWEST_DAYS, MOST_DAYS).min(days * MOST_WORK / work.max(1.0))
}
