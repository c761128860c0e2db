//! `ridotto run`

use crate::cli::arguments::{Seed, Source};
use crate::cli::print::json::Json;
use crate::cli::print::summary::{self, Basis};
use crate::cli::print::table::{percent, table, whole};
use crate::cli::{Answer, Failure, progress};
use ridotto_compile::CheckedScenario;
use ridotto_output::{Details, Logs};
use ridotto_sim::{Figures, Ledger, Observer, RunSeed, Simulation, Summary};
use ridotto_study::{document, run_to_end};
use ridotto_syntax::wording::{grouped, printable};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    seed: Seed,
    /// Which run of that seed's forecast to make
    #[arg(long, value_name = "K", default_value_t = 0)]
    run: u64,
    /// Write visits.csv, sittings.csv, units.csv and hours.csv in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write these large logs too, as in --log bets,paths
    #[arg(long, value_name = "LOGS", value_delimiter = ',', requires = "out")]
    log: Vec<Detail>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Detail {
    /// Every bet, in bets.csv
    Bets,
    /// Every walker's every step, in paths.csv
    Paths,
}

pub(in crate::cli) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let scenario = arguments.source.load()?;
    let seed = RunSeed { seed: arguments.seed.seed, run: arguments.run };
    let stop = progress::stop_flag();
    let mut simulation = Simulation::new(Arc::clone(&scenario), seed);
    let mut ledger = Ledger::new(Arc::clone(&scenario));

    let mut renamed = Vec::new();
    let summary = match &arguments.out {
        None => {
            simulate(&mut simulation, &scenario, &mut ledger, stop).map(|()| ledger.summary())?
        }
        Some(folder) => {
            let failed = |error| Failure::writing(folder, error);
            let [bets, paths] = [Detail::Bets, Detail::Paths].map(|it| arguments.log.contains(&it));
            let mut logs =
                Logs::create(folder, Details { bets, paths }, &scenario, stop).map_err(failed)?;
            let simulated =
                simulate(&mut simulation, &scenario, &mut (&mut ledger, &mut logs), stop);
            logs.check().map_err(failed).and(simulated)?;
            let summary = ledger.summary();
            renamed = logs.finish(folder, &summary).map_err(failed)?;
            summary
        }
    };
    let parts = [json!({ "seed": seed.seed, "run": seed.run, "work": simulation.work() })];
    let mut text = describe(&scenario, seed, &summary, arguments.out.as_deref());
    text.extend(renamed.iter().map(|name| format!("An earlier run's log is now {name}.\n")));
    Ok(Answer {
        text,
        json: Json::with_bulk(document::about(&scenario, parts), &summary),
        is_complete: true,
    })
}

fn simulate(
    simulation: &mut Simulation,
    scenario: &CheckedScenario,
    events: &mut impl Observer,
    stop: &AtomicBool,
) -> Result<(), Failure> {
    let period = scenario.period;
    let bar = progress::bar((period.warm_up + period.duration).0 as u64, "{percent}%");
    let finished = run_to_end(simulation, events, stop, |now| {
        bar.set_position((now + period.warm_up).0 as u64)
    });
    finished.then_some(()).ok_or(Failure::Interrupted)
}

fn describe(
    scenario: &CheckedScenario,
    RunSeed { seed, run }: RunSeed,
    summary: &Summary,
    out: Option<&Path>,
) -> String {
    let Figures { win, theo, profit, tax, costs, comps, free_play, .. } = summary.totals;
    let [win, theo, profit, tax, costs, comps] =
        [win, theo, profit, tax, costs, comps + free_play].map(|money| grouped(money, 2));
    let width = win.len().max(profit.len());
    let mut headline = format!(
        "Win     {win:>width$}  against a theo of {theo}\n\
         Profit  {profit:>width$}  after tax of {tax}, costs of {costs} and comps and free play of {comps}\n"
    );
    if let Some((owed, growth)) = summary.totals.jackpots_owed.zip(summary.totals.jackpots_growth) {
        let [owed, growth] = [owed, growth].map(|money| grouped(money, 2));
        headline += &format!(
            "The jackpots stand at {owed}. The profit allows for their change of {growth}.\n"
        );
    }
    let game = |(name, units, game): (&str, usize, &Figures)| {
        let [bets, handle, drop, win, theo] =
            [game.bets, game.handle, game.drop, game.win, game.theo].map(whole);
        [
            name.to_owned(),
            whole(units as f64),
            bets,
            handle,
            drop,
            win,
            theo,
            percent(game.hold, 1),
            percent(game.occupancy, 0),
        ]
    };
    let header = ["Game", "Units", "Bets", "Handle", "Drop", "Win", "Theo", "Hold", "Seats used"];
    let games =
        table(header, 1, summary::games_on_the_floor(scenario, summary).into_iter().map(game));
    let written = out
        .map(|folder| format!("The logs are in {}.\n", printable(&folder.display().to_string())));
    [
        summary::title(scenario, &format!("run {run}")),
        headline,
        games + &summary::details(scenario, summary, Basis::Actual),
        summary::provenance(scenario, seed) + &written.unwrap_or_default(),
    ]
    .join("\n")
}
