//! `ridotto outlook`

use super::print::table::{paragraphs, with_notes};
use super::records::reading::{Reading, bullets, one_of, watched};
use super::reports::ReportFiles;
use super::{Answer, Failure};
use ridotto_import::{Export, Hints, Inspection, JobControl, Takings, read_takings};
use ridotto_outlook::report::{Report, tables, words};
use ridotto_outlook::{By, EXAMPLE_CSV, EXAMPLE_NAME, Options, Outlook, outlook};
use serde_json::json;
use std::io::Cursor;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files of dated takings: a regulator's report, slot meters, table ratings or your own table
    #[arg(required_unless_present = "example", conflicts_with = "example")]
    records: Vec<PathBuf>,
    /// Use the history of a made-up casino in place of records
    #[arg(long)]
    example: bool,
    /// How many periods to forecast
    #[arg(long, value_name = "N", default_value_t = Options::default().ahead)]
    ahead: usize,
    /// The length of a period
    #[arg(long, value_name = "PERIOD", default_value = "month", value_parser = one_of(By::ALL.map(|by| (by.name(), by))))]
    by: By,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    reports: ReportFiles,
}

pub(super) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let Arguments { records, example, ahead, by, reading, reports } = arguments;
    reports.check_against(&records)?;
    let (takings, files) = watched(|control| match example {
        true => read_example(control),
        false => reading.takings(&records, control),
    })?;
    let outlook = outlook(&takings, &Options { ahead, by })?;
    let report = Report { outlook: &outlook, files: &files };
    let warnings = bullets("Warnings", outlook.notes.iter().chain(&report.warnings()));
    let (text, json) = (describe(&outlook) + &warnings, json!(report.document()).into());
    Ok(reports.write(report, Answer { text, json, is_complete: true }))
}

fn read_example(control: JobControl) -> Result<(Takings, Vec<Inspection>), Failure> {
    let export = Export::new("example.csv", Cursor::new(EXAMPLE_CSV));
    let (takings, files) = read_takings(vec![(export, Hints::default())], control)?;
    Ok((Takings { property: Some(EXAMPLE_NAME.to_owned()), ..takings }, files))
}

/// The main win in full, and the other figures by their totals.
fn describe(outlook: &Outlook) -> String {
    let Some((_, main)) = outlook.shown().next() else { return String::new() };
    let (by, name) = (outlook.by, outlook.property.as_deref().unwrap_or("Outlook"));
    let mut parts = vec![
        paragraphs(&[format!("{name}: {}", words::scope(outlook))]),
        paragraphs(&words::verdict(by, main)),
        with_notes(tables::periods(by, main).unwrap_or_else(|| tables::budget(main))),
    ];
    if outlook.shown().count() > 1 {
        parts.push(with_notes(tables::totals(outlook)));
    }
    if main.backtest.points > 0 {
        parts.push(with_notes(tables::backtest(by, main)));
    }
    let heading = format!("Seen in the history of {}", main.label.to_lowercase());
    parts.join("\n") + &bullets(&heading, main.findings.iter().map(|finding| &finding.text))
}
