//! Every combination of some keys' values, ranked on shared seeds and confirmed on fresh ones.

mod axis;
mod grid;
mod verdict;

pub use axis::Axis;

use ridotto_compile::CheckedScenario;
use std::sync::Arc;

use crate::market::SettledRuns;
use crate::{Estimate, Executor, Findings, MAX_RUNS, Margin, RunPlan, Settled, words};
use grid::Grid;
use ridotto_file::Draft;
use ridotto_syntax::Report;
use serde::Serialize;
use serde_json::{Map, Value};

/// The options, and which of them earns most.
#[derive(Serialize)]
pub struct Sweep {
    /// The seed that every point shares.
    pub seed: u64,
    /// How many runs each point had.
    pub runs: u32,
    /// Whether it was stopped short. It then holds the points that were finished.
    pub interrupted: bool,
    /// The answer in plain words, a sentence or two at a time.
    pub verdict: Vec<String>,
    /// In the order of the values given, the last key changing fastest.
    pub points: Vec<Point>,
    /// The place in `points` of the one with the most expected profit, once settled.
    pub best: usize,
    /// That point run again, unless the sweep was stopped first.
    pub confirmation: Option<Confirmation>,
    /// The best point's findings: from the fresh runs, if there were any.
    #[serde(skip)]
    pub leader: Findings,
    #[serde(skip)]
    pub(crate) axes: Vec<Axis>,
}

/// One combination of values.
#[derive(Clone, Debug, Serialize)]
pub struct Point {
    /// By key.
    pub values: Map<String, Value>,
    /// Its scenario's hash.
    pub hash: String,
    /// From 1, by settled expected profit.
    pub rank: usize,
    /// Once customers have settled, against the scenario as it stands.
    pub settled: Settled,
    /// Its settled `theo_profit` less the best point's, run by run.
    pub settled_against_best: Estimate,
    /// What customers lost. This and the rest are at first.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// Win less tax, costs, comps and free play.
    pub profit: Estimate,
    /// The profit if the win had equalled theo.
    pub theo_profit: Estimate,
    /// Its `theo_profit` less the best point's, run by run.
    pub against_best: Estimate,
    /// The mean theo of the visits that ended.
    pub theo_per_visit: Option<f64>,
    /// The share of visits that ended broke or at the stop-loss.
    pub share_lost_all: Option<f64>,
}

/// The best point on runs that had no part in choosing it, and so do not flatter it.
#[derive(Clone, Debug, Serialize)]
pub struct Confirmation {
    /// The seed after the sweep's own.
    pub seed: u64,
    /// How many fresh runs it had.
    pub runs: u32,
    /// Its expected win at first.
    pub theo: Estimate,
    /// Its expected profit at first.
    pub theo_profit: Estimate,
    /// It once settled, against the scenario as it stands.
    pub settled: Settled,
    /// Whether these runs show it to be ahead of the next, once settled.
    pub confirmed: bool,
    /// Against the point that was ranked second, if there is one.
    pub over_next: Option<Lead>,
    /// Against the scenario with nothing varied, unless that has faults or is the best point.
    pub over_current: Option<Lead>,
    /// Whether the best point is the scenario with nothing varied.
    pub is_current: bool,
}

/// The best point set against another scenario.
#[derive(Clone, Debug, Serialize)]
pub struct Lead {
    /// At first.
    #[serde(flatten)]
    pub at_first: Margin,
    /// Once each has settled.
    pub settled: Settled,
}

/// Checks every point and then runs them, telling `progress` the runs done and planned so far.
///
/// Only a few scenarios are held at a time. It gives `None` if the executor is stopped before
/// the first point is finished.
pub fn sweep(
    base: &Draft,
    axes: &[Axis],
    mut plan: RunPlan,
    executor: &mut dyn Executor,
    mut progress: impl FnMut(u64, u64),
) -> Result<Option<Sweep>, Report> {
    /// The best, the next, and the scenario as it stands.
    const MOST_RUN_AFRESH: u64 = 3;
    let grid = Grid::new(base, axes, plan.runs)?;
    // While this is held, every point that has its floor or its games shares their routes and odds.
    let current = base.check().ok().map(Arc::new);
    for point in (0..grid.points).take_while(|_| !executor.is_stopped()) {
        grid.check(point)?;
    }
    for point in 0..grid.points {
        if let Some(scenario) = grid.draft(point).model().filter(|_| !executor.is_stopped()) {
            executor.expect(&scenario, plan);
        }
    }
    let mut done = 0;
    let mut count_run = |still_to_make: u64| {
        done += 1;
        progress(done, done + still_to_make);
    };

    // Customers are used to the scenario as it stands or, if that cannot run, to the first point.
    let usual = current.clone().map_or_else(|| grid.check(0), Ok)?;
    let first = grid.check(0)?;
    let is_first_usual = first.model == usual.model;
    // Those two settle how many runs they all have.
    let ranking = RunPlan { most_runs: plan.most_runs.min(MAX_RUNS / grid.points as u32), ..plan };
    let to_come = |point: usize| 2 * ((grid.points - point) as u64 + MOST_RUN_AFRESH);
    let opening = if is_first_usual { &[&usual][..] } else { &[&usual, &first] };
    let mut opening = Findings::of_each(opening, ranking, executor, |made, runs| {
        count_run(to_come(0) * runs / opening.len() as u64 - made);
    });
    if !opening.first().is_some_and(Findings::is_complete) {
        return Ok(None);
    }
    let (usual, mut field) = (opening.remove(0), Field::default());
    let (usual_runs, runs) = (SettledRuns::of_usual(&usual), usual.forecast.runs);
    plan.runs = runs;
    for point in 0..grid.points {
        let (scenario, later) = (grid.check(point)?, to_come(point + 1) * u64::from(runs));
        let run = || {
            let progress = |made, runs| count_run(later + 2 * runs - made);
            let plan = RunPlan { most_runs: runs, ..plan };
            Findings::of_each(&[&scenario], plan, executor, progress).pop()
        };
        let known = opening
            .pop()
            .or_else(|| (scenario.model == usual.scenario.model).then(|| usual.clone()));
        let Some(findings) = known.or_else(run).filter(Findings::is_complete) else { break };
        let settled = SettledRuns::of([&usual, &findings], plan, executor, &mut |left| {
            count_run(later + left)
        });
        if !settled.is_complete {
            break;
        }
        field.add(grid.values(point), findings, (settled, &usual_runs));
    }
    let caution = field.caution.take();
    let Some(mut sweep) = field.rank(axes) else { return Ok(None) };
    if sweep.points.len() == grid.points {
        let next = sweep.points.iter().position(|point| point.rank == 2);
        let next = next.map(|point| grid.check(point)).transpose()?;
        sweep.confirm(next, (usual.scenario, current.is_some()), plan, executor, &mut count_run);
    }
    sweep.verdict = verdict::verdict(&sweep, grid.points);
    sweep.verdict.extend(caution);
    Ok(Some(sweep))
}

/// The points so far. Of all but the leader, only a few figures are kept.
#[derive(Default)]
struct Field {
    points: Vec<Point>,
    /// Each point's `theo_profit` in each run.
    profits: Vec<Vec<f64>>,
    settled: Vec<SettledRuns>,
    leader: Option<Findings>,
    /// The first doubt about how people got about.
    caution: Option<String>,
}

impl Field {
    fn add(
        &mut self,
        values: Map<String, Value>,
        findings: Findings,
        (runs, usual): (SettledRuns, &SettledRuns),
    ) {
        let settled = runs.against(usual);
        let is_best = self
            .points
            .iter()
            .all(|it| settled.own.theo_profit.mean > it.settled.own.theo_profit.mean);
        self.settled.push(runs);
        let forecast = &findings.forecast;
        let is_mixed = self
            .leader
            .as_ref()
            .is_some_and(|it| it.forecast.average.travel != forecast.average.travel);
        let mixed =
            is_mixed.then(|| "Travel is timed in some options and walked in others.".to_owned());
        self.caution = self.caution.take().or(forecast.average.caution.clone()).or(mixed);
        self.profits.push(findings.totals().map(|run| run.theo_profit).collect());
        self.points.push(Point {
            values,
            hash: words::hash(&findings.scenario),
            rank: 0,
            settled,
            settled_against_best: forecast.theo_profit,
            win: forecast.win,
            theo: forecast.theo,
            profit: forecast.profit,
            theo_profit: forecast.theo_profit,
            against_best: forecast.theo_profit,
            theo_per_visit: forecast.average.totals.theo_per_visit,
            share_lost_all: forecast.average.totals.share_lost_all,
        });
        if is_best {
            self.leader = Some(findings);
        }
    }

    /// Sets each point against the best. Of equals, the first given ranks first.
    fn rank(self, axes: &[Axis]) -> Option<Sweep> {
        let Self { mut points, profits, settled, leader, .. } = self;
        let leader = leader?;
        let mut order: Vec<usize> = (0..points.len()).collect();
        let profit = |point: usize| points[point].settled.own.theo_profit.mean;
        order.sort_by(|&a, &b| profit(b).total_cmp(&profit(a)));
        let best = order[0];
        for (rank, point) in (1..).zip(order) {
            let gaps = profits[point].iter().zip(&profits[best]).map(|(ours, best)| ours - best);
            (points[point].rank, points[point].against_best) = (rank, Estimate::of(gaps));
            points[point].settled_against_best =
                settled[point].against(&settled[best]).difference.theo_profit;
        }
        Some(Sweep {
            seed: leader.forecast.seed,
            runs: leader.forecast.runs,
            interrupted: true,
            verdict: Vec::new(),
            points,
            best,
            confirmation: None,
            leader,
            axes: axes.to_vec(),
        })
    }
}

impl Sweep {
    /// The points, best first.
    pub fn ranked(&self) -> Vec<&Point> {
        let mut ranked: Vec<_> = self.points.iter().collect();
        ranked.sort_by_key(|point| point.rank);
        ranked
    }

    /// Each key's last name, or the whole key where that alone would not tell it from the others.
    pub(crate) fn short_keys(&self) -> impl Iterator<Item = &str> {
        self.axes.iter().map(|axis| {
            let alike = self.axes.iter().filter(|other| other.last_name() == axis.last_name());
            if alike.count() == 1 { axis.last_name() } else { &axis.key }
        })
    }

    /// A point's values by their short keys, but for that of a skipped axis.
    pub fn label(&self, point: &Point, skipped: Option<usize>) -> String {
        let pairs = self.short_keys().zip(point.values.values()).enumerate();
        let kept = pairs.filter(|(axis, _)| Some(*axis) != skipped);
        let kept = kept.map(|(_, (key, value))| format!("{key} = {}", words::value(value)));
        kept.collect::<Vec<_>>().join(", ")
    }

    /// How much was run: "6 options of 100 runs each".
    pub fn size(&self) -> String {
        let runs = words::several(self.runs as usize, "run");
        format!("{} of {runs} each", words::several(self.points.len(), "option"))
    }

    /// A sentence that names the keys in full.
    pub fn varied(&self) -> String {
        let keys: Vec<_> = self.axes.iter().map(|axis| axis.key.as_str()).collect();
        format!("Varied: {}.", keys.join(", "))
    }

    /// What it takes to get the same result again.
    pub fn provenance(&self) -> String {
        let ranking = words::provenance(&[&self.leader.scenario], self.seed);
        let fresh = self.confirmation.iter().map(|it| format!(" Fresh runs had seed {}.", it.seed));
        format!("{ranking} The hash is the first option's.{}", fresh.collect::<String>())
    }

    /// `is_current` says whether the usual scenario is the one as it stands.
    fn confirm(
        &mut self,
        next: Option<Arc<CheckedScenario>>,
        (usual, is_current): (Arc<CheckedScenario>, bool),
        plan: RunPlan,
        executor: &mut dyn Executor,
        progress: &mut dyn FnMut(u64),
    ) {
        let mut scenarios: Vec<_> = [&self.leader.scenario].into_iter().chain(&next).collect();
        let usual = scenarios.iter().position(|it| it.model == usual.model).unwrap_or_else(|| {
            scenarios.push(&usual);
            scenarios.len() - 1
        });
        let plan = RunPlan { seed: plan.seed.wrapping_add(1), ..plan };
        let mut fresh =
            Findings::of_each(&scenarios, plan, executor, |made, all| progress(all - made));
        let Some(best) = fresh.first().filter(|best| best.is_complete()) else { return };
        let settle =
            |findings| SettledRuns::of([&fresh[usual], findings], plan, executor, progress);
        let settled: Vec<_> = fresh.iter().map(settle).collect();
        if !settled.iter().all(|it| it.is_complete) {
            return;
        }

        let over = |place: usize| Lead {
            at_first: Margin::of(best, &fresh[place]),
            settled: settled[0].against(&settled[place]),
        };
        let over_next = next.is_some().then(|| over(1));
        let is_ahead = |lead: &Lead| lead.settled.difference.theo_profit.sign(plan.runs).is_gt();
        self.confirmation = Some(Confirmation {
            seed: plan.seed,
            runs: best.forecast.runs,
            theo: best.forecast.theo,
            theo_profit: best.forecast.theo_profit,
            settled: settled[0].against(&settled[usual]),
            confirmed: over_next.as_ref().is_some_and(is_ahead),
            over_next,
            over_current: (is_current && usual != 0).then(|| over(usual)),
            is_current: is_current && usual == 0,
        });
        (self.leader, self.interrupted) = (fresh.swap_remove(0), false);
    }
}
