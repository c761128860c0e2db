//! Forecasts a casino's takings from their history alone.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod backtest;
mod ets;
mod findings;
mod history;
mod model;
mod periods;
mod plan;
pub mod report;
mod result;
mod series;

pub use periods::By;
pub use plan::Options;
pub use result::{
    Backtest, Baselines, Finding, FindingKind, FuturePeriod, Outlook, PastPeriod, Prediction,
    Series, Trial,
};
pub use series::outlook;

/// The monthly takings of a made-up casino, as CSV.
pub const EXAMPLE_CSV: &str = include_str!("../example.csv");

/// What to call that casino, so that nobody takes it for a real one.
pub const EXAMPLE_NAME: &str = "Harbour Lights (made up)";
