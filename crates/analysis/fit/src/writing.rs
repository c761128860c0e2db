//! Writes a fitted scenario: whole, or as changes to the file that was given.

use ridotto_file::{Edit, Step, edit, sparse_values, values};
use ridotto_model::{Scenario, built_in_profiles};
use ridotto_syntax::{Diagnostic, dotted};
use serde::Serialize;
use serde_json::Value;

/// What faults call the scenario once the fit has changed it.
pub(crate) const ORIGIN: &str = "the fitted scenario";

/// What calls for the keys that start with some names. A `*` stands for any, and the last to fit holds.
pub(crate) type Reason = (Vec<String>, String);

/// One key that the fit has changed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "FittedKey"))]
pub struct Change {
    /// As `--set` spells it.
    pub key: String,
    /// Its value in the scenario given, or its default. Null if it had neither.
    pub from: Value,
    /// Its new value. Null if it was removed.
    pub to: Value,
    /// What in the records called for it.
    pub evidence: String,
}

pub(crate) fn edited(text: &str, edits: &[Edit]) -> Result<String, Diagnostic> {
    edit(text, edits).map_err(|cause| Diagnostic::new(ORIGIN, cause, "simplify that part of it"))
}

/// The text of the first scenario, changed to give the second.
pub(crate) fn changed_file(
    text: &str,
    [given, fitted]: [&Scenario; 2],
    reasons: &[Reason],
) -> Result<(String, Vec<Change>), Diagnostic> {
    let mut writer =
        Writer { reasons, sparse: sparse_values(fitted), edits: Vec::new(), changes: Vec::new() };
    writer.descend(&values(given), &values(fitted), &mut Vec::new());
    Ok((edited(text, &writer.edits)?, writer.changes))
}

pub(crate) fn whole_file(scenario: &Scenario) -> Result<String, Diagnostic> {
    let mut values = sparse_values(scenario);
    let mut edits = Vec::new();
    for (key, value) in values.as_object_mut().into_iter().flatten() {
        // The long lists go last, out of the reader's way.
        edits.push((
            ["units", "recorded"].iter().position(|long| long == key),
            key.as_str(),
            value.take(),
        ));
    }
    edits.sort_by_key(|edit| edit.0);
    let mut sets = Vec::new();
    for (_, key, value) in edits {
        match value {
            Value::Object(named) if key == "games" || key == "profiles" => {
                sets.extend(named.into_iter().map(|(name, value)| Edit::Set {
                    path: vec![key.into(), Step::Key(name)],
                    value,
                }));
            }
            value => sets.push(Edit::Set { path: vec![key.into()], value }),
        }
    }
    // A file that names no profile would be given the built-in ones on the way.
    let removals = built_in_profiles()
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(name, _)| !scenario.profiles.contains_key(*name));
    sets.extend(
        removals
            .map(|(name, _)| Edit::Remove { path: vec!["profiles".into(), name.as_str().into()] }),
    );
    let heading = "# Built from the casino's records. Edit it freely; `ridotto fit` brings it up to date.\n\n";
    Ok(heading.to_owned() + &edited("", &sets)?)
}

/// Turns the differences between two scenarios' values into edits and changes.
struct Writer<'a> {
    reasons: &'a [Reason],
    /// The fitted values without their defaults, which is how a new entry is written.
    sparse: Value,
    edits: Vec<Edit>,
    changes: Vec<Change>,
}

impl Writer<'_> {
    /// `way` holds the steps so far, each with the name that `--set` has for it.
    fn descend(&mut self, from: &Value, to: &Value, way: &mut Vec<(Step, String)>) {
        let depth =
            if way.first().is_some_and(|(_, table)| table == "demand" || table == "recorded") {
                2
            } else {
                3
            };
        let inner: Vec<(Step, String)> = match (from, to) {
            _ if from == to => return,
            (Value::Object(old), Value::Object(new)) if way.len() < depth => {
                let keys = old.keys().filter(|&key| !new.contains_key(key)).chain(new.keys());
                keys.map(|key| (key.as_str().into(), key.clone())).collect()
            }
            (Value::Array(_), Value::Array(new)) if way.len() == 1 => {
                let id = |entry: &Value| entry["id"].as_str().unwrap_or_default().to_owned();
                new.iter().enumerate().map(|(place, entry)| (place.into(), id(entry))).collect()
            }
            _ => return self.change(from, to, way),
        };
        for (step, name) in inner {
            let [from, to] = [from, to].map(|side| value_at(side, &step));
            way.push((step, name));
            self.descend(from, to, way);
            way.pop();
        }
    }

    fn change(&mut self, from: &Value, to: &Value, way: &[(Step, String)]) {
        let mut path: Vec<_> = way.iter().map(|(step, _)| step.clone()).collect();
        let is_new_entry = way.len() == 2 && from.is_null() && to.is_object();
        let to = if is_new_entry { path.iter().fold(&self.sparse, value_at) } else { to }.clone();
        self.edits.push(match path.last() {
            _ if to.is_null() => Edit::Remove { path },
            Some(Step::Position(_)) => {
                Edit::Append { path: path.drain(..1).collect(), value: to.clone() }
            }
            _ => Edit::Set { path, value: to.clone() },
        });
        let fits = |keys: &[String]| {
            keys.iter().zip(way).all(|(key, (_, name))| key == "*" || key == name)
        };
        let evidence = self.reasons.iter().rfind(|(keys, _)| keys.len() <= way.len() && fits(keys));
        let evidence = evidence
            .map_or("the units of a bank differ, so each has its own entry", |found| &found.1);
        let key = dotted(way.iter().map(|(_, name)| name.as_str()));
        self.changes.push(Change { key, from: from.clone(), to, evidence: evidence.to_owned() });
    }
}

fn value_at<'v>(value: &'v Value, step: &Step) -> &'v Value {
    match step {
        Step::Position(place) => &value[place],
        Step::Key(name) => &value[name],
    }
}
