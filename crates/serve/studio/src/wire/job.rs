//! Long work. One socket carries one job, and closing it stops the work.

use super::document::Fault;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum JobCommand<Request> {
    Start {
        request: Request,
    },
    /// Stops early. `finished` still follows.
    Cancel,
    /// A binary message: the next piece of an upload.
    #[serde(skip)]
    Piece(Vec<u8>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum JobNews<Outcome> {
    /// Sent a few times a second at most. Only a forecast and a search have a result so far.
    Progress {
        step: Progress,
        result: Option<Outcome>,
    },
    /// The result is null if it was stopped before it had one. After a study's come two binary
    /// messages: its report as HTML, and as a workbook.
    Finished {
        result: Option<Outcome>,
    },
    Refused {
        faults: Vec<Fault>,
    },
}

/// How far a job has got.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "of", rename_all = "kebab-case")]
pub(crate) enum Progress {
    Runs { done: u64, total: u64 },
    Days { done: u64, total: u64 },
    Rows { done: u64 },
    Simulations { done: u32 },
}

/// Which runs to make of each scenario.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Runs {
    /// From 1 to 10,000, or null for as many as it takes for the intervals to be trusted.
    pub(crate) count: Option<u32>,
    pub(crate) seed: String,
}
