//! Reads a casino's own exports, and fits a scenario to them.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod calendar;
mod counts;
mod fit;
mod inspect;
mod read;
mod survey;
mod trend;
mod watch;

pub use fit::{Backtest, Change, Fit, Match, Plan, Start, fit};
pub use inspect::{Inspection, Records, inspect};
pub use read::{DateOrder, DecimalMark, Export, Heading, Hints, RecordKind};
pub use watch::{Error, Progress, Watch};

/// The most that an export may hold.
mod limits {
    /// Bytes in one row of text.
    pub(crate) const ROW_BYTES: usize = 1_000_000;
    /// Columns of a sheet, or of a header.
    pub(crate) const COLUMNS: usize = 1_000;
    /// Rows that are not blank, among which the header must be.
    pub(crate) const HEAD_ROWS: usize = 100;
    /// Machines or tables.
    pub(crate) const NAMES: usize = 100_000;
    /// Doors or places at which people are counted.
    pub(crate) const COUNTED_NAMES: usize = 10_000;
    /// Hours with a count, summed over those doors or places.
    pub(crate) const COUNTED_HOURS: usize = 8_000_000;
    /// The size of any one number.
    pub(crate) const NUMBER: f64 = 1e15;
}
