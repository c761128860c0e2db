//! What a user knows about an export that it may not show.

use crate::{DateOrder, DecimalMark, RecordKind};
use ridotto_syntax::parse_time_of_day;
use serde::{Deserialize, Serialize};

/// How to read an export. Whatever is left empty, the export must show.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Its kind.
    pub kind: Option<RecordKind>,
    /// Columns, each as `OURS=THEIRS`.
    pub columns: Vec<String>,
    /// Whether `columns` are for several exports, so that this one need not have them all.
    pub is_shared: bool,
    /// The order of its dates.
    pub dates: Option<DateOrder>,
    /// Its decimal mark.
    pub decimal: Option<DecimalMark>,
    /// The only sheet to read, if it is a workbook.
    pub sheet: Option<String>,
    /// The minute at which its dates turn, if they are gaming days.
    pub day_starts: Option<u32>,
    /// The casino's time zone, by its IANA name.
    pub zone: Option<String>,
    /// The casino to read, if it has several.
    pub property: Option<String>,
    /// Units, each as `OURS=UNIT`.
    pub units: Vec<String>,
    /// Answers to the doubts at which the reader stops.
    pub assumptions: Vec<Assumption>,
    /// Whether it is read for its money alone, net of free play.
    pub for_outlook: bool,
}

impl Hints {
    /// The value of `day_starts` for a time such as `06:00`. No day starts at 24:00.
    pub fn parse_day_start(text: &str) -> Option<u32> {
        parse_time_of_day(text).filter(|&minute| minute < 24 * 60)
    }
}

/// An answer to a doubt that the records cannot settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Assumption {
    /// The figures are running totals.
    Counter,
    /// Each figure is the amount in its own period.
    NoCounter,
    /// Rows for one name and time all count, even identical ones.
    RepeatsAdd,
    /// Of such rows, only the last counts.
    RepeatsReplace,
    /// Nobody came in a period that has no row.
    GapsZero,
    /// Such a period was not counted.
    GapsMissing,
    /// Huge readings and long runs of zeros are true.
    OutliersReal,
    /// Huge readings are faults.
    OutliersFaulty,
    /// A row that is the sum of others is their total.
    SumsAreTotals,
    /// Such a row is a record.
    SumsAreRecords,
    /// The rows are right, though they do not add up to their totals.
    WrongTotals,
    /// The win is right, though it is not what went in less what came out.
    WinAsStated,
    /// Rows that cannot be read may be left out.
    BadRowsLost,
}

impl Assumption {
    /// Each, with its name in flags.
    pub const NAMED: [(&str, Self); 13] = [
        ("counter", Self::Counter),
        ("no-counter", Self::NoCounter),
        ("repeats-add", Self::RepeatsAdd),
        ("repeats-replace", Self::RepeatsReplace),
        ("gaps-zero", Self::GapsZero),
        ("gaps-missing", Self::GapsMissing),
        ("outliers-real", Self::OutliersReal),
        ("outliers-faulty", Self::OutliersFaulty),
        ("sums-are-totals", Self::SumsAreTotals),
        ("sums-are-records", Self::SumsAreRecords),
        ("wrong-totals", Self::WrongTotals),
        ("win-as-stated", Self::WinAsStated),
        ("bad-rows-lost", Self::BadRowsLost),
    ];
}
