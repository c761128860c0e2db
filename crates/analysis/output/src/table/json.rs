//! A part of a result's JSON as a table.

use super::{Table, TableBuilder};
use crate::rows::{Cell, Kind, Rows};
use jiff::civil::Date;
use serde_json::{Map, Value};
use std::io;

impl Table {
    /// A row for each object in a list, or in a map, whose keys go in the column `key_column`.
    ///
    /// Inner keys are joined, as in `theo_mean`. A `ci95` gives `ci95_low` and `ci95_high`. What is
    /// not an object goes in the column `value`.
    pub fn from_json(objects: &Value, key_column: &str) -> io::Result<Self> {
        let keyed: Vec<(Option<&String>, &Value)> = match objects {
            Value::Array(list) => list.iter().map(|object| (None, object)).collect(),
            Value::Object(map) => map.iter().map(|(key, object)| (Some(key), object)).collect(),
            _ => return Err(io::Error::other("only a list or a map can be a table")),
        };
        let flat = |(key, object): (Option<&String>, _)| {
            let mut row =
                Map::from_iter(key.map(|key| (key_column.to_owned(), key.as_str().into())));
            flatten("", object, &mut row);
            row
        };
        let mut rows: Vec<_> = keyed.into_iter().map(flat).collect();

        let names: Map<_, _> = (objects.is_object().then_some(key_column).into_iter())
            .chain(rows.iter().flat_map(Map::keys).map(String::as_str))
            .map(|name| (name.to_owned(), Value::Null))
            .collect();
        let columns: Vec<_> =
            names.keys().map(|name| (name.as_str(), settle(name, &mut rows))).collect();
        let mut table = TableBuilder::new(&columns);
        for row in &rows {
            table.write(&Vec::from_iter(
                columns.iter().map(|&(name, kind)| cell(row.get(name), kind)),
            ))?;
        }
        table.finish()
    }
}

fn flatten(name: &str, value: &Value, row: &mut Map<String, Value>) {
    let joined = |key: &str| if name.is_empty() { key.to_owned() } else { format!("{name}_{key}") };
    match value {
        // These hold whatever a scenario's key does, and so must stay in one column.
        _ if ["from", "to", "a", "b"].contains(&name) => _ = row.insert(name.into(), value.clone()),
        Value::Object(map) => map.iter().for_each(|(key, it)| flatten(&joined(key), it, row)),
        Value::Array(ends) if name.ends_with("ci95") => {
            row.extend(["low", "high"].map(joined).into_iter().zip(ends.iter().cloned()));
        }
        _ => _ = row.insert(if name.is_empty() { "value" } else { name }.into(), value.clone()),
    }
}

/// A column's kind. If it holds lists, or a mixture, they are turned into text.
fn settle(name: &str, rows: &mut [Map<String, Value>]) -> Kind {
    let mut values: Vec<_> =
        rows.iter_mut().filter_map(|row| row.get_mut(name)).filter(|it| !it.is_null()).collect();
    let are_all = |test: fn(&Value) -> bool| values.iter().all(|value| test(value));
    if !values.is_empty() && are_all(Value::is_i64) {
        Kind::Count
    } else if are_all(Value::is_number) {
        Kind::Number
    } else if ["from", "to"].contains(&name) && are_all(|value| date_in(value).is_some()) {
        Kind::Date
    } else if are_all(Value::is_boolean) {
        Kind::Flag
    } else {
        let others = values.iter_mut().filter(|value| !value.is_string());
        others.for_each(|value| **value = value.to_string().into());
        Kind::Text
    }
}

fn date_in(value: &Value) -> Option<Date> {
    Date::strptime("%F", value.as_str()?).ok()
}

fn cell(value: Option<&Value>, kind: Kind) -> Cell<'_> {
    match value {
        _ if kind == Kind::Date => value.and_then(date_in).map_or(Cell::Blank, Cell::Date),
        Some(Value::String(text)) => Cell::Text(text),
        Some(&Value::Bool(flag)) => Cell::Flag(flag),
        other => other.and_then(Value::as_f64).map_or(Cell::Blank, Cell::Number),
    }
}
