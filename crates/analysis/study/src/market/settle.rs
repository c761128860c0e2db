//! A scenario's runs, once its customers come as often as they will in the end.

use super::repricing::{edges, repricing};
use super::response::{Elasticities, Response, add_experiences};
use super::search::{LogVisits, Search, by_theo};
use crate::tally::BATCHES;
use crate::{Executor, Findings, Forecast, RunPlan};
use ridotto_compile::Unit;
use ridotto_model::{Doubt, Experiences};
use ridotto_sim::Sums;
use std::collections::BTreeMap;

/// The first step in visits that is worth running again for, as a share, and the second. What is
/// left after the last run is added in proportion.
const WORTH_RUNNING: [f64; 2] = [0.01, 0.04];

/// With so many times the visits, most people may be looking for a seat, which is slower still.
const MUCH_FULLER: f64 = 1.4;

/// One scenario's settled runs. Those of scenarios that were settled against one usual are paired.
pub(crate) struct SettledRuns {
    pub(super) runs: Vec<Sums>,
    /// For each batch of runs, what it adds to the error of the response itself.
    pub(super) swings: Vec<Sums>,
    /// What expected profit gains at each pair of ends of the responses' ranges.
    pub(super) ends: [f64; 4],
    /// The factor on each profile's visits.
    pub(super) visits: BTreeMap<String, f64>,
    /// Against the usual, at first, and over all profiles.
    pub(super) price: f64,
    pub(super) choice: f64,
    pub(super) arrivals_at_first: f64,
    /// Each game's expected win.
    pub(super) games: BTreeMap<String, f64>,
    pub(super) theo_per_visit: Option<f64>,
    pub(super) share_lost_all: Option<f64>,
    /// False if it was stopped before the runs that it needed.
    pub(crate) is_complete: bool,
}

/// Runs that are this many apart fall in one batch, and so are not taken to be independent.
fn about_half(runs: u32) -> u32 {
    let (half, batches) = (runs.div_ceil(2), BATCHES as u32);
    if runs < 6 {
        runs
    } else if half > batches {
        half / batches * batches
    } else {
        half
    }
}

fn mean_theo(runs: &[Sums]) -> f64 {
    runs.iter().map(|run| run.theo).sum::<f64>() / runs.len() as f64
}

fn in_all(findings: &Findings) -> Experiences {
    let mut sum = Experiences::new();
    findings.batches.iter().for_each(|batch| add_experiences(&mut sum, batch, 1.0));
    sum
}

impl SettledRuns {
    /// Those of the usual scenario, which has nothing to settle to.
    pub(crate) fn of_usual(findings: &Findings) -> Self {
        let Forecast { by_game, average, .. } = &findings.forecast;
        Self {
            runs: findings.totals().collect(),
            swings: vec![Sums::default(); findings.batches.len()],
            ends: [0.0; 4],
            visits: BTreeMap::new(),
            price: 1.0,
            choice: 1.0,
            arrivals_at_first: average.totals.arrivals.unwrap_or_default(),
            games: by_game.iter().map(|(name, game)| (name.clone(), game.theo.mean)).collect(),
            theo_per_visit: average.totals.theo_per_visit,
            share_lost_all: average.totals.share_lost_all,
            is_complete: true,
        }
    }

    /// `first` and `usual` must have had the same runs. It tells `progress` how many are still to
    /// be made, after each.
    pub(crate) fn of(
        [usual, first]: [&Findings; 2],
        plan: RunPlan,
        executor: &mut dyn Executor,
        progress: &mut dyn FnMut(u64),
    ) -> Self {
        let runs = first.forecast.runs;

        let (was, at_first) = (in_all(usual), in_all(first));
        let handle_at = |unit: &Unit| first.forecast.average.by_unit[&unit.id].handle;
        let repricing = repricing((&was, &edges(&usual.scenario)), &first.scenario, &handle_at);
        let (mut search, mut now) = (Search::new(&first.scenario, repricing), at_first.clone());
        let (mut last, mut is_complete) = (None, true);
        for worth_running in WORTH_RUNNING {
            let aim = search.aim(&was, &now, search.elasticities());
            let growth =
                |visits: &LogVisits| by_theo(&was, |name| Some(libm::exp(*visits.get(name)?)));
            // A fuller floor is slow to simulate, so it is run only once.
            let is_far =
                search.distance(&was, &aim) > worth_running && growth(&search.tried) <= 1.0;
            let runs = if growth(&aim) > MUCH_FULLER { about_half(runs) } else { runs };
            let plan = RunPlan { runs, most_runs: runs, ..plan };
            let Some(scenario) = is_far.then(|| search.scenario_at(&aim)).flatten() else { break };
            let again =
                Findings::of_each(&[&scenario], plan, executor, |made, all| progress(all - made));
            let Some(again) = again.into_iter().find(Findings::is_complete) else {
                is_complete = false;
                break;
            };
            let before = std::mem::replace(&mut now, in_all(&again));
            search.move_to(aim, &was, [&before, &now]);
            last = Some(again);
        }
        let last = last.as_ref().unwrap_or(first);
        let each = search.responses(&was, &at_first);
        let over_all =
            |figure: fn(&Response) -> f64| by_theo(&was, |name| each.get(name).map(figure));
        let [price, choice] = [over_all(|it| it.price), over_all(Response::choice)];
        let rest = Rest::new(search, first, last).settle([(usual, &was), (last, &now)]);
        let arrivals_at_first = first.forecast.average.totals.arrivals.unwrap_or_default();
        Self { price, choice, arrivals_at_first, is_complete, ..rest }
    }
}

/// The way that is left from the last runs to the settled state.
struct Rest<'a> {
    search: Search<'a>,
    last: &'a Findings,
    /// Its runs. If they are fewer than at first, each later one changes as an earlier one did.
    runs: Vec<Sums>,
    /// The power of visits by which play rises. On a full floor, more of them bring little.
    throughput: f64,
}

impl<'a> Rest<'a> {
    fn new(search: Search<'a>, first: &Findings, last: &'a Findings) -> Self {
        /// A smaller step cannot tell crowding from noise.
        const TELLING: f64 = 0.05;
        let changes = last.totals().zip(first.totals()).map(|(mut change, before)| {
            change.add(&before, -1.0);
            change
        });
        let changes: Vec<_> = changes.collect();
        let mut runs: Vec<_> = first.totals().collect();
        runs.iter_mut().zip(changes.iter().cycle()).for_each(|(run, change)| run.add(change, 1.0));
        let profiles = first.forecast.average.by_profile.iter();
        let in_step: f64 = profiles.map(|(name, it)| it.theo * libm::exp(search.tried[name])).sum();
        let [supposed, found] =
            [in_step, mean_theo(&runs)].map(|it| libm::log(it / first.forecast.theo.mean));
        let throughput =
            if supposed.abs() > TELLING && found.is_finite() { found / supposed } else { 1.0 };
        Self { search, last, runs, throughput: throughput.clamp(0.1, 1.0) }
    }

    /// What a run gains on that way.
    fn gain(&self, usual: &Experiences, now: &Experiences, by: Elasticities) -> Sums {
        let mut gain = Sums::default();
        for (name, aim) in self.search.aim(usual, now, by) {
            let (own, step) =
                (&self.last.forecast.average.by_profile[&name], aim - self.search.tried[&name]);
            let play = Sums { win: own.theo, profit: own.theo_profit, arrivals: 0.0, ..own.into() };
            gain.add(&play, libm::expm1(self.throughput * step));
            gain.arrivals += own.arrivals.unwrap_or_default() * libm::expm1(step);
        }
        gain
    }

    /// The response is itself estimated from the runs. Leaving out each batch in turn shows its error.
    fn settle(&self, sides: [(&Findings, &Experiences); 2]) -> SettledRuns {
        let ([usual, now], by) = (sides.map(|(_, all)| all), self.search.elasticities());
        let (gain, count) = (self.gain(usual, now, by), self.last.batches.len());
        let without = |batch: usize| {
            let [usual, now] = sides.map(|(findings, all)| {
                let mut rest = all.clone();
                add_experiences(&mut rest, &findings.batches[batch], -1.0);
                rest
            });
            let mut swing = Sums::default();
            swing.add(&gain, count as f64 - 1.0);
            swing.add(&self.gain(&usual, &now, by), 1.0 - count as f64);
            swing
        };
        let market = &self.last.scenario.model.market;
        // A response of 0 has been switched off, and so is in no doubt.
        let ends = |Doubt { min, max }, middle: f64| {
            if middle == 0.0 { [0.0; 2] } else { [min.min(middle), max.max(middle)] }
        };
        let (to_price, to_choice) =
            (ends(market.price_range, by[0]), ends(market.choice_range, by[1]));
        let at_ends = |end: usize| self.gain(usual, now, [to_price[end / 2], to_choice[end % 2]]);
        let visits = self.search.aim(usual, now, by).into_iter();
        let mut settled = SettledRuns {
            swings: if by == [0.0; 2] {
                vec![Sums::default(); count]
            } else {
                (0..count).map(without).collect()
            },
            ends: std::array::from_fn(|end| at_ends(end).theo_profit - gain.theo_profit),
            visits: visits
                .map(|(name, log)| (name, (libm::exp(log) * 1e4).round() / 1e4))
                .collect(),
            runs: self.runs.clone(),
            ..SettledRuns::of_usual(self.last)
        };
        if self.last.outcomes.len() < self.runs.len() && self.last.forecast.theo.mean != 0.0 {
            let scale = mean_theo(&self.runs) / self.last.forecast.theo.mean;
            settled.games.values_mut().for_each(|theo| *theo *= scale);
        }
        settled.runs.iter_mut().for_each(|run| run.add(&gain, 1.0));
        for (name, aim) in self.search.aim(usual, now, by) {
            let growth = libm::expm1(self.throughput * (aim - self.search.tried[&name]));
            for (game, stakes) in now[&name].kinds.values().flat_map(|kind| &kind.games) {
                let gain = growth * stakes.theo / f64::from(self.last.forecast.runs);
                *settled.games.entry(game.clone()).or_default() += gain;
            }
        }
        settled
    }
}
