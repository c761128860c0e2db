//! What one casino took over time, from any records that have dates and money.

use jiff::civil::Date;
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// One casino's figures as they were read, summed over its machines, tables and files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Takings {
    /// Its name, if the records give one.
    pub property: Option<String>,
    /// Each figure that the records give, in order of time and with no two periods overlapping.
    /// A period with no rows is absent. Zeros are kept, but for those at either end.
    pub series: BTreeMap<Figure, Vec<Amount>>,
}

/// A figure of takings. Every win is net of free play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// Coin-in.
    SlotHandle,
    /// What the slots kept.
    SlotWin,
    /// What they would keep with average luck, by their stated par.
    SlotTheo,
    /// Cash and chips bought in.
    TableDrop,
    /// What the tables kept.
    TableWin,
    /// The win of records that do not tell slots from tables.
    Win,
}

/// A figure over one day, or over the week, month or other period that the records go by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    /// Its first day.
    pub from: Date,
    /// How many days it covers.
    pub days: u16,
    /// In the records' currency.
    pub value: f64,
    /// The share of a usual day's play that falls in the hours recorded. It is 1, but for a first
    /// or last day whose hourly rows start late or stop early.
    pub recorded: f64,
}
