//! `ridotto forecast`

use super::runs::Runs;
use crate::cli::arguments::Source;
use crate::cli::print::json::Json;
use crate::cli::print::summary::{self, Basis};
use crate::cli::print::table::{paragraphs, with_notes};
use crate::cli::reports::ReportFiles;
use crate::cli::{Answer, Failure, progress};
use ridotto_study::tables::forecast::{games, headline};
use ridotto_study::tables::takings;
use ridotto_study::{Composition, Findings, Reported, document, examine, words};
use serde_json::json;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    runs: Runs,
    #[command(flatten)]
    reports: ReportFiles,
}

pub(in crate::cli) fn execute(
    Arguments { source, runs, reports }: Arguments,
) -> Result<Answer, Failure> {
    let (scenario, plan) = (source.load()?, runs.plan());
    reports.check()?;
    let is_composed = Composition::of(&scenario, plan).is_some();
    let counted = if is_composed { "{pos} of {len} days" } else { "{pos} of {len} runs" };
    let bar = progress::bar(plan.runs.into(), counted);
    let findings = runs
        .workers
        .make(&bar, |executor| examine(&scenario, plan, executor, progress::advance(&bar)))?
        .ok_or(Failure::Interrupted)?;
    let is_complete = findings.is_complete();
    let parts = [json!({ "interrupted": !is_complete })];
    let answer = Answer {
        text: describe(&findings),
        json: Json::with_bulk(document::about(&scenario, parts), &findings),
        is_complete,
    };
    Ok(reports.write(Reported::Forecast(&findings), answer))
}

fn describe(findings: &Findings) -> String {
    const MOST_ROWS: usize = 12;
    let (scenario, forecast) = (&findings.scenario, &findings.forecast);
    let what =
        if forecast.sampled_days.is_some() { "play one with the same demand" } else { "see one" };
    let replay = format!(
        "The worst run was {0} and the best {1}. To {what}, use `ridotto run` with --seed {2} --run {0}.\n",
        forecast.worst_run, forecast.best_run, forecast.seed
    );
    let mut tables = vec![headline(forecast), takings::kinds(scenario, forecast), games(findings)];
    tables.extend(takings::periods(forecast));
    tables.extend(
        takings::machines(scenario, forecast).into_iter().map(|it| it.first(MOST_ROWS, "--report")),
    );
    let mut parts = vec![summary::title(scenario, &words::runs_made(findings, "run"))];
    parts.extend(words::response(scenario, forecast).map(|it| paragraphs(&[it])));
    parts.extend(tables.into_iter().map(with_notes));
    parts.push(summary::breakdown(scenario, &forecast.average, Basis::Expected));
    parts.push(summary::provenance(scenario, forecast.seed) + &replay);
    parts.join("\n")
}
