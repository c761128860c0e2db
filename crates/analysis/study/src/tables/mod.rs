//! A study's results as tables.

pub(crate) mod assumptions;
pub(crate) mod cells;
pub mod comparison;
pub mod forecast;
pub mod summary;
pub mod sweep;
pub mod takings;

pub use ridotto_report::{Cell, Table};
