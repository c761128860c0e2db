//! A floor from a DXF drawing.

use super::document::Fault;
use ridotto_plan::{DrawnFloor, Layer};
use serde::{Deserialize, Serialize};

/// The drawing follows, in binary messages.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlanRequest {
    pub(crate) name: String,
    pub(crate) bytes: u64,
    /// The length of its unit, or null for what the drawing says.
    pub(crate) metres: Option<f64>,
    /// Each is `NAME=ROLE`.
    pub(crate) layers: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlanResult {
    pub(crate) layers: Vec<Layer>,
    /// What a layer may be taken for.
    pub(crate) roles: Vec<&'static str>,
    pub(crate) floor: Option<DrawnFloor>,
    /// Why there is no floor.
    pub(crate) faults: Vec<Fault>,
}
