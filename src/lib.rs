//! Forecasts a casino's revenue by simulating its floor, games and customers.
//!
//! Load a [`Scenario`], or make one with a [`ScenarioBuilder`]. Then step through one [`Run`] and
//! observe its [`Event`]s, or make many runs for a [`Forecast`].
//!
//! ```
//! use ridotto::{ForecastOptions, Scenario};
//!
//! let scenario = Scenario::example("corner-room")?;
//! let forecast = scenario.forecast(ForecastOptions::default().runs(10))?;
//! assert!(forecast.theo.mean > 0.0);
//! # Ok::<(), ridotto::Error>(())
//! ```
//!
//! From a casino's [`Records`], get an [`outlook`], or [`build`] a scenario or [`fit`] one. Then
//! [`compare`], [`sweep`] or [`optimise`] it. Each gives a [`Report`].
//!
//! For card games, start from a [`CardGameBuilder`].
//!
//! Lengths are metres, times are seconds from the scenario's start, and money is in the scenario's
//! currency. What this crate exports will keep working in later releases.

#![warn(missing_debug_implementations)]

mod api {
    pub(crate) mod builder;
    pub(crate) mod cards;
    pub(crate) mod error;
    pub(crate) mod event;
    pub(crate) mod fit;
    #[cfg(feature = "arrow")]
    pub(crate) mod logs;
    pub(crate) mod monitor;
    pub(crate) mod optimise;
    pub(crate) mod options;
    pub(crate) mod outlook;
    pub(crate) mod records;
    pub(crate) mod report;
    pub(crate) mod run;
    pub(crate) mod scenario;
    pub(crate) mod studies;
}
// No part of the library's interface. Here it compiles beside the server, which a binary must wait for.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use api::builder::{ScenarioBuilder, Walker};
pub use api::cards::{CardGame, CardGameBuilder, CardMatch};
pub use api::error::{Error, Fault};
pub use api::event::Event;
pub use api::fit::{Fit, FitOptions, build, fit};
#[cfg(feature = "arrow")]
pub use api::logs::LoggedRun;
pub use api::monitor::{Monitor, Progress};
pub use api::optimise::{Advice, OptimiseOptions, optimise};
pub use api::options::ForecastOptions;
pub use api::outlook::{OutlookOptions, outlook};
pub use api::records::Records;
pub use api::report::Report;
pub use api::run::Run;
pub use api::scenario::Scenario;
pub use api::studies::{Comparison, Sweep, compare, sweep};
pub use ridotto_model::Moment;
#[cfg(feature = "arrow")]
pub use ridotto_output::{Details, Table};
pub use ridotto_rules::Side;
pub use ridotto_sim::{Figures, LostDemand, MODEL_REVISION, Reason, Summary};
pub use ridotto_study::{Estimate, Forecast, GameForecast, PeriodForecast, Takings};
