//! `ridotto optimise`

use super::runs::Workers;
use crate::cli::arguments::{Seed, Threads};
use crate::cli::new_scenario::{check_out, write_out};
use crate::cli::print::summary;
use crate::cli::print::table::{clipped, paragraphs, with_notes};
use crate::cli::reports::ReportFiles;
use crate::cli::{Answer, Failure, progress};
use clap::ValueEnum;
use ridotto_catalog::Original;
use ridotto_optimise::{Advice, Lever, MOST_EFFORT, Options, Progress, USUAL_EFFORT};
use ridotto_optimise::{optimise, provenance, tables, verdict};
use ridotto_output::WholeFile;
use ridotto_study::document;
use ridotto_study::words::signed;
use ridotto_syntax::Assignment;
use ridotto_syntax::wording::printable;
use serde_json::json;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

const MOST_ROWS_SHOWN: usize = 25;
const WIDEST_CHANGE: usize = 84;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A scenario file
    #[arg(required_unless_present = "example", conflicts_with = "example")]
    file: Option<PathBuf>,
    /// Use a built-in scenario in place of a file: corner-room, resort or textbook
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// Where to write the scenario with the changes made
    #[arg(long, value_name = "NEW")]
    out: Option<PathBuf>,
    /// Replace NEW if it exists, unless it is the file that is read
    #[arg(long, requires = "out")]
    force: bool,
    /// What may be changed
    #[arg(long, value_name = "KINDS", value_delimiter = ',', default_value = "tables,minimums")]
    change: Vec<Kind>,
    /// Advise no more than so many changes
    #[arg(long, value_name = "N")]
    most_changes: Option<usize>,
    /// Advise nothing by which a visit would lose more than this, on average
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    most_loss: Option<f64>,
    /// Leave a unit, a bank or a game's units alone, as in 'pit-*' (repeatable)
    #[arg(long, value_name = "NAME")]
    lock: Vec<String>,
    /// How hard to search. Twice the effort takes up to twice as long, and finds smaller gains
    #[arg(long, value_name = "N", default_value_t = USUAL_EFFORT, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_EFFORT)))]
    effort: u32,
    /// Override a key first, as in time.duration=7d. NEW has it too (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    reports: ReportFiles,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Which tables open in each hour
    Tables,
    /// Each table's minimum in each hour
    Minimums,
    /// Which machines to remove or replace
    Slots,
    /// Which banks swap places
    Layout,
}

fn amount(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|it: &f64| it.is_finite() && *it > 0.0)
        .ok_or("give an amount above 0, such as 120")
}

pub(in crate::cli) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let Arguments { file, example, out, force, set, workers, reports, .. } = &arguments;
    let original = match file {
        Some(file) => Original::file(file)?,
        None => Original::example(example.as_deref().unwrap_or_default())?,
    };
    let mut draft = original.draft()?;
    let overrides = set.iter().map(|text| Assignment::parse(&format!("--set {text}"), text));
    let overrides = draft.assign_as_edits(overrides);
    let scenario = Arc::new(draft.check()?);
    let begin = |out: &PathBuf| {
        check_out(out, file.as_slice(), *force)?;
        WholeFile::create(out).map_err(|error| Failure::writing(out, error))
    };
    let new = out.as_ref().map(begin).transpose()?;
    reports.check()?;

    let bar = progress::bar(1, "{percent}%{msg}");
    let mut tell = |Progress { done, total, best }: Progress| {
        progress::advance(&bar)(done, total);
        best.iter().for_each(|it| bar.set_message(format!(", {} so far", signed(it.gain.mean))));
    };
    let options = arguments.options();
    let advice =
        workers.make(&bar, |executor| optimise(&scenario, &options, executor, &mut tell))??;
    let advice = advice.ok_or(Failure::Interrupted)?;

    let mut text = describe(&advice);
    let name = out.as_ref().map(|out| out.display().to_string());
    if let Some((out, new)) = out.as_ref().zip(new) {
        let edited = ridotto_file::edit(&original.text, &[overrides, vec![advice.edit()]].concat());
        let moved = edited.map_err(io::Error::other).and_then(|text| original.moved(&text, out));
        write_out(new, &moved.map_err(|error| Failure::writing(out, error))?.0, out, *force)?;
    }
    text.extend(name.iter().map(|name| format!("The new scenario is in {}.\n", printable(name))));
    let json = document::about(
        &scenario,
        [json!({ "file": name, "verdict": verdict(&advice) }), json!(advice)],
    );
    Ok(reports.write(&advice, Answer { text, json: json.into(), is_complete: !advice.interrupted }))
}

impl Arguments {
    fn options(&self) -> Options {
        let lever = |kind: &Kind| match kind {
            Kind::Tables => Lever::Tables,
            Kind::Minimums => Lever::Minimums,
            Kind::Slots => Lever::Slots,
            Kind::Layout => Lever::Layout,
        };
        Options {
            levers: self.change.iter().map(lever).collect(),
            most_changes: self.most_changes,
            most_loss: self.most_loss,
            locks: self.lock.clone(),
            effort: self.effort,
            seed: self.seed.seed,
            threads: self.threads.count(),
        }
    }
}

fn describe(advice: &Advice) -> String {
    let head = summary::title(&advice.scenario, "optimised");
    let mut parts = vec![head, paragraphs(&verdict(advice)) + &paragraphs(&advice.warnings)];
    let tables =
        [tables::changes(advice), tables::pits(advice)].into_iter().chain(tables::rota(advice));
    let shown = tables.filter(|table| !table.rows.is_empty());
    parts.extend(shown.map(|table| {
        with_notes(clipped(table.first(MOST_ROWS_SHOWN, "--json or --report"), WIDEST_CHANGE))
    }));
    parts.push(paragraphs(&[provenance(advice)]));
    parts.join("\n")
}
