//! Overrides of one key, written `games.wheel.zeros=2`.

use crate::document::parse_value;
use crate::wording::{did_you_mean, quoted, suggest};
use crate::{Diagnostic, Document, Path, signs};
use serde_json::Value;
use toml::de::{DeTable, DeValue};

/// A new value for one key. Entries of a list go by their `id`.
#[derive(Clone, Debug)]
pub struct Assignment {
    origin: String,
    keys: Vec<String>,
    value: Value,
}

impl Assignment {
    /// Reads `key=value`. A value that is not TOML is taken as text, so `8h` needs no quotes.
    ///
    /// `origin` is how faults will name this assignment.
    pub fn parse(origin: &str, text: &str) -> Result<Self, Diagnostic> {
        let mut splits = text.match_indices('=').map(|(at, _)| (&text[..at], &text[at + 1..]));
        // A quoted key may hold an equals sign of its own.
        match splits.find(|(key, _)| key.matches('"').count() % 2 == 0) {
            Some((key, value)) => Self::new(origin, key, value),
            None => Err(Diagnostic::new(
                origin,
                "an override needs a key and a value",
                "write KEY=VALUE, as in games.wheel.zeros=2",
            )),
        }
    }

    /// The same from its two halves.
    pub fn new(origin: &str, key: &str, value: &str) -> Result<Self, Diagnostic> {
        let keys = parse_keys(key).ok_or_else(|| {
            let remedy = "join names with dots, and put double quotes round any that holds one";
            Diagnostic::new(origin, format!("{} is not a key", quoted(key)), remedy)
        })?;
        let value = parse_value(value.trim()).unwrap_or_else(|| value.trim().into());
        Ok(Self { origin: origin.to_owned(), keys, value })
    }

    /// An assignment of a value that was never text.
    pub fn of(keys: &[&str], value: Value) -> Self {
        Self {
            origin: keys.join("."),
            keys: keys.iter().map(|&key| key.to_owned()).collect(),
            value,
        }
    }

    /// Reads `$10` as 10 and `90%` as 0.9, where the key takes money or a share.
    pub fn without_signs(self, schema: &Value) -> Self {
        let number = self.value.as_str().and_then(|text| signs::number(text, &self.keys, schema));
        Self { value: number.unwrap_or(self.value), ..self }
    }

    /// What it sets the key to.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Its names, from the outermost in.
    pub fn keys(&self) -> &[String] {
        &self.keys
    }

    /// The same for each name that a `*` in its key stands for, among values with their defaults.
    ///
    /// `suits` says whether a key makes sense for the entry that it has come to name.
    pub fn spelt_out(
        &self,
        filled: &Value,
        suits: &dyn Fn(&[String], &Value) -> bool,
    ) -> Result<Vec<Self>, Diagnostic> {
        let mut found = vec![(Vec::new(), filled, filled)];
        let mut has_star = false;
        for pattern in &self.keys {
            let mut inner = Vec::new();
            for (keys, _, value) in &found {
                let mut named: Vec<_> = match value {
                    Value::Object(table) => {
                        table.iter().map(|(key, it)| (key.as_str(), it)).collect()
                    }
                    Value::Array(list) => {
                        list.iter().filter_map(|it| Some((it["id"].as_str()?, it))).collect()
                    }
                    _ => Vec::new(),
                };
                // A name may itself hold a star.
                let own = named.iter().find(|(name, _)| name == pattern).copied();
                if own.is_some() || !pattern.contains('*') {
                    named = vec![own.unwrap_or((pattern, &Value::Null))];
                } else {
                    has_star = true;
                    named.retain(|(name, _)| fits_pattern(pattern, name));
                }
                inner.extend(
                    named
                        .into_iter()
                        .map(|(name, it)| ([&keys[..], &[name.to_owned()]].concat(), *value, it)),
                );
            }
            found = inner;
        }
        found.retain(|(keys, holder, _)| !has_star || suits(keys, holder));
        if found.is_empty() {
            let cause = format!("nothing fits {}", self.spell(self.keys.len()));
            return Err(Diagnostic::new(
                &self.origin,
                cause,
                "check the names on either side of `*`",
            ));
        }
        Ok(found.into_iter().map(|(keys, ..)| Self { keys, ..self.clone() }).collect())
    }

    /// Sets the key. A table on the way that the document lacks is copied from `defaults`, which
    /// is the same document with its defaults filled in.
    pub fn apply(&self, document: &mut Document, defaults: &Value) -> Result<(), Diagnostic> {
        let mut path = Path::default();
        let (mut value, mut defaults) = (&mut document.root, defaults);
        for (depth, key) in self.keys.iter().enumerate() {
            let unknown = |known: Vec<&str>| {
                let holder = if depth == 0 { "the file".into() } else { self.spell(depth) };
                let cause = format!("{holder} has no {}", quoted(key));
                Diagnostic::new(&self.origin, cause, suggest(key, known))
            };
            match value {
                Value::Object(table) => {
                    let is_last = depth + 1 == self.keys.len();
                    if !is_last && !table.contains_key(key) && defaults[key].is_null() {
                        let known = defaults.as_object().unwrap_or(table);
                        let mut fault = unknown(known.keys().map(String::as_str).collect());
                        if let Some((name, _)) = known.iter().find(|(_, it)| holds(it, key)) {
                            let mut keys = self.keys.clone();
                            keys.insert(depth, name.clone());
                            fault.remedy = did_you_mean(&keys.join("."));
                        }
                        return Err(fault);
                    }
                    defaults = &defaults[key];
                    value = table.entry(key).or_insert_with(|| defaults.clone());
                    path = path.join(key);
                }
                Value::Array(entries) if entries.iter().all(Value::is_object) => {
                    let Some(position) = entries.iter().position(|entry| entry["id"] == *key)
                    else {
                        return Err(unknown(
                            entries.iter().filter_map(|e| e["id"].as_str()).collect(),
                        ));
                    };
                    (value, defaults) = (&mut entries[position], &defaults[position]);
                    path = path.join(position);
                }
                _ => {
                    let cause = format!("{} has no keys inside it", self.spell(depth));
                    return Err(Diagnostic::new(&self.origin, cause, "set it as a whole"));
                }
            }
        }
        *value = self.value.clone();
        document.overridden.push((path, self.origin.clone()));
        Ok(())
    }

    fn spell(&self, depth: usize) -> String {
        quoted(&self.keys[..depth].join("."))
    }
}

/// Names joined into a key, as an override spells it.
pub fn dotted<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let spelt = |name: &str| match name.contains(['.', '=', '"']) {
        true => Value::from(name).to_string(),
        false => name.to_owned(),
    };
    names.into_iter().map(spelt).collect::<Vec<_>>().join(".")
}

/// Whether a name fits a pattern, in which each `*` stands for any letters.
pub fn fits_pattern(pattern: &str, name: &str) -> bool {
    let mut parts = pattern.split('*');
    let rest = name.strip_prefix(parts.next().unwrap_or_default());
    let Some(end) = parts.next_back() else { return rest == Some("") };
    let rest =
        rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)));
    rest.is_some_and(|rest| rest.ends_with(end))
}

/// Whether a table or a list has a table of this name in it.
fn holds(value: &Value, name: &str) -> bool {
    let is_listed = |entries: &Vec<Value>| entries.iter().any(|entry| entry["id"] == name);
    value[name].is_object() || value.as_array().is_some_and(is_listed)
}

/// The names in a dotted key. Unlike in TOML, a name needs quotes only if it holds a dot.
fn parse_keys(key: &str) -> Option<Vec<String>> {
    if !key.contains('"') {
        let keys: Vec<String> = key.split('.').map(|name| name.trim().to_owned()).collect();
        return keys.iter().all(|name| !name.is_empty()).then_some(keys);
    }
    let line = format!("{key} = 0");
    let mut value = DeValue::Table(DeTable::parse(&line).ok()?.into_inner());
    let mut keys = Vec::new();
    while let DeValue::Table(table) = value {
        let (name, inner) = table.into_iter().next()?;
        keys.push(name.into_inner().into_owned());
        value = inner.into_inner();
    }
    Some(keys)
}
