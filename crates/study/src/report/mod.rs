//! Reports to hand on: one page that needs nothing else, or a workbook.

mod chart;
mod comparison;
mod floor;
mod forecast;
mod page;
mod scale;
mod sections;
mod sweep;
mod workbook;

use crate::tables::{Cell, Table};
use crate::{Comparison, Findings, Sweep, words};
use ridotto_casino::{MODEL_REVISION, Time};
use std::io;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The kinds of file that a report can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A page with its styles and pictures inside it, and no script.
    Html,
    /// A workbook with a sheet for each table.
    Xlsx,
}

impl Format {
    /// The format of a file whose name ends in this, after the dot, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "html" | "htm" => Some(Self::Html),
            "xlsx" => Some(Self::Xlsx),
            _ => None,
        }
    }
}

/// A result that can be reported on.
#[derive(Clone, Copy)]
pub enum Reported<'a> {
    /// One scenario.
    Forecast(&'a Findings),
    /// Two.
    Comparison(&'a Comparison),
    /// Many.
    Sweep(&'a Sweep),
}

impl Reported<'_> {
    /// The bytes of the report's file.
    pub fn render(self, format: Format) -> io::Result<Vec<u8>> {
        match format {
            Format::Html => {
                let page = match self {
                    Self::Forecast(findings) => forecast::page(findings),
                    Self::Comparison(comparison) => comparison::page(comparison),
                    Self::Sweep(sweep) => sweep::page(sweep),
                };
                Ok(page.render().into_bytes())
            }
            Format::Xlsx => {
                let sheets = match self {
                    Self::Forecast(findings) => forecast::sheets(findings),
                    Self::Comparison(comparison) => comparison::sheets(comparison),
                    Self::Sweep(sweep) => sweep::sheets(sweep),
                };
                workbook::write(&sheets).map_err(io::Error::other)
            }
        }
    }
}

/// A workbook's first sheet: what was run, a column for each scenario, and then the answer.
fn about(columns: &[(&str, &Findings)], answer: &[String]) -> Table {
    let row = |name: &str, cell: fn(&Findings) -> Cell| {
        let cells = columns.iter().map(|(_, findings)| cell(findings));
        [Cell::text(name)].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let rows = [
        row("Name", |it| Cell::text(&it.subject.scenario.name)),
        row("Start", |it| Cell::moment(&it.subject.scenario.period, Time::ZERO, "%F %R")),
        row("Hours", |it| Cell::count(it.subject.scenario.period.duration.hours())),
        row("Currency", |it| Cell::text(&it.subject.scenario.currency)),
        row("Runs", |it| Cell::integer(it.forecast.runs as usize)),
        row("Runs asked for", |it| Cell::integer(it.planned_runs as usize)),
        // A spreadsheet would round a seed of over 15 digits.
        row("Seed", |it| Cell::text(it.forecast.seed.to_string())),
        row("Hash", |it| Cell::text(words::hash(&it.subject.scenario))),
        row("Model revision", |_| Cell::integer(MODEL_REVISION as usize)),
        row("Ridotto version", |_| Cell::text(VERSION)),
    ];
    let headings: Vec<_> = [""].into_iter().chain(columns.iter().map(|column| column.0)).collect();
    answer.iter().fold(Table::new("About", &headings, headings.len(), rows), Table::note)
}
