//! Holds values to a JSON Schema, finding every fault rather than the first.
//!
//! It knows the keywords that our own schemas use, with no references among them. Two are ours:
//! `x-tag` names the key that chooses among a table's forms, and `x-unit` is a number's unit.

use crate::forms::forms;
use crate::misfit::{out_of_range, wrong_type};
use crate::wording::{nearest, plain, quoted, suggest};
use crate::{Fault, Faults, Path, Spot, TextFault};
use serde_json::{Map, Value};

/// Checks text against the `format` that its schema names.
type FormatCheck = fn(format: &str, text: &str) -> Result<(), TextFault>;

/// Records the faults in `root`, removes the values that have them, and fills in defaults.
///
/// What is left can still be read, so that later checks find their faults in the same pass.
pub fn conform(root: &mut Value, schema: &Value, formats: FormatCheck, faults: &mut Faults) {
    Checker { formats, faults }.keeps(root, schema, &Path::default());
}

struct Checker<'a> {
    formats: FormatCheck,
    faults: &'a mut Faults,
}

impl Checker<'_> {
    /// Whether the value is fit to keep.
    fn keeps(&mut self, value: &mut Value, schema: &Value, path: &Path) -> bool {
        if self.faults.is_full() {
            return false;
        }
        let form = form_of(value, schema, path);
        if form.is_err() && !schema["x-tag"].is_null() {
            self.check_shared_keys(value, schema, path);
        }
        let checked = form.and_then(|form| match value {
            Value::Number(_) => check_number(value, form, path),
            Value::String(text) => self.check_text(text, form, path),
            Value::Array(items) => self.check_list(items, form, path),
            Value::Object(table) => self.check_table(table, form, path),
            Value::Bool(_) | Value::Null => Ok(true),
        });
        checked.unwrap_or_else(|fault| {
            self.faults.discard(fault);
            false
        })
    }

    /// Checks the keys that a table would have whichever of its forms was meant.
    fn check_shared_keys(&mut self, value: &mut Value, schema: &Value, path: &Path) {
        let forms = forms(schema);
        for (key, inner) in forms.iter().take(1).flat_map(|form| properties(form)) {
            let is_shared = forms.iter().all(|form| !form["properties"][key].is_null());
            if let Some(given) = value.get_mut(key).filter(|_| is_shared && schema["x-tag"] != *key)
            {
                self.keeps(given, inner, &path.join(key));
            }
        }
    }

    fn check_text(&self, text: &str, schema: &Value, path: &Path) -> Result<bool, Fault> {
        let name = quoted(path.name());
        if let Some(choices) = schema["enum"].as_array()
            && !choices.iter().any(|choice| choice == text)
        {
            let remedy = suggest(text, choices.iter().filter_map(Value::as_str));
            return Err(Fault::new(
                path.clone(),
                format!("{name} cannot be {}", quoted(text)),
                remedy,
            ));
        }
        check_count(text.chars().count(), schema, ["minLength", "maxLength"], "characters", path)?;
        match schema["format"].as_str().map(|format| (self.formats)(format, text)) {
            Some(Err(TextFault { span, cause, remedy })) => {
                Err(Fault::new(path.clone(), cause, remedy).at(Spot::Within(span)))
            }
            _ => Ok(true),
        }
    }

    fn check_list(
        &mut self,
        items: &mut [Value],
        schema: &Value,
        path: &Path,
    ) -> Result<bool, Fault> {
        check_count(items.len(), schema, ["minItems", "maxItems"], "entries", path)?;
        let mut is_whole = true;
        for (position, item) in items.iter_mut().enumerate() {
            if !self.keeps(item, &schema["items"], &path.join(position)) {
                *item = Value::Null;
                is_whole = false;
            }
        }
        Ok(is_whole || is_read_piecemeal(path))
    }

    fn check_table(
        &mut self,
        table: &mut Map<String, Value>,
        schema: &Value,
        path: &Path,
    ) -> Result<bool, Fault> {
        check_count(table.len(), schema, ["minProperties", "maxProperties"], "keys", path)?;
        self.note_missing_keys(table, schema, path);
        let absent: Vec<&str> = keys(schema).filter(|key| !table.contains_key(*key)).collect();
        table.retain(|key, value| {
            !self.faults.is_full() && self.keeps_pair(key, value, schema, &absent, path)
        });
        for (key, inner) in properties(schema) {
            if !inner["default"].is_null() && !table.contains_key(key) {
                let mut default = inner["default"].clone();
                self.keeps(&mut default, inner, &path.join(key));
                table.insert(key.clone(), default);
            }
        }
        Ok(required(schema).all(|key| table.contains_key(key)) || is_read_piecemeal(path))
    }

    fn keeps_pair(
        &mut self,
        key: &str,
        value: &mut Value,
        schema: &Value,
        absent: &[&str],
        table: &Path,
    ) -> bool {
        match self.schema_for(key, schema, table) {
            // A faulty table keeps its name, so that what refers to it is not faulted too.
            Ok(inner) => self.keeps(value, inner, &table.join(key)) || !inner["x-tag"].is_null(),
            Err(fault) => {
                let meant = nearest(key, keys(schema)).filter(|meant| absent.contains(meant));
                self.faults.discard_slip(fault.at(Spot::Key), meant.map(|key| table.join(key)));
                false
            }
        }
    }

    fn note_missing_keys(&mut self, table: &Map<String, Value>, schema: &Value, path: &Path) {
        let unknown =
            || table.keys().filter(|key| schema["properties"][key].is_null()).take(Faults::MOST);
        for key in required(schema) {
            // A misspelt key is one fault, not two.
            if !table.contains_key(key)
                && !unknown().any(|slip| nearest(slip, keys(schema)) == Some(key))
            {
                self.faults.discard(missing(key, &schema["properties"][key], path));
            }
        }
    }

    fn schema_for<'s>(
        &self,
        key: &str,
        schema: &'s Value,
        path: &Path,
    ) -> Result<&'s Value, Fault> {
        match (&schema["properties"][key], &schema["additionalProperties"]) {
            (Value::Null, Value::Bool(false)) => {
                let remedy = suggest(key, keys(schema));
                Err(Fault::new(path.join(key), format!("unknown key {}", quoted(key)), remedy))
            }
            (Value::Null, any) => {
                self.check_text(key, &schema["propertyNames"], &path.join(key)).map(|_| any)
            }
            (known, _) => Ok(known),
        }
    }
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn keys(schema: &Value) -> impl Iterator<Item = &str> {
    properties(schema).map(|(key, _)| key.as_str())
}

fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// A file's sections and their entries are of use with parts missing. A value within them is not.
fn is_read_piecemeal(path: &Path) -> bool {
    path.steps().len() <= 1 || (path.steps().len() == 2 && path.steps()[1].parse::<usize>().is_ok())
}

fn missing(key: &str, schema: &Value, holder: &Path) -> Fault {
    let help = schema["description"].as_str().unwrap_or_default();
    let remedy = match schema["type"].as_str() {
        Some("object") => format!("add a `[{key}]` table. {help}"),
        _ => format!("add `{key} = …`. {help}"),
    };
    Fault::new(holder.join(key), format!("`{key}` is missing"), remedy.trim_end())
}

/// The one of the schema's forms that the value is, or was most likely meant to be.
fn form_of<'s>(value: &Value, schema: &'s Value, path: &Path) -> Result<&'s Value, Fault> {
    let mut fitting = forms(schema);
    fitting.retain(|form| has_type(value, form));
    if let (Some(tag), Some(first)) = (schema["x-tag"].as_str(), fitting.first()) {
        let tag_of = |form: &'s Value| &form["properties"][tag]["const"];
        let form = fitting.iter().find(|form| *tag_of(form) == value[tag]);
        return form.copied().ok_or_else(|| {
            if value.get(tag).is_none() {
                return missing(tag, &first["properties"][tag], path);
            }
            let given = value[tag].as_str().map_or_else(|| value[tag].to_string(), str::to_owned);
            let remedy = suggest(&given, fitting.iter().filter_map(|form| tag_of(form).as_str()));
            Fault::new(path.join(tag), format!("`{tag}` cannot be {}", quoted(&given)), remedy)
        });
    }
    let known_keys =
        |form: &Value| properties(form).filter(|(key, _)| value.get(key).is_some()).count();
    let likeliest = fitting.into_iter().rev().max_by_key(|form| known_keys(form));
    likeliest.ok_or_else(|| wrong_type(value, &forms(schema), path))
}

fn has_type(value: &Value, form: &Value) -> bool {
    match form["type"].as_str() {
        Some("number") => value.is_number(),
        Some("integer") => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        Some("string") => value.is_string(),
        Some("boolean") => value.is_boolean(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        _ => !value.is_null(),
    }
}

fn check_number(value: &mut Value, schema: &Value, path: &Path) -> Result<bool, Fault> {
    let number = value.as_f64().unwrap_or_default();
    let problem = match (schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(least), _) if number < least => "too small",
        (_, Some(most)) if number > most => "past the limit",
        _ => {
            // `5.0` and `5` become the same value, to readers and to hashes.
            if number.fract() == 0.0 && number.abs() < 1e15 {
                *value = (number as i64).into();
            }
            return Ok(true);
        }
    };
    Err(out_of_range(number, problem, schema, path))
}

fn check_count(
    count: usize,
    schema: &Value,
    keywords: [&str; 2],
    things: &str,
    path: &Path,
) -> Result<(), Fault> {
    let remedy = match keywords.map(|keyword| schema[keyword].as_u64().map(|bound| bound as usize))
    {
        [Some(least), Some(most)] if least == most && count != least => {
            format!("give exactly {least}")
        }
        [Some(least), _] if count < least => format!("give at least {least}"),
        [_, Some(most)] if count > most => {
            format!("keep within the limit of {}", plain(most as f64))
        }
        _ => return Ok(()),
    };
    let cause = format!(
        "{} has the wrong number of {things}: {}",
        quoted(path.name()),
        plain(count as f64)
    );
    Err(Fault::new(path.clone(), cause, remedy))
}
