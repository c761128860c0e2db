//! An outlook from uploaded records, whose bytes follow the request as a fit's do.

use super::document::Fault;
use super::fit::{Reading, Upload};
use super::options::Table;
use ridotto_import::Figure;
use ridotto_outlook::{By, Options, Series};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OutlookRequest {
    pub(crate) uploads: Vec<Upload>,
    pub(crate) options: Options,
}

/// Even records that give no outlook say how they were read, so that the reading can be changed.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OutlookResult {
    /// One for each upload.
    pub(crate) readings: Vec<Reading>,
    /// Those that the records hold, if they name any.
    pub(crate) properties: Vec<String>,
    /// The lengths of period that the records are too coarse for.
    #[serde(rename = "tooShort")]
    pub(crate) too_short: Vec<By>,
    /// Those that are not in any one upload.
    pub(crate) faults: Vec<Fault>,
    /// Null if there are faults, or a property has yet to be chosen.
    pub(crate) view: Option<OutlookView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OutlookView {
    pub(crate) title: String,
    /// What is forecast, and from what.
    pub(crate) scope: String,
    pub(crate) by: By,
    pub(crate) notes: Vec<String>,
    /// Wins first.
    pub(crate) figures: Vec<FigureView>,
}

/// One series, with the words and tables of its report.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FigureView {
    pub(crate) figure: Figure,
    pub(crate) series: Series,
    /// How many periods of the history the chart leaves out at first.
    pub(crate) older: usize,
    /// How many of the findings, from the first, are marked on it.
    pub(crate) events: usize,
    /// Each is a name, a figure and a remark.
    pub(crate) highlights: Vec<[String; 3]>,
    pub(crate) verdict: Vec<String>,
    /// Null if they are just the budget's.
    pub(crate) periods: Option<Table>,
    pub(crate) budget: Table,
    pub(crate) backtest: Table,
}
