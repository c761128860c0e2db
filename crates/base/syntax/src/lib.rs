//! Reading what users write: TOML checked against a schema, expressions, and faults that point at
//! their cause.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod assignment;
mod conform;
mod document;
mod duration;
pub mod encoding;
pub mod expression;
mod fault;
mod forms;
mod malformed;
mod misfit;
mod path;
mod report;
mod schema;
mod signs;
pub mod wording;

pub use assignment::{Assignment, dotted, fits_pattern};
pub use conform::conform;
pub use document::Document;
pub use duration::{parse_duration, parse_time_of_day};
pub use fault::{Fault, Faults, Span, Spot, TextFault};
pub use path::Path;
pub use report::{Diagnostic, Report};
pub use schema::toml_schema;
pub use signs::is_currency_sign;
