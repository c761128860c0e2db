//! Many runs: forecasts, comparisons and sweeps, and the reports on them.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod compare;
mod compose;
pub mod document;
mod estimate;
mod executor;
mod findings;
mod forecast;
mod market;
mod recorded;
mod report;
mod runs;
mod sweep;
pub mod tables;
mod tally;
mod threads;
mod timeline;
mod trial;
mod trust;
pub mod words;

pub use compare::{Change, Comparison, Difference, GameDifference, Leeway, Margin, Side, compare};
pub use compose::Composition;
pub use estimate::{Estimate, percentile, unseen_chance};
pub use executor::{Executor, Threads};
pub use findings::{Findings, examine, forecast};
pub use forecast::{Forecast, GameForecast, PeriodForecast};
pub use market::{Prospect, Settled, SettledFigures, Settling, after_edits, usual};
pub use recorded::Takings;
pub use report::Reported;
pub use runs::{MAX_RUNS, RunPlan, one_run, run_to_end};
pub use sweep::{Axis, Confirmation, Lead, Point, Sweep, sweep};
pub use tally::Tally;
pub use threads::{MAX_THREADS, every_core, in_order};
pub use timeline::RunTimeline;
pub use trial::{Trial, trial};
