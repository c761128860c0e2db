//! A forecast that is sent as it firms up.

use crate::document::checked;
use crate::job::{Failure, Job, plan};
use crate::wire::LOCAL_TIME;
use crate::wire::forecast::*;
use crate::wire::job::Progress;
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Figures, MODEL_REVISION, RunSeed};
use ridotto_study::words::hash;
use ridotto_study::{
    Findings, Forecast, Reported, RunPlan, RunTimeline, Tally, in_order, percentile, unseen_chance,
};

pub(crate) fn work(
    job: &Job<ForecastRequest>,
    ForecastRequest { scenario, runs }: ForecastRequest,
) -> Result<(), Failure> {
    let (scenario, mut plan) = (checked(&job.channel.folder, &scenario)?, plan(&runs)?);
    let (scenario, seed, stop) = (&scenario, plan.seed, &*job.channel.stop);
    let mut so_far = SoFar { scenario, seed, tally: Tally::default(), runs: Vec::new() };
    loop {
        let run = |job| {
            RunTimeline::trace(scenario, RunSeed { seed, run: u64::from(plan.made) + job }, stop)
        };
        in_order(plan.threads, (plan.runs - plan.made).into(), run, |(ledger, course)| {
            so_far.tally.add(ledger);
            so_far.runs.push(course);
            let step = Progress::Runs { done: so_far.runs.len() as u64, total: plan.runs.into() };
            job.progress_with(step, || so_far.result(plan));
        });
        let Some(longer) = plan.extended(std::slice::from_ref(&so_far.tally)) else { break };
        plan = longer;
    }
    job.finish(so_far.result(plan).ok_or(Failure::Stopped)?);
    let findings = Findings::of(scenario, so_far.tally, plan).ok_or(Failure::Stopped)?;
    job.report(Reported::Forecast(&findings))
}

struct SoFar<'a> {
    scenario: &'a CheckedScenario,
    seed: u64,
    tally: Tally,
    runs: Vec<RunTimeline>,
}

impl SoFar<'_> {
    fn result(&self, plan: RunPlan) -> Option<ForecastResult> {
        let scenario = self.scenario;
        let forecast = self.tally.forecast(scenario, self.seed)?;
        Some(ForecastResult {
            seed: self.seed.to_string(),
            runs: forecast.runs,
            planned_runs: plan.runs,
            hash: hash(scenario),
            model_revision: MODEL_REVISION,
            currency: scenario.model.currency.clone(),
            start: scenario.period.local(Time::ZERO, LOCAL_TIME),
            duration: scenario.period.duration.seconds(),
            win: (&forecast.win).into(),
            theo: (&forecast.theo).into(),
            profit: (&forecast.profit).into(),
            theo_profit: (&forecast.theo_profit).into(),
            unseen_chance: unseen_chance(forecast.runs),
            wins: self.runs.iter().filter_map(|run| run.wins.last().copied()).collect(),
            profits: self.runs.iter().map(|run| run.profit).collect(),
            fan: self.fan(),
            games: game_rows(scenario, &forecast),
            units: unit_rows(scenario, &forecast),
            profiles: forecast.average.by_profile.iter().map(profile_row).collect(),
            lost_demand: forecast.average.lost_demand.into_iter().map(LostRow::from).collect(),
            caution: forecast.average.caution,
        })
    }

    fn fan(&self) -> Fan {
        let places = 0..RunTimeline::READINGS;
        let sorted_wins = |place: usize| {
            let mut wins: Vec<f64> = self.runs.iter().map(|run| run.wins[place]).collect();
            wins.sort_by(f64::total_cmp);
            wins
        };
        let wins: Vec<_> = places.clone().map(sorted_wins).collect();
        let [p5, p25, p50, p75, p95] = [0.05, 0.25, 0.5, 0.75, 0.95]
            .map(|share| wins.iter().map(|sorted| percentile(sorted, share)).collect());
        let mean_theo = |place: usize| {
            self.runs.iter().map(|run| run.theos[place]).sum::<f64>() / self.runs.len() as f64
        };
        let seconds = RunTimeline::times(self.scenario).map(Time::seconds).collect();
        Fan { seconds, p5, p25, p50, p75, p95, expected: places.map(mean_theo).collect() }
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
