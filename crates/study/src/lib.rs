//! Many runs, spread over threads, and what can be estimated from them.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod estimate;
mod forecast;
mod student;
mod threads;
mod trial;

pub use estimate::Estimate;
pub use forecast::{Forecast, GameForecast, MAX_RUNS, Plan, Tally, forecast, run_to_end};
pub use threads::{MAX_THREADS, every_core, in_order};
pub use trial::{Trial, trial};
