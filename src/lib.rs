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
    pub(crate) mod run;
    pub(crate) mod scenario;
}

pub use api::builder::{ScenarioBuilder, Walker};
pub use api::cards::{CardGame, CardGameBuilder, CardMatch};
pub use api::error::{Error, Fault};
pub use api::event::Event;
pub use api::run::Run;
pub use api::scenario::{ForecastOptions, Scenario};
pub use ridotto_model::Moment;
pub use ridotto_sim::{Figures, LostDemand, MODEL_REVISION, Reason, Summary};
pub use ridotto_study::{Estimate, Forecast, GameForecast, PeriodForecast, Takings};
pub use ridotto_tricks::Side;
