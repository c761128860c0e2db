//! `ridotto forecast`

use crate::cli::arguments::{KernelChoice, Seed, Source, Threads};
use crate::cli::print::json;
use crate::cli::print::summary::{self, Basis};
use crate::cli::print::table::{percent, several, table, whole};
use crate::cli::{Answer, Failure, progress};
use ridotto_casino::{Figures, Scenario};
use ridotto_study::{Estimate, Forecast, MAX_RUNS, Plan, forecast};
use serde_json::json;

/// With fewer runs than this, the worst one in twenty has hardly been seen.
const FEW_RUNS: u32 = 40;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// How many runs to make. Four times as many halve the simulation error
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_RUNS)))]
    runs: u32,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    kernel: KernelChoice,
}

pub(in crate::cli) fn execute(
    Arguments { source, runs, seed, threads, kernel }: Arguments,
) -> Result<Answer, Failure> {
    let scenario = source.load()?;
    let plan = Plan { seed: seed.seed, runs, threads: threads.count(), kernel: kernel.kernel() };
    let bar = progress::bar(runs.into(), "{pos} of {len} runs");
    let forecast = forecast(&scenario, plan, progress::stop_flag(), || bar.inc(1))
        .ok_or(Failure::Interrupted)?;
    let is_complete = forecast.runs == runs;
    Ok(Answer {
        text: describe(&scenario, &forecast, runs),
        json: json::about(&scenario, [json!({ "interrupted": !is_complete }), json!(forecast)]),
        is_complete,
    })
}

fn describe(scenario: &Scenario, forecast: &Forecast, planned_runs: u32) -> String {
    let mut runs = several(forecast.runs as usize, "run");
    if forecast.runs < planned_runs {
        runs += &format!(" (stopped short of {})", whole(f64::from(planned_runs)));
    }
    let replay = format!(
        "The worst run was {0} and the best {1}. To see one, use `ridotto run` with --seed {2} --run {0}.\n",
        forecast.worst_run, forecast.best_run, forecast.seed
    );
    [
        summary::title(scenario, &runs),
        headline(forecast),
        games(scenario, forecast) + &summary::details(scenario, &forecast.average, Basis::Expected),
        summary::provenance(scenario, forecast.seed) + &replay,
    ]
    .join("\n")
}

fn headline(forecast: &Forecast) -> String {
    let row = |name: &str, expected: &Estimate, actual: &Estimate| {
        let error = (forecast.runs > 1).then(|| (expected.ci95[1] - expected.ci95[0]) / 2.0);
        [
            name.to_owned(),
            whole(expected.mean),
            format!("± {}", whole(error)),
            likely_range(actual),
            chance_of_loss(actual, forecast.runs),
        ]
    };
    let rows = [
        row("Win", &forecast.theo, &forecast.win),
        row("Profit", &forecast.theo_profit, &forecast.profit),
    ];
    let mut text = table(["", "Expected", "Error", "Likely range", "Chance of a loss"], 1, rows);
    text += "The likely range is luck: nine runs in ten fall inside it. The error is the simulation's own\n\
             (95%), and shrinks with more runs. Neither allows for customers unlike the scenario's.\n";
    if forecast.runs < FEW_RUNS {
        text += &format!(
            "With under {FEW_RUNS} runs the likely range comes out too narrow. Use more before relying on it.\n"
        );
    }
    text
}

fn likely_range(estimate: &Estimate) -> String {
    format!("{} to {}", whole(estimate.p5), whole(estimate.p95))
}

/// Seeing no loss does not make one impossible, so this gives the most that the runs allow, at 95%.
fn chance_of_loss(estimate: &Estimate, runs: u32) -> String {
    let unseen = 1.0 - libm::pow(0.05, 1.0 / f64::from(runs));
    let shown = |share: f64| percent(share, if (0.0095..0.995).contains(&share) { 0 } else { 2 });
    match estimate.chance_of_loss {
        0.0 => format!("under {}", shown(unseen.max(0.0001))),
        1.0 => format!("over {}", shown(1.0 - unseen.max(0.0001))),
        share => shown(share),
    }
}

fn games(scenario: &Scenario, forecast: &Forecast) -> String {
    let row = |(name, units, game): (&str, usize, &Figures)| {
        [
            name.to_owned(),
            whole(units as f64),
            whole(game.theo),
            likely_range(&forecast.by_game[name].win),
            whole(game.theo_per_unit_day),
            percent(game.theo_hold, 1),
            percent(game.occupancy, 0),
            whole(game.theo_profit),
        ]
    };
    let header = [
        "Game",
        "Units",
        "Expected win",
        "Likely range",
        "A unit a day",
        "Hold",
        "Seats used",
        "Profit",
    ];
    table(header, 1, summary::games_on_the_floor(scenario, &forecast.average).into_iter().map(row))
}
