//! JSON Schemas for TOML files, made from the types that the files are read into.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{Schema, SchemaGenerator};
use serde_json::Value;

/// The schema that `make` gives, in draft 7, which editors of TOML understand.
pub fn toml_schema(make: impl FnOnce(&mut SchemaGenerator) -> Schema) -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = make(&mut settings.into_generator());
    RecursiveTransform(fit_to_toml).transform(&mut schema);
    schema.to_value()
}

/// Takes out what means nothing in TOML, and makes every key with a default optional.
fn fit_to_toml(schema: &mut Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|_, value| !value.is_null());
    for keyword in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(choices)) = keywords.get_mut(keyword) {
            choices.retain(|choice| {
                !(choice.is_null() || choice == "null" || choice["type"] == "null")
            });
        }
    }
    if let Some(Value::Array(types)) = keywords.get("type") {
        keywords["type"] = types[0].clone();
    }
    if keywords.get("type").is_some_and(|kind| kind != "string") {
        keywords.shift_remove("format");
    }
    if let Some(Value::String(help)) = keywords.get_mut("description") {
        *help = help.replace('\n', " ");
    }
    let properties = keywords.get("properties").cloned().unwrap_or_default();
    if let Some(Value::Array(required)) = keywords.get_mut("required") {
        required.retain(|key| properties[key.as_str().unwrap_or_default()]["default"].is_null());
    }
    keywords.retain(|keyword, value| keyword != "required" || value != &Value::Array(Vec::new()));
}
