//! What a fit has noted of the casino as it was.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::{Day, Usual, Written, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    /// The takings of each day, week or month, which forecasts are shown beside.
    #[schemars(length(max = limits::RECORDED_PERIODS), extend("default" = []))]
    pub periods: Vec<RecordedPeriod>,
    /// What its customers are used to. With this, a forecast allows for their response to later edits.
    pub usual: Option<Usual>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RecordedPeriod {
    /// Its first day.
    pub from: Written<Day>,
    /// How many days it covers.
    #[schemars(range(min = 1, max = 366), extend("default" = 1))]
    pub days: u16,
    /// Coin-in.
    pub slot_handle: Option<Sum>,
    /// What the slots kept.
    pub slot_win: Option<Sum>,
    /// Cash and chips bought in.
    pub table_drop: Option<Sum>,
    /// What the tables kept.
    pub table_win: Option<Sum>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RecordedDay {
    /// A machine's coin-in.
    pub volume: Option<Sum>,
    /// What it kept.
    pub win: Option<Sum>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-unit" = "money"))]
pub struct Sum(#[schemars(range(min = -1e18, max = 1e18))] pub f64);
