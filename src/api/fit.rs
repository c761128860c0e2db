//! A scenario that reproduces a casino's records.

use crate::{Error, Monitor, Records, Report, Scenario};
use ridotto_catalog::{Original, rules_from};
use ridotto_fit::Start;
use ridotto_study::{document, every_core};
use serde_json::json;
use std::path::PathBuf;

/// How to fit. The default is seed 1 and every core.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FitOptions {
    /// Ties names in the records to doors, units, games or kinds, each as `THEIRS=OURS`.
    pub map: Vec<String>,
    /// Decides the simulations.
    pub seed: u64,
    /// How many are made at once, which changes no result.
    pub threads: usize,
    /// Follows and stops the work.
    pub monitor: Monitor,
}

impl Default for FitOptions {
    fn default() -> Self {
        Self { map: Vec::new(), seed: 1, threads: every_core(), monitor: Monitor::default() }
    }
}

/// A scenario that was fitted to records, and how far to trust it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fit {
    /// The new scenario.
    pub scenario: Scenario,
    /// Where it could not follow the records. With any, its forecasts are not to be relied on.
    pub misses: Vec<String>,
    /// Its checks, its back-tests and every change.
    pub report: Report,
}

/// Builds a whole scenario, as `ridotto new --from` does. `name` is for records that name no casino.
pub fn build(name: &str, records: Records, options: &FitOptions) -> Result<Fit, Error> {
    let exports = records.exports()?;
    let fit = options.monitor.reading(|control| {
        ridotto_fit::build(name, ridotto_import::read(exports, control)?, &options.inner(), control)
    })?;
    let mut json = json!(fit);
    json["seed"] = options.seed.into();
    Fit::new(fit, json, PathBuf::new())
}

/// Fits a scenario that you have, as `ridotto fit` does.
pub fn fit(scenario: &Scenario, records: Records, options: &FitOptions) -> Result<Fit, Error> {
    let (Original { origin, text, folder }, exports) = (scenario.as_text()?, records.exports()?);
    let start = Start::new(&origin, &text, [], rules_from(&folder)).map_err(Error::new)?;
    let fit = options.monitor.reading(|control| {
        ridotto_fit::fit(&start, ridotto_import::read(exports, control)?, &options.inner(), control)
    })?;
    let json = document::about(start.scenario(), [json!({ "seed": options.seed }), json!(fit)]);
    Fit::new(fit, json, folder)
}

impl FitOptions {
    fn inner(&self) -> ridotto_fit::FitOptions {
        ridotto_fit::FitOptions { map: self.map.clone(), seed: self.seed, threads: self.threads }
    }
}

impl Fit {
    fn new(fit: ridotto_fit::Fit, json: serde_json::Value, folder: PathBuf) -> Result<Self, Error> {
        let report = Report::new(json, &fit);
        let original = Original { origin: "the fitted scenario".into(), text: fit.text, folder };
        Ok(Self { scenario: Scenario::of(original)?, misses: fit.misses, report })
    }
}
