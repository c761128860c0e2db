//! Values in place of those that a fault took away, so that the rest can be read and checked too.

use serde_json::{Map, Value};

/// Gives whatever the schema requires and the value lacks the plainest value of its type.
pub(crate) fn complete(value: &mut Value, schema: &Value) {
    let forms = schema["anyOf"].as_array().map_or(&[][..], Vec::as_slice);
    if let Some(tag) = schema["x-tag"].as_str() {
        let form = forms.iter().find(|form| form["properties"][tag]["const"] == value[tag]);
        if form.is_none() {
            *value = Value::Null;
        }
        return complete(value, form.unwrap_or(&forms[0]));
    }
    if value.is_null() {
        *value = plainest(forms.first().unwrap_or(schema));
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| complete(item, &schema["items"])),
        Value::Object(table) => complete_table(table, schema),
        _ => {}
    }
}

fn complete_table(table: &mut Map<String, Value>, schema: &Value) {
    let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        let is_needed = !inner["default"].is_null() || required.iter().any(|name| name == key);
        if is_needed && !table.contains_key(key) {
            table.insert(key.clone(), inner["default"].clone());
        }
    }
    for (key, value) in table {
        complete(value, schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]));
    }
}

fn plainest(schema: &Value) -> Value {
    let mut given = [&schema["const"], &schema["examples"][0], &schema["minimum"]].into_iter();
    given.find(|value| !value.is_null()).cloned().unwrap_or_else(|| match schema["type"].as_str() {
        Some("object") => Map::new().into(),
        Some("array") => {
            vec![Value::Null; schema["minItems"].as_u64().unwrap_or(0) as usize].into()
        }
        _ => "".into(),
    })
}
