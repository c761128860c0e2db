//! From the typed model back to what a file would say.

use serde::Serialize;
use serde_json::Value;

/// A scenario, or any part of one, as a file would give it with every default written out.
pub fn values(part: &impl Serialize) -> Value {
    // Only a map whose keys are not text can fail, and there is none.
    let mut values = serde_json::to_value(part).unwrap_or_default();
    tidy(&mut values);
    values
}

/// TOML has no null, and people write 10 and not 10.0.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(table) => {
            table.retain(|_, value| !value.is_null());
            table.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Number(number) => {
            let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() <= 1e15;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}
