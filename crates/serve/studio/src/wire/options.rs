//! Comparisons and sweeps, in the words and tables that the commands print.

use super::document::ScenarioText;
use super::job::Runs;
use ridotto_study::Estimate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Table {
    headings: Vec<String>,
    /// How many columns, from the left, are names and not figures.
    names: usize,
    rows: Vec<Vec<Cell>>,
    /// Whether the last row is the total of the others.
    has_total: bool,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cell {
    shown: String,
    /// What it is sorted by.
    number: Option<f64>,
}

/// A table to be exported. Each value is text, a number or null.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sheet {
    pub(crate) headings: Vec<String>,
    /// How many columns, from the left, are names and not figures.
    pub(crate) names: usize,
    pub(crate) rows: Vec<Vec<Value>>,
}

/// A difference in money, with its 95% interval.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Gap {
    label: String,
    mean: f64,
    ci95: [f64; 2],
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pair {
    pub(crate) a: ScenarioText,
    pub(crate) b: ScenarioText,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CompareRequest {
    pub(crate) pair: Pair,
    pub(crate) runs: Runs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CompareResult {
    /// A's and B's.
    pub(crate) hashes: [String; 2],
    /// What was simulated.
    pub(crate) scope: String,
    pub(crate) is_complete: bool,
    pub(crate) verdict: Vec<String>,
    pub(crate) warnings: Vec<String>,
    pub(crate) settled: Table,
    /// This and the rest are at first.
    pub(crate) headline: Table,
    pub(crate) games: Table,
    /// The change in each game's expected win, greatest first.
    pub(crate) gaps: Vec<Gap>,
    pub(crate) visits: Table,
    pub(crate) provenance: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SweepRequest {
    pub(crate) scenario: ScenarioText,
    /// Each key with its list of values, as `--vary` spells them.
    pub(crate) axes: Vec<(String, String)>,
    pub(crate) runs: Runs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SweepResult {
    /// What was simulated.
    pub(crate) scope: String,
    pub(crate) verdict: Vec<String>,
    /// Best first.
    pub(crate) points: Vec<SweepPoint>,
    pub(crate) ranking: Table,
    pub(crate) confirmation: Table,
    pub(crate) provenance: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SweepPoint {
    pub(crate) values: Vec<(String, Value)>,
    pub(crate) hash: String,
    /// Its settled expected profit less the best point's.
    pub(crate) gap: Gap,
}

impl From<ridotto_report::Table> for Table {
    fn from(
        ridotto_report::Table { headings, names, rows, has_total, notes, .. }: ridotto_report::Table,
    ) -> Self {
        let cell =
            |cell: ridotto_report::Cell| Cell { number: cell.as_number(), shown: cell.shown };
        let rows = rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect();
        Self { headings, names, rows, has_total, notes }
    }
}

impl Gap {
    pub(crate) fn new(label: String, &Estimate { mean, ci95, .. }: &Estimate) -> Self {
        Self { label, mean, ci95 }
    }
}
