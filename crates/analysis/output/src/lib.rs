//! Writes files so that they appear whole, and a run's logs.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod logs;
mod whole_file;

pub use logs::{Details, Logs};
pub use whole_file::{WholeFile, is_among};
