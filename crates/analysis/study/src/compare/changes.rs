//! The values in which two scenarios differ, under the keys that an override would use.

use ridotto_file::values;
use ridotto_syntax::dotted;
use serde::Serialize;
use serde_json::Value;
use std::collections::{HashMap, HashSet};

/// One value that differs. A side that lacks it has null.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// Such as `games.wheel.zeros`, or `units.bj` for a whole entry.
    pub key: String,
    /// A's value.
    pub a: Value,
    /// B's value.
    pub b: Value,
}

/// What differs between two scenarios.
pub(crate) fn changes(a: &impl Serialize, b: &impl Serialize) -> Vec<Change> {
    let mut found = Vec::new();
    descend("", &values(a), &values(b), &mut found);
    found
}

/// Every value of a scenario, by its key.
pub(crate) fn every_value<'a>(key: &str, value: &'a Value) -> Vec<(String, &'a Value)> {
    match parts(value).filter(|parts| !parts.is_empty()) {
        Some(parts) => parts
            .into_iter()
            .flat_map(|(name, part)| every_value(&join(key, &name), part))
            .collect(),
        None => vec![(key.to_owned(), value)],
    }
}

fn descend(key: &str, a: &Value, b: &Value, found: &mut Vec<Change>) {
    if a == b {
        return;
    }
    let (Some(in_a), Some(in_b)) = (parts(a), parts(b)) else {
        return found.push(Change { key: key.to_owned(), a: a.clone(), b: b.clone() });
    };
    let names_in_a: HashSet<&String> = in_a.iter().map(|(name, _)| name).collect();
    let by_name_in_b: HashMap<&String, &Value> =
        in_b.iter().map(|(name, part)| (name, *part)).collect();
    for (name, part) in &in_a {
        descend(&join(key, name), part, by_name_in_b.get(name).unwrap_or(&&Value::Null), found);
    }
    for (name, part) in in_b.iter().filter(|(name, _)| !names_in_a.contains(name)) {
        descend(&join(key, name), &Value::Null, part, found);
    }
    // The order of a list settles ties, and so can change a run.
    let shared = |parts: &[(String, &Value)]| -> Value {
        let names = parts.iter().map(|(name, _)| name);
        names
            .filter(|name| names_in_a.contains(name) && by_name_in_b.contains_key(name))
            .cloned()
            .collect()
    };
    if a.is_array() && shared(&in_a) != shared(&in_b) {
        found.push(Change { key: key.to_owned(), a: shared(&in_a), b: shared(&in_b) });
    }
}

/// A table's values by key, or a list's tables by id. One with no id goes by its place among such.
fn parts(value: &Value) -> Option<Vec<(String, &Value)>> {
    match value {
        Value::Object(table) => Some(table.iter().map(|(key, part)| (key.clone(), part)).collect()),
        Value::Array(entries) if entries.iter().all(Value::is_object) => {
            let (mut ids, mut unnamed) = (HashSet::new(), 0);
            let mut name = |entry: &Value| match entry["id"].as_str() {
                Some(id) if ids.insert(id.to_owned()) => id.to_owned(),
                _ => {
                    unnamed += 1;
                    format!("#{unnamed}")
                }
            };
            Some(entries.iter().map(|entry| (name(entry), entry)).collect())
        }
        _ => None,
    }
}

fn join(key: &str, name: &str) -> String {
    let dot = if key.is_empty() { "" } else { "." };
    format!("{key}{dot}{}", dotted([name]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn listed(a: Value, b: Value) -> Value {
        changes(&a, &b).into_iter().map(|change| json!([change.key, change.a, change.b])).collect()
    }

    #[test]
    fn entries_are_matched_by_id_wherever_they_stand() {
        let a = json!({ "units": [{ "id": "gone" }, { "id": "no. 2", "at": [1, 2] }] });
        let b = json!({ "units": [{ "id": "no. 2", "at": [1, 3] }, { "id": "new" }] });
        let expected = json!([
            ["units.gone", { "id": "gone" }, null],
            ["units.\"no. 2\".at", [1, 2], [1, 3]],
            ["units.new", null, { "id": "new" }],
        ]);
        assert_eq!(listed(a, b), expected);
    }

    #[test]
    fn the_order_of_a_list_counts_but_not_that_of_keys_or_the_spelling_of_a_number() {
        let a = json!({ "x": 10, "y": [1.0], "units": [{ "id": "p" }, { "id": "q" }] });
        let b = json!({ "y": [1], "x": 10.0, "units": [{ "id": "q" }, { "id": "p" }] });
        assert_eq!(listed(a, b), json!([["units", ["p", "q"], ["q", "p"]]]));
    }
}
