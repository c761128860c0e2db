//! A checked scenario, and what can be asked of it.

use crate::{Error, Forecast, ForecastOptions, Report, Run, ScenarioBuilder};
use ridotto_catalog::Original;
use ridotto_compile::CheckedScenario;
use ridotto_file::{Edit, edit, edits_between};
use ridotto_output::WholeFile;
use ridotto_sim::RunSeed;
use ridotto_study::{Composition, Findings, Reported, document, examine};
use serde_json::{Value, json};
use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

/// A floor, its games and its customers, checked and ready to run. It is cheap to clone.
#[derive(Clone)]
pub struct Scenario {
    pub(crate) checked: Arc<CheckedScenario>,
    /// The text that it began as, and its values as they now are.
    pub(crate) source: Arc<(Original, Value)>,
}

impl Scenario {
    /// The scenario in a TOML file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        ScenarioBuilder::load(path)?.build()
    }

    /// The scenario in TOML text.
    pub fn parse(text: &str) -> Result<Self, Error> {
        ScenarioBuilder::parse(text)?.build()
    }

    /// A built-in example: `corner-room`, `resort` or `textbook`.
    pub fn example(name: &str) -> Result<Self, Error> {
        ScenarioBuilder::example(name)?.build()
    }

    /// Its `name` key.
    pub fn name(&self) -> &str {
        &self.checked.model.name
    }

    /// Starts the run with this number, counted from 0, of the forecast with this seed.
    pub fn run(&self, seed: u64, number: u64) -> Run {
        Run::new(Arc::clone(&self.checked), RunSeed { seed, run: number })
    }

    /// A copy with one key changed, as by [`ScenarioBuilder::set`].
    pub fn set(&self, key: &str, value: impl fmt::Display) -> Result<Self, Error> {
        self.to_builder()?.set(key, value).build()
    }

    /// A copy that can be changed in several ways before it is checked.
    pub fn to_builder(&self) -> Result<ScenarioBuilder, Error> {
        ScenarioBuilder::of(Ok(self.as_text()?))
    }

    /// Its TOML, with the comments of the text that it came from.
    pub fn to_toml(&self) -> Result<String, Error> {
        Ok(self.as_text()?.text)
    }

    /// Writes its TOML. Its card rooms' rule files stay in reach from the new place.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let original = self.as_text().map_err(io::Error::other)?;
        let mut file = WholeFile::create(path.as_ref())?;
        file.write_all(original.moved(&original.text, path.as_ref())?.0.as_bytes())?;
        file.replace()
    }

    /// Runs it many times. It fails if it is stopped, or if the runs are not from 1 to 1,000,000.
    pub fn forecast(&self, options: ForecastOptions) -> Result<Forecast, Error> {
        Ok(self.examine(&options)?.forecast)
    }

    /// The same forecast, as `ridotto forecast` reports it.
    pub fn forecast_report(&self, options: &ForecastOptions) -> Result<Report, Error> {
        let findings = self.examine(options)?;
        let parts = [json!({ "interrupted": false }), json!(findings)];
        Ok(Report::new(document::about(&self.checked, parts), Reported::Forecast(&findings)))
    }

    fn examine(&self, options: &ForecastOptions) -> Result<Findings, Error> {
        let (plan, monitor) = (options.plan()?, &options.monitor);
        let unit = if Composition::of(&self.checked, plan).is_some() { "days" } else { "runs" };
        monitor.whole(examine(&self.checked, plan, &mut monitor.threads(), monitor.counting(unit)))
    }

    pub(crate) fn of(original: Original) -> Result<Self, Error> {
        ScenarioBuilder::of(Ok(original))?.build()
    }

    /// With its changes written into its text.
    pub(crate) fn as_text(&self) -> Result<Original, Error> {
        let (original, values) = &*self.source;
        if self.checked.has_extras {
            let cause = "this needs it as text, which cannot hold a closure";
            return Err(Error::at(
                &original.origin,
                cause,
                "give its arrivals as curves, and add no steering",
            ));
        }
        let before = original.draft().map_err(Error::new)?;
        edited(original.clone(), &edits_between(before.written(), values))
    }
}

pub(super) fn edited(original: Original, edits: &[Edit]) -> Result<Original, Error> {
    let unwritten = |cause| Error::at(&original.origin, cause, "make the change in its file");
    Ok(Original { text: edit(&original.text, edits).map_err(unwritten)?, ..original })
}

impl fmt::Debug for Scenario {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Scenario").field("name", &self.checked.model.name).finish_non_exhaustive()
    }
}
