//! The forms that a schema allows a value, and what each stands for.

use serde_json::Value;

/// The forms that a schema allows, with nested choices flattened.
pub(crate) fn forms(schema: &Value) -> Vec<&Value> {
    match schema["anyOf"].as_array() {
        Some(choices) => choices.iter().flat_map(forms).collect(),
        None => vec![schema],
    }
}

/// Every form that a dotted key may take.
pub(crate) fn forms_at<'s>(keys: &[String], schema: &'s Value) -> Vec<&'s Value> {
    keys.iter().fold(forms(schema), |holders, key| {
        let inner = |holder: &'s Value| {
            [&holder["properties"][key], &holder["additionalProperties"], &holder["items"]]
                .into_iter()
                .find(|inner| inner.is_object())
        };
        holders.into_iter().filter_map(inner).flat_map(forms).collect()
    })
}

/// Whether a form takes a number that people speak of as a percentage.
pub(crate) fn is_share(form: &Value) -> bool {
    form["type"] == "number" && (form["maximum"] == 1 || form["x-unit"] == "share")
}

pub(crate) fn is_money(form: &Value) -> bool {
    form["x-unit"].as_str().is_some_and(|unit| unit.starts_with("money"))
}
