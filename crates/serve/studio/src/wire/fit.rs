//! Reading exports, and fitting to them. Their bytes follow the request, file after file, in pieces.

use super::document::{Fault, ScenarioText};
use super::options::Table;
use ridotto_compile::Sketch;
use ridotto_fit::Change;
use ridotto_import::{Assumption, DateOrder, DecimalMark, Heading, Inspection, RecordKind};
use serde::{Deserialize, Serialize};

/// The files in one job, and their bytes in all.
pub(crate) const MOST_EXPORTS: usize = 20;
pub(crate) const MOST_EXPORT_BYTES: u64 = 200_000_000;

/// One export, and how to read it. Null leaves a choice to the reader.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Upload {
    pub(crate) name: String,
    pub(crate) bytes: u64,
    pub(crate) kind: Option<RecordKind>,
    /// Each as `OURS=THEIRS`.
    pub(crate) columns: Vec<String>,
    pub(crate) dates: Option<DateOrder>,
    pub(crate) decimal: Option<DecimalMark>,
    pub(crate) sheet: Option<String>,
    /// The minute at which its dates turn.
    pub(crate) day_starts: Option<u32>,
    /// The casino's time zone, by its IANA name.
    pub(crate) zone: Option<String>,
    pub(crate) property: Option<String>,
    /// Each as `OURS=UNIT`.
    pub(crate) units: Vec<String>,
    pub(crate) assumptions: Vec<Assumption>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reading {
    pub(crate) heading: Heading,
    /// Null if it has faults.
    pub(crate) inspection: Option<Inspection>,
    pub(crate) faults: Vec<Fault>,
    /// The first of its names.
    pub(crate) names: Vec<String>,
}

impl Reading {
    pub(crate) fn unread(heading: Heading) -> Self {
        Self { heading, inspection: None, faults: Vec::new(), names: Vec::new() }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FitRequest {
    /// Null builds a new one.
    pub(crate) scenario: Option<ScenarioText>,
    pub(crate) uploads: Vec<Upload>,
    /// Each as `THEIRS=OURS`.
    pub(crate) map: Vec<String>,
    pub(crate) seed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FitResult {
    /// The fitted scenario.
    pub(crate) text: String,
    pub(crate) headline: String,
    pub(crate) misses: Vec<String>,
    pub(crate) checks: Table,
    pub(crate) backtest: Table,
    pub(crate) changes: Vec<Change>,
    pub(crate) unknowns: Vec<String>,
    /// What the records' names were taken for.
    pub(crate) matches: Vec<String>,
    pub(crate) sketch: Sketch,
    /// People in each hour of the week from Monday 00:00, at all doors.
    pub(crate) arrivals: Vec<f64>,
    /// The same in the scenario given.
    pub(crate) arrivals_before: Option<Vec<f64>>,
}
