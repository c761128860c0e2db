//! A scenario's values as a person would write them, with its defaults left out.

use crate::values;
use ridotto_model::{Scenario, built_in_profiles, schema};
use serde_json::Value;

/// The least that a file must say to give this scenario.
pub fn sparse_values(scenario: &Scenario) -> Value {
    let mut sparse = values(scenario);
    let profiles = sparse["profiles"].clone();
    leave_out_defaults(&mut sparse, schema());
    // A profile with a built-in name has that one's defaults.
    for name in built_in_profiles().as_object().into_iter().flat_map(|all| all.keys()) {
        if name != "regular" && !profiles[name].is_null() {
            sparse["profiles"][name] = profiles[name].clone();
        }
    }
    sparse
}

fn leave_out_defaults(value: &mut Value, schema: &Value) {
    let forms = schema["anyOf"].as_array().into_iter().flatten();
    let tagged = |tag| forms.clone().find(|form| form["properties"][tag]["const"] == value[tag]);
    let schema = schema["x-tag"].as_str().and_then(tagged).unwrap_or(schema);
    match value {
        Value::Array(items) => {
            items.iter_mut().for_each(|item| leave_out_defaults(item, &schema["items"]))
        }
        Value::Object(table) => table.retain(|key, value| {
            let inner = schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
            leave_out_defaults(value, inner);
            *value != values(&inner["default"])
        }),
        _ => {}
    }
}
