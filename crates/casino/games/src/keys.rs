//! Reading a kind's own keys, and saying what is wrong with them.

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Something wrong with a game's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFault {
    /// The path to the key, such as `["pays", "2", "line"]`, with lists counted from 0.
    /// Empty for the game itself.
    pub key: Vec<String>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl RuleFault {
    pub(crate) fn new(key: &[&str], cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let key = key.iter().map(|&part| part.to_owned()).collect();
        Self { key, cause: cause.into(), remedy: remedy.into() }
    }
}

/// How often this comes up, relative to the others.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Weight(#[schemars(range(min = 0, max = 1_000_000_000_000u64))] pub(crate) f64);

/// What comes back per unit staked, the stake included.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[schemars(inline, extend("x-unit" = "stakes"))]
pub(crate) struct Prize(#[schemars(range(min = 0, max = 1_000_000))] pub(crate) f64);

/// Names for a message: `a, b, c`.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    const MOST: usize = 40;
    let mut names: Vec<&str> = names.into_iter().map(String::as_str).take(MOST + 1).collect();
    if let Some(one_too_many) = names.get_mut(MOST) {
        *one_too_many = "…";
    }
    names.join(", ")
}

/// Reads keys and holds them to their schema's limits, so that each limit is written once.
pub(crate) fn read<R: DeserializeOwned + JsonSchema>(keys: Value) -> Result<R, Vec<RuleFault>> {
    let misshapen =
        |cause: String| RuleFault::new(&[], cause, "give only this kind's keys, each of its type");
    if !keys.is_object() {
        return Err(vec![misshapen("the rules are not a table of keys".into())]);
    }
    let settings = schemars::generate::SchemaSettings::default();
    let mut generator =
        settings.with(|settings| settings.inline_subschemas = true).into_generator();
    let mut faults = Vec::new();
    check_limits(&keys, R::json_schema(&mut generator).as_value(), &[], &mut faults);
    if !faults.is_empty() {
        return Err(faults);
    }
    serde_json::from_value(keys).map_err(|error| vec![misshapen(error.to_string())])
}

fn check_limits(value: &Value, schema: &Value, key: &[&str], faults: &mut Vec<RuleFault>) {
    let (size, noun, [low, high]) = match value {
        Value::Number(number) => (number.as_f64(), "", ["minimum", "maximum"]),
        Value::Array(list) => (Some(list.len() as f64), " entries", ["minItems", "maxItems"]),
        Value::Object(map) => {
            (Some(map.len() as f64), " entries", ["minProperties", "maxProperties"])
        }
        _ => return,
    };
    if let (Some(size), Some(low), Some(high)) = (size, schema[low].as_f64(), schema[high].as_f64())
        && !(low..=high).contains(&size)
    {
        let remedy = format!("give from {low} to {high}{noun}");
        faults.push(RuleFault::new(key, format!("{size}{noun} is out of range"), remedy));
        return;
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        check_limits(item, &schema["items"], &[key, &[&index.to_string()]].concat(), faults);
    }
    for (name, item) in value.as_object().into_iter().flatten() {
        let schema = schema["properties"].get(name).unwrap_or(&schema["additionalProperties"]);
        check_limits(item, schema, &[key, &[name]].concat(), faults);
    }
}
