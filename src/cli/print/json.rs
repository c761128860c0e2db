//! Output for programs.

use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::MODEL_REVISION;
use ridotto_study::words;
use serde_json::{Value, json};

/// The version of the documents that commands print. New keys may appear without its rising.
const FORMAT: u32 = 1;

/// A result's document: what names the scenario and the model, then the keys of each part.
pub(in crate::cli) fn about(
    scenario: &CheckedScenario,
    parts: impl IntoIterator<Item = Value>,
) -> Value {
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
pub(in crate::cli) fn name(scenario: &CheckedScenario) -> Value {
    json!({
        "name": scenario.model.name,
        "hash": words::hash(scenario),
        "currency": scenario.model.currency,
        "start": scenario.period.local(Time::ZERO, "%Y-%m-%d %H:%M"),
        "duration_s": scenario.period.duration.seconds(),
    })
}

pub(in crate::cli) fn render(mut document: Value) -> String {
    drop_needless_fractions(&mut document);
    // JSON lets these controls stand as they are, but a terminal would obey them.
    let mut text = String::new();
    for letter in format!("{document:#}\n").chars() {
        match letter {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(letter)),
            _ => text.push(letter),
        }
    }
    text
}

/// Counts are held as floats because averages are too, but a run has 120 bets and not 120.0.
fn drop_needless_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_needless_fractions),
        Value::Object(table) => table.values_mut().for_each(drop_needless_fractions),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) =
                number.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15)
            {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}
