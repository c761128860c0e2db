//! Writes files so that they appear whole, and tables and a run's logs in each format.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod csv_file;
mod logs;
mod rows;
#[cfg(feature = "arrow")]
mod table;
mod whole_file;

pub use csv_file::CsvFile;
pub use logs::{Details, Logs};
pub use rows::{Cell, Kind, Rows};
#[cfg(feature = "arrow")]
pub use table::{Table, TableBuilder};
pub use whole_file::{WholeFile, is_among};
