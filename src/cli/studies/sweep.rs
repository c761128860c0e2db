//! `ridotto sweep`

use super::runs::Runs;
use crate::cli::arguments::Source;
use crate::cli::print::summary;
use crate::cli::print::table::{paragraphs, with_notes};
use crate::cli::reports::ReportFiles;
use crate::cli::{Answer, Failure, progress};
use ridotto_study::tables::sweep::{confirmation, ranking};
use ridotto_study::{Axis, Reported, Sweep, document, sweep};
use serde_json::json;

const MOST_ROWS_SHOWN: usize = 40;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A key and the values to try, as in games.wheel.min_bet=5,10,25 (repeatable)
    #[arg(long, value_name = "KEY=V1,V2", required = true)]
    vary: Vec<String>,
    #[command(flatten)]
    runs: Runs,
    #[command(flatten)]
    reports: ReportFiles,
}

pub(in crate::cli) fn execute(
    Arguments { source, vary, runs, reports }: Arguments,
) -> Result<Answer, Failure> {
    let draft = source.draft()?;
    let axes = vary.iter().map(|text| Axis::parse(&format!("--vary {text}"), text));
    let axes = axes.collect::<Result<Vec<_>, _>>()?;
    reports.check()?;
    let bar = progress::bar(1, "{percent}%");
    let advance = progress::advance(&bar);
    let sweep = runs
        .workers
        .make(&bar, |executor| sweep(&draft, &axes, runs.plan(), executor, advance))??;
    let sweep = sweep.ok_or(Failure::Interrupted)?;
    let answer = Answer {
        text: describe(&sweep),
        json: document::about(&sweep.leader.scenario, [json!(sweep)]).into(),
        is_complete: !sweep.interrupted,
    };
    Ok(reports.write(Reported::Sweep(&sweep), answer))
}

fn describe(sweep: &Sweep) -> String {
    let mut parts = vec![
        summary::title(&sweep.leader.scenario, &sweep.size()) + &paragraphs(&[sweep.varied()]),
        paragraphs(&sweep.verdict),
        with_notes(ranking(sweep).first(MOST_ROWS_SHOWN, "--json or --report")),
        chart(sweep),
    ];
    let fresh = confirmation(sweep);
    parts.extend((!fresh.rows.is_empty()).then(|| with_notes(fresh)));
    parts.push(paragraphs(&[sweep.provenance()]));
    parts.join("\n")
}

/// A line for each option, with its mean and its interval marked.
fn chart(sweep: &Sweep) -> String {
    const WIDTH: usize = 60;
    let gaps =
        sweep.ranked().into_iter().take(MOST_ROWS_SHOWN).map(|point| point.settled_against_best);
    let gaps: Vec<_> = gaps.collect();
    let ends = || gaps.iter().flat_map(|gap| gap.ci95);
    let (low, high) = (ends().fold(-0.01, f64::min), ends().fold(0.0, f64::max));
    let place = |amount: f64| ((amount - low) / (high - low) * WIDTH as f64).round() as usize;
    let mut text = String::from("Settled profit against the first (|), with its 95% interval\n");
    for (rank, gap) in (1..).zip(&gaps) {
        let mut line = [' '; WIDTH + 1];
        line[place(gap.ci95[0])..=place(gap.ci95[1])].fill('-');
        line[place(0.0)] = '|';
        line[place(gap.mean)] = 'o';
        text += &format!("{rank:<4}  {}\n", String::from_iter(line).trim_end());
    }
    text
}
