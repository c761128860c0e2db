//! Results as the documents that programs read.

use crate::Comparison;
use crate::words::hash;
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::MODEL_REVISION;
use serde_json::{Value, json};

/// The version of the documents that commands print. New keys may appear without its rising.
const FORMAT: u32 = 1;

/// A result's document: what names the scenario and the model, then the keys of each part.
pub fn about(scenario: &CheckedScenario, parts: impl IntoIterator<Item = Value>) -> Value {
    let mut document = json!({
        "format": FORMAT,
        "model_revision": MODEL_REVISION,
        "scenario": name(scenario),
    });
    for part in parts {
        if let (Some(document), Value::Object(keys)) = (document.as_object_mut(), part) {
            document.extend(keys);
        }
    }
    document
}

/// What names a scenario.
fn name(scenario: &CheckedScenario) -> Value {
    json!({
        "name": scenario.model.name,
        "hash": hash(scenario),
        "currency": scenario.model.currency,
        "start": scenario.period.local(Time::ZERO, "%Y-%m-%d %H:%M"),
        "duration_s": scenario.period.duration.seconds(),
    })
}

/// The document of a comparison, which names both of its scenarios.
pub fn of_comparison(comparison: &Comparison) -> Value {
    let parts = [json!({ "interrupted": !comparison.is_complete }), json!(comparison)];
    let mut document = about(&comparison.a.scenario, parts);
    document["a"]["scenario"] = name(&comparison.a.scenario);
    document["b"]["scenario"] = name(&comparison.b.scenario);
    document
}
