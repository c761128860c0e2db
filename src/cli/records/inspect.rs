//! `ridotto inspect`

use super::reading::{Reading, bullets, watched};
use crate::cli::print::table::{several, table};
use crate::cli::{Answer, Failure};
use ridotto_import::{DateOrder, DecimalMark, Inspection, RecordKind};
use ridotto_syntax::wording::{grouped, printable};
use serde_json::{Map, Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Text files or workbooks. Those of one kind add up
    #[arg(required = true)]
    records: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn execute(Arguments { records, reading }: Arguments) -> Result<Answer, Failure> {
    let files = watched(|control| reading.read(&records, control))?.inspections;
    let mut texts: Vec<_> = files.iter().map(describe).collect();
    let mut json = Map::from_iter([("format".to_owned(), json!(1))]);
    let same_kinds =
        |kind| Inspection::together(files.iter().filter(move |file| file.kind == kind));
    let sums: Vec<_> = RecordKind::ALL.into_iter().filter_map(same_kinds).collect();
    if let ([only], Value::Object(keys)) = (&sums[..], json!(sums.first())) {
        json.extend(keys);
        texts.extend(
            (files.len() > 1)
                .then(|| describe(&Inspection { warnings: Vec::new(), ..only.clone() })),
        );
    }
    if files.len() > 1 {
        json.insert("records".to_owned(), json!(files));
    }
    Ok(Answer {
        text: texts.join("\n"),
        json: serde_json::Value::from(json).into(),
        is_complete: true,
    })
}

/// The file, its kind, its rows and its period.
pub(super) fn headline(read: &Inspection) -> String {
    let period = read.first.as_ref().zip(read.last.as_ref());
    let period = period.map_or(String::new(), |(first, last)| format!(", {first} to {last}"));
    let rows = several(read.rows as usize, "row");
    format!("{}: {rows} of {}{period}", printable(&read.file), read.kind.name())
}

fn describe(read: &Inspection) -> String {
    let figures = read.totals.keys().filter(|ours| !read.columns.contains_key(*ours));
    let row = |ours: &String| {
        let theirs = read.columns.get(ours).and_then(|header| header.as_str());
        let total = read.totals.get(ours).and_then(|total| total.as_f64());
        [
            ours.clone(),
            theirs.unwrap_or("(worked out)").to_owned(),
            total.map_or(String::new(), |sum| grouped(sum, if sum.fract() == 0.0 { 0 } else { 2 })),
        ]
    };
    let columns =
        table(["Read as", "Column", "Total"], 2, read.columns.keys().chain(figures).map(row));
    let remarks = [
        (!read.unused_columns.is_empty())
            .then(|| format!("Not used: {}.", read.unused_columns.join(", "))),
        (!read.properties.is_empty())
            .then(|| format!("Properties: {}.", read.properties.join(", "))),
        read.dates.map(|order| match order {
            DateOrder::DayFirst => "Dates have the day first.".to_owned(),
            DateOrder::MonthFirst => "Dates have the month first.".to_owned(),
            DateOrder::YearFirst => "Dates have the year first.".to_owned(),
        }),
        (read.decimal == Some(DecimalMark::Comma))
            .then(|| "Numbers have a decimal comma.".to_owned()),
        Some("To read a column otherwise, add --column OURS=THEIRS.".to_owned()),
    ];
    let remarks: String =
        remarks.into_iter().flatten().map(|line| printable(&line) + "\n").collect();
    format!("{}\n\n{columns}\n{remarks}{}", headline(read), bullets("Warnings", &read.warnings))
}
