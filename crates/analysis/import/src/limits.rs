//! The most that an export may hold.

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
