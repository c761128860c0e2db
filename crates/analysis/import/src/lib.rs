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
mod limits;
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
