//! A search for what to change.

use super::document::ScenarioText;
use super::options::Table;
use ridotto_optimise::{Change, Lever, PitSpread};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct OptimiseRequest {
    pub(crate) scenario: ScenarioText,
    pub(crate) levers: Vec<Lever>,
    pub(crate) most_changes: Option<usize>,
    pub(crate) most_loss: Option<f64>,
    /// Names of units, banks and games, with commas between.
    pub(crate) locks: String,
    pub(crate) effort: u32,
    pub(crate) seed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OptimiseResult {
    pub(crate) verdict: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// From the greatest gain.
    pub(crate) changes: Vec<Change>,
    /// The hours that `spread` is of.
    pub(crate) hours: Vec<String>,
    pub(crate) spread: Vec<PitSpread>,
    /// With every change made.
    pub(crate) rota: Option<Table>,
    pub(crate) provenance: String,
}
