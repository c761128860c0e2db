//! `ridotto compare`

use super::pair::{Origin, Origins};
use super::runs::Runs;
use crate::cli::arguments::KernelChoice;
use crate::cli::arguments::apply_overrides;
use crate::cli::print::summary;
use crate::cli::print::table::{clipped, paragraphs, with_notes};
use crate::cli::reports::ReportFiles;
use crate::cli::{Answer, Failure, progress};
use ridotto_compile::CheckedScenario;
use ridotto_study::tables::comparison::{changes, games, headline, settled, visits};
use ridotto_study::{Comparison, Reported, compare, document, words};
use ridotto_syntax::{Diagnostic, Report};
use std::sync::Arc;

/// So that the answer is not lost below two floors that have nothing in common.
const MOST_CHANGES_SHOWN: usize = 20;
const WIDEST_VALUE: usize = 44;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    origins: Origins,
    /// Override a key in both scenarios, as in time.duration=7d (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Override a key in B alone, as in games.wheel.zeros=2 (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    set_b: Vec<String>,
    #[command(flatten)]
    runs: Runs,
    #[command(flatten)]
    kernel: KernelChoice,
    #[command(flatten)]
    reports: ReportFiles,
}

pub(in crate::cli) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let (origins, plan) = (arguments.origins()?, arguments.runs.plan());
    let [a, b] = arguments.scenarios(origins)?;
    arguments.reports.check()?;
    let bar = progress::bar(2 * u64::from(plan.runs), "{pos} of {len} runs");
    let comparison = arguments
        .runs
        .workers
        .make(&bar, |executor| compare([&a, &b], plan, executor, progress::advance(&bar)))?
        .ok_or(Failure::Interrupted)?;

    let is_complete = comparison.is_complete;
    let text = describe(&comparison, origins, &arguments.set_b);
    let answer = Answer { text, json: document::of_comparison(&comparison).into(), is_complete };
    Ok(arguments.reports.write(Reported::Comparison(&comparison), answer))
}

impl Arguments {
    fn origins(&self) -> Result<[&Origin; 2], Diagnostic> {
        let fault = |cause: &str, remedy| Err(Diagnostic::new("the command line", cause, remedy));
        match &self.origins.0[..] {
            [a, b] => Ok([a, b]),
            [a] if !self.set_b.is_empty() => Ok([a, a]),
            [] | [_] => fault(
                "there is nothing to compare the scenario with",
                "name a second, or say how B differs, as in --set-b games.wheel.zeros=2",
            ),
            _ => fault("there are more than two scenarios", "name two, or use `ridotto sweep`"),
        }
    }

    /// Both scenarios, or the faults of both.
    fn scenarios(
        &self,
        [origin_a, origin_b]: [&Origin; 2],
    ) -> Result<[Arc<CheckedScenario>; 2], Report> {
        let a = origin_a.draft();
        // One that is a pipe cannot be read twice.
        let b = if std::ptr::eq(origin_a, origin_b) { a.clone() } else { origin_b.draft() };
        let scenarios = [(a, &[][..]), (b, &self.set_b)].map(|(draft, own)| {
            let mut draft = draft?;
            apply_overrides(&mut draft, "--set", &self.set);
            apply_overrides(&mut draft, "--set-b", own);
            draft.extras.kernel = self.kernel.kernel();
            draft.check().map(Arc::new)
        });
        match scenarios {
            [Ok(a), Ok(b)] => Ok([a, b]),
            [Ok(_), Err(report)] | [Err(report), Ok(_)] => Err(report),
            [Err(a), Err(b)] => {
                let new = b.diagnostics().iter().filter(|fault| !a.diagnostics().contains(fault));
                Err(Report::new(a.diagnostics().iter().chain(new).cloned().collect()))
            }
        }
    }
}

fn describe(comparison: &Comparison, [a, b]: [&Origin; 2], set_b: &[String]) -> String {
    let scenarios = [&*comparison.a.scenario, &*comparison.b.scenario];
    let changed = if set_b.is_empty() { "" } else { ", changed by --set-b" };
    let sides = [format!("A is {a}. B is {b}{changed}.")];
    let changes = changes(comparison).first(MOST_CHANGES_SHOWN, "--json or --report");
    [
        summary::title(scenarios[0], &words::runs_made(&comparison.a, "paired run"))
            + &paragraphs(&sides),
        with_notes(clipped(changes, WIDEST_VALUE)),
        paragraphs(&comparison.warnings) + &paragraphs(&comparison.verdict),
        with_notes(settled(comparison)),
        with_notes(headline(comparison)),
        with_notes(games(comparison)),
        with_notes(visits(comparison)),
        words::provenance(&scenarios, comparison.seed) + "\n",
    ]
    .join("\n")
}
