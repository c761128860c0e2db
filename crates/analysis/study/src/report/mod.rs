//! The reports on forecasts, comparisons and sweeps.

mod comparison;
mod floor;
mod forecast;
mod sections;
mod sweep;

use crate::tables::{Cell, Table, cells};
use crate::{Comparison, Findings, Sweep, words};
use ridotto_model::Time;
use ridotto_report::page::Page;
use ridotto_report::{Reportable, VERSION};
use ridotto_sim::MODEL_REVISION;

/// A study to report on.
#[derive(Clone, Copy)]
pub enum Reported<'a> {
    /// One scenario.
    Forecast(&'a Findings),
    /// Two.
    Comparison(&'a Comparison),
    /// Many.
    Sweep(&'a Sweep),
}

impl Reportable for Reported<'_> {
    fn page(&self) -> Page {
        match self {
            Self::Forecast(findings) => forecast::page(findings),
            Self::Comparison(comparison) => comparison::page(comparison),
            Self::Sweep(sweep) => sweep::page(sweep),
        }
    }

    fn sheets(&self) -> Vec<Table> {
        match self {
            Self::Forecast(findings) => forecast::sheets(findings),
            Self::Comparison(comparison) => comparison::sheets(comparison),
            Self::Sweep(sweep) => sweep::sheets(sweep),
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
        row("Name", |it| Cell::text(&it.scenario.model.name)),
        row("Start", |it| cells::moment(&it.scenario.period, Time::ZERO, "%F %R")),
        row("Hours", |it| Cell::count(it.scenario.period.duration.hours())),
        row("Currency", |it| Cell::text(&it.scenario.model.currency)),
        row("Runs", |it| Cell::integer(it.forecast.runs as usize)),
        row("Runs asked for", |it| Cell::integer(it.planned_runs as usize)),
        // A spreadsheet would round a seed of over 15 digits.
        row("Seed", |it| Cell::text(it.forecast.seed.to_string())),
        row("Hash", |it| Cell::text(words::hash(&it.scenario))),
        row("Model revision", |_| Cell::integer(MODEL_REVISION as usize)),
        row("Ridotto version", |_| Cell::text(VERSION)),
    ];
    let headings: Vec<_> = [""].into_iter().chain(columns.iter().map(|column| column.0)).collect();
    answer.iter().fold(Table::new("About", &headings, headings.len(), rows), Table::note)
}
