//! A forecast that is sent as it firms up.

use crate::document::checked;
use crate::job::{Failure, Job, plan};
use crate::wire::LOCAL_TIME;
use crate::wire::forecast::*;
use crate::wire::job::Progress;
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Figures, MODEL_REVISION};
use ridotto_study::tables::takings;
use ridotto_study::words::{hash, response, what_ranges_hold};
use ridotto_study::{
    Composition, Findings, Forecast, PeriodForecast, Reported, RunPlan, RunTimeline, Tally,
    after_edits, examine, percentile, unseen_chance,
};
use std::sync::Arc;

pub(crate) fn work(
    job: &Job<ForecastRequest>,
    ForecastRequest { scenario, runs }: ForecastRequest,
) -> Result<(), Failure> {
    let (scenario, plan) = (checked(job.channel.folder, &scenario)?, plan(&runs)?);
    let make = if Composition::of(&scenario, plan).is_some() { compose } else { play };
    let (findings, result) = make(job, &scenario, plan).ok_or(Failure::Stopped)?;
    job.finish(result);
    job.report(Reported::Forecast(&findings))
}

/// Plays whole runs. `None` if it was stopped before the first had ended.
fn play(
    job: &Job<ForecastRequest>,
    scenario: &Arc<CheckedScenario>,
    mut plan: RunPlan,
) -> Option<(Findings, ForecastResult)> {
    let (seed, cores) = (plan.seed, &mut *job.cores());
    let settled = after_edits(scenario, plan.threads, cores);
    let (mut tally, mut runs) = (Tally::default(), Vec::new());
    let times: Vec<_> = RunTimeline::times(scenario).collect();
    let so_far = |tally: &Tally, runs: &[RunTimeline], plan: RunPlan| {
        let result = result(scenario, &tally.forecast(scenario, seed)?, (&times, runs));
        Some(ForecastResult { planned_runs: plan.runs, ..result })
    };
    loop {
        cores.trace(&settled, plan, &mut |(ledger, timeline)| {
            tally.add(ledger);
            runs.push(timeline);
            let step = Progress::Runs { done: runs.len() as u64, total: plan.runs.into() };
            job.progress_with(step, || so_far(&tally, &runs, plan));
        });
        let Some(longer) = plan.extended(std::slice::from_ref(&tally)) else { break };
        plan = longer;
    }
    let result = so_far(&tally, &runs, plan)?;
    Some((Findings::of(scenario, tally, plan)?, result))
}

/// Composes runs from single days. There is nothing to show until those are done.
fn compose(
    job: &Job<ForecastRequest>,
    scenario: &Arc<CheckedScenario>,
    plan: RunPlan,
) -> Option<(Findings, ForecastResult)> {
    let progress = |done, total| job.progress(Progress::Days { done, total });
    let findings = examine(scenario, plan, &mut *job.cores(), progress)?;
    let (times, runs) = findings.timelines();
    let result = result(scenario, &findings.forecast, (&times, &runs));
    let lacks_days = !findings.is_complete();
    Some((findings, ForecastResult { lacks_days, ..result }))
}

fn result(
    scenario: &CheckedScenario,
    forecast: &Forecast,
    (times, runs): (&[Time], &[RunTimeline]),
) -> ForecastResult {
    let named = |table: ridotto_report::Table| (table.headings[0].to_lowercase(), table.into());
    let parts = takings::periods(forecast).into_iter().chain(takings::machines(scenario, forecast));
    ForecastResult {
        seed: forecast.seed.to_string(),
        runs: forecast.runs,
        planned_runs: forecast.runs,
        sampled_days: forecast.sampled_days,
        lacks_days: false,
        hash: hash(scenario),
        model_revision: MODEL_REVISION,
        currency: scenario.model.currency.clone(),
        start: scenario.period.local(Time::ZERO, LOCAL_TIME),
        duration: scenario.period.duration.seconds(),
        win: (&forecast.win).into(),
        theo: (&forecast.theo).into(),
        profit: (&forecast.profit).into(),
        theo_profit: (&forecast.theo_profit).into(),
        what_ranges_hold: what_ranges_hold(forecast),
        unseen_chance: unseen_chance(forecast.runs),
        wins: runs.iter().filter_map(|run| run.wins.last().copied()).collect(),
        profits: runs.iter().map(|run| run.profit).collect(),
        fan: fan(times, runs),
        days: forecast.by_day.iter().map(day_row).collect(),
        kinds: takings::kinds(scenario, forecast).into(),
        parts: parts.map(named).collect(),
        games: game_rows(scenario, forecast),
        units: unit_rows(scenario, forecast),
        profiles: forecast.average.by_profile.iter().map(profile_row).collect(),
        lost_demand: forecast.average.lost_demand.iter().cloned().map(LostRow::from).collect(),
        notices: [response(scenario, forecast), forecast.average.caution.clone()]
            .into_iter()
            .flatten()
            .collect(),
    }
}

fn fan(times: &[Time], runs: &[RunTimeline]) -> Fan {
    let places = 0..times.len();
    let sorted_wins = |place: usize| {
        let mut wins: Vec<f64> = runs.iter().map(|run| run.wins[place]).collect();
        wins.sort_by(f64::total_cmp);
        wins
    };
    let wins: Vec<_> = places.clone().map(sorted_wins).collect();
    let [p5, p25, p50, p75, p95] = [0.05, 0.25, 0.5, 0.75, 0.95]
        .map(|share| wins.iter().map(|sorted| percentile(sorted, share)).collect());
    let mean_theo =
        |place: usize| runs.iter().map(|run| run.theos[place]).sum::<f64>() / runs.len() as f64;
    let seconds = times.iter().map(|time| time.seconds()).collect();
    Fan { seconds, p5, p25, p50, p75, p95, expected: places.map(mean_theo).collect() }
}

fn day_row(day: &PeriodForecast) -> DayRow {
    DayRow {
        win: day.theo.mean,
        likely: [day.win.p5, day.win.p95],
        recorded: day.recorded.as_ref().and_then(|takings| takings.win),
    }
}

fn game_rows(scenario: &CheckedScenario, forecast: &Forecast) -> Vec<GameRow> {
    let rows = scenario.games.iter_enumerated().map(|(index, game)| {
        let (figures, win) =
            (&forecast.average.by_game[&game.name], &forecast.by_game[&game.name].win);
        GameRow {
            name: game.name.clone(),
            kind: game.kind.name(),
            units: scenario.units.iter().filter(|unit| unit.game == index).count(),
            win: figures.theo,
            likely: [win.p5, win.p95],
            win_per_unit_day: figures.theo_per_unit_day,
            handle: figures.handle,
            hold: figures.theo_hold,
            occupancy: figures.occupancy,
            profit: figures.theo_profit,
        }
    });
    rows.filter(|row| row.units > 0).collect()
}

fn unit_rows(scenario: &CheckedScenario, forecast: &Forecast) -> Vec<UnitRow> {
    let rows = scenario.units.iter().map(|unit| {
        let figures = &forecast.average.by_unit[&unit.id];
        UnitRow {
            id: unit.id.clone(),
            game: scenario.games[unit.game].name.clone(),
            win: figures.theo,
            handle: figures.handle,
            occupancy: figures.occupancy,
            profit: figures.theo_profit,
        }
    });
    rows.collect()
}

fn profile_row((name, figures): (&String, &Figures)) -> ProfileRow {
    ProfileRow {
        name: name.clone(),
        visits: figures.arrivals.unwrap_or_default(),
        win: figures.theo,
        loss_per_visit: figures.theo_per_visit,
        minutes_per_visit: figures.minutes_per_visit,
        share_lost_all: figures.share_lost_all,
    }
}
