//! A scenario's floor from a DXF drawing.
//!
//! Internal to Ridotto: nothing here is a stable interface. It says what each layer is (`roles`),
//! turns the entities into paths and units in metres (`tracing`), finds the outline (`outline`) and the doors
//! (`room`) among those, and writes a scenario (`scenario`).

mod outline;
mod paths;
mod roles;
mod room;
mod scenario;
mod tracing;

use dxf::Drawing;
use dxf::enums::Units;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::plain;
use roles::Roles;
pub use roles::role_names;
use serde::Serialize;

/// The largest drawing that is read.
pub const MOST_BYTES: u64 = 30_000_000;

/// The names that a user may give for a drawing's unit, each with its metres.
pub const UNITS: [(&str, f64); 5] =
    [("mm", 0.001), ("cm", 0.01), ("m", 1.0), ("in", 0.0254), ("ft", 0.3048)];

/// What a drawing came to.
pub struct Reading {
    /// What its layers were taken for. They are given even if they make no floor.
    pub layers: Vec<Layer>,
    /// The floor, or why there is none.
    pub plan: Result<DrawnFloor, Diagnostic>,
}

/// Some of the lines and blocks on one layer.
#[derive(Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Layer {
    /// The layer's name.
    pub layer: String,
    /// What they were taken for.
    pub role: &'static str,
    /// How many there are.
    pub count: usize,
}

/// A floor that was drawn.
#[derive(Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct DrawnFloor {
    /// The scenario. It may have faults, such as units that overlap in the drawing.
    pub text: String,
    /// The floor's width and depth, in metres.
    pub size: [f64; 2],
    /// What was guessed or left out.
    pub notes: Vec<String>,
}

/// Refuses a drawing of so many bytes, if that is past the limit.
pub fn check_size(origin: &str, bytes: u64) -> Result<(), Diagnostic> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let cause = format!("it is past the limit of {} bytes", plain(MOST_BYTES as f64));
    Err(Diagnostic::new(origin, cause, "export only the layers of the gaming floor"))
}

/// Reads a drawing. `metres` is the length of its unit, and each of `layers` is `NAME=ROLE`.
pub fn read(
    origin: &str,
    mut bytes: &[u8],
    metres: Option<f64>,
    layers: &[String],
) -> Result<Reading, Diagnostic> {
    check_size(origin, bytes.len() as u64)?;
    let fault = |Snag(cause, remedy)| Diagnostic::new(origin, cause, remedy);
    let drawing = Drawing::load(&mut bytes).map_err(|error| {
        let cause = format!("this cannot be read as a DXF drawing: {error}");
        fault(Snag(cause, "export it as DXF again; a DWG or a PDF will not do"))
    })?;
    if drawing.entities().next().is_none() {
        return Err(fault(Snag(
            "nothing is drawn in it".to_owned(),
            "export its model space again",
        )));
    }
    let metres = metres.or(metres_in(drawing.header.default_drawing_units)).ok_or_else(|| {
        let cause = "the drawing does not say what its unit of length is".to_owned();
        fault(Snag(cause, "choose one with --plan-unit: mm, cm, m, in or ft"))
    })?;
    let hidden =
        drawing.layers().filter(|layer| !layer.is_layer_on).map(|layer| layer.name.to_lowercase());
    let roles = Roles::new(layers, hidden.collect())?;
    let traced = tracing::trace(&drawing, metres, &roles).map_err(fault)?;
    roles.check_used(traced.layers.keys().map(|(layer, _)| layer.as_str()))?;
    let layer = |((layer, role), &count): (&(String, &'static str), _)| Layer {
        layer: layer.clone(),
        role,
        count,
    };
    let layers = traced.layers.iter().map(layer).collect();
    Ok(Reading { layers, plan: scenario::write(traced).map_err(fault) })
}

/// A cause and its remedy.
struct Snag(String, &'static str);

fn metres_in(unit: Units) -> Option<f64> {
    Some(match unit {
        Units::Millimeters => 0.001,
        Units::Centimeters => 0.01,
        Units::Decimeters => 0.1,
        Units::Meters => 1.0,
        Units::Inches | Units::USSurveyInch => 0.0254,
        Units::Feet | Units::USSurveyFeet => 0.3048,
        Units::Yards | Units::USSurveyYard => 0.9144,
        _ => return None,
    })
}
