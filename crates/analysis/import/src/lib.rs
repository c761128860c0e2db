//! Turns users' exports and reports into records. It gets them right, or stops and says why.
//!
//! A file goes through four stages. [`file`] gives its rows, [`layout`] finds its tables and what
//! their columns mean, [`read`] settles each column's style and makes records, and [`check`] lets
//! the records check each other.
//!
//! Internal to Ridotto: nothing here is a stable interface.

pub mod calendar;
mod cell;
mod check;
mod control;
mod counts;
mod details;
mod file;
mod hints;
mod inspection;
mod layout;
mod ledger;
mod name;
mod notes;
mod read;
mod records;
mod series;
mod takings;

pub use cell::{DateOrder, DecimalMark};
pub use control::{Error, JobControl, Progress};
pub use details::Details;
pub use file::Export;
pub use hints::{Assumption, Hints};
pub use inspection::Inspection;
pub use layout::{Heading, RecordKind, Role};
pub use ledger::{Ledger, Record};
pub use name::{Name, folded, squashed};
pub use records::{Records, read, read_takings};
pub use series::{Count, Series};
pub use takings::{Amount, Figure, Takings};

/// The most that an export may hold.
mod limits {
    /// Bytes in one row of text.
    pub(crate) const ROW_BYTES: usize = 1 << 20;
    pub(crate) const COLUMNS: usize = 1_000;
    /// Rows that are not blank, above the first header.
    pub(crate) const TITLE_ROWS: usize = 99;
    /// Tables with different headers.
    pub(crate) const TABLES: usize = 10_000;
    /// Records of one kind, which are held in memory.
    pub(crate) const RECORDS: usize = 50_000_000;
    /// Machines or tables.
    pub(crate) const NAMES: usize = 100_000;
    /// Doors or places at which people are counted.
    pub(crate) const COUNTED_NAMES: usize = 10_000;
    /// Hours with a count, summed over those doors or places.
    pub(crate) const COUNTED_HOURS: usize = 8_000_000;
    /// The size of any one number.
    pub(crate) const NUMBER: f64 = 1e15;
}
