//! Writing plain values into TOML as a person would, changing no more than differs.

use super::comments::{self, Orphan};
use serde_json::Value;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table};

type Outcome<T = ()> = Result<T, String>;

/// Makes `old` hold `new`. The parts that are the same keep their spelling, and keys' comments stay.
pub(super) fn merge(old: &mut Item, new: &Value, orphans: &mut Vec<Orphan>) -> Outcome {
    match new {
        Value::Object(pairs) if old.is_table_like() => {
            let keys = old.as_table_like().into_iter().flat_map(|table| table.iter());
            let gone: Vec<String> = keys
                .map(|(key, _)| key.to_owned())
                .filter(|key| !pairs.contains_key(key))
                .collect();
            for key in &gone {
                comments::lift_remark(old, key);
                orphans.extend(comments::remove_key(old, key));
            }
            pairs.iter().try_for_each(|(key, value)| {
                match old.as_table_like_mut().and_then(|table| table.get_mut(key)) {
                    Some(inner) => merge(inner, value, orphans),
                    None => insert(old, key, value, usize::MAX),
                }
            })
        }
        Value::Array(entries)
            if old.is_array() || old.is_array_of_tables() && are_tables(entries) =>
        {
            while old.get(entries.len()).is_some() {
                comments::remove_entry(old, entries.len());
            }
            entries.iter().enumerate().try_for_each(|(position, value)| {
                match old.get_mut(position) {
                    Some(inner) => merge(inner, value, orphans),
                    None => push(old, value),
                }
            })
        }
        _ if is_same(old, new) => Ok(()),
        _ => {
            let mut value = inline(new)?;
            if let Item::Value(old) = old {
                *value.decor_mut() = old.decor().clone();
            }
            *old = Item::Value(value);
            Ok(())
        }
    }
}

/// Adds a key to a table. At a `depth` of 1 or 2, a table gets a header of its own.
pub(super) fn insert(parent: &mut Item, key: &str, value: &Value, depth: usize) -> Outcome {
    match (parent, value) {
        (Item::Table(table), Value::Object(_)) if depth <= 2 => {
            table.insert(key, Item::Table(headed(value)?));
        }
        (Item::Table(table), Value::Array(entries))
            if depth == 1 && entries.iter().all(Value::is_object) =>
        {
            let tables = entries.iter().map(headed).collect::<Outcome<ArrayOfTables>>()?;
            table.insert(key, Item::ArrayOfTables(tables));
        }
        (Item::Table(table), _) => drop(table.insert(key, Item::Value(inline(value)?))),
        (Item::Value(toml_edit::Value::InlineTable(table)), _) => {
            table.insert(key, inline(value)?);
            comments::respace(table);
        }
        _ => return Err("only a table has keys".into()),
    }
    Ok(())
}

pub(super) fn push(list: &mut Item, value: &Value) -> Outcome {
    match list {
        Item::ArrayOfTables(tables) if value.is_object() => tables.push(headed(value)?),
        Item::Value(toml_edit::Value::Array(array)) => comments::push(array, inline(value)?),
        _ => return Err("that list cannot take such an entry".into()),
    }
    Ok(())
}

/// Adds a table to a list that has at least `position` entries.
pub(super) fn insert_entry(list: &mut Item, position: usize, value: &Value) -> Outcome {
    match list {
        Item::ArrayOfTables(tables) => tables.insert(position, headed(value)?),
        Item::Value(toml_edit::Value::Array(array)) => {
            array.insert_formatted(position, inline(value)?.decorated("\n  ", ""));
        }
        _ => return Err("that list cannot take such an entry".into()),
    }
    Ok(())
}

fn are_tables(entries: &[Value]) -> bool {
    !entries.is_empty() && entries.iter().all(Value::is_object)
}

fn is_same(old: &Item, new: &Value) -> bool {
    match new {
        Value::Number(number) => {
            old.as_float().or(old.as_integer().map(|whole| whole as f64)) == number.as_f64()
        }
        Value::String(text) => old.as_str() == Some(text),
        Value::Bool(truth) => old.as_bool() == Some(*truth),
        _ => false,
    }
}

fn headed(value: &Value) -> Outcome<Table> {
    let pairs = value.as_object().into_iter().flatten();
    pairs.map(|(key, value)| Ok((key, inline(value)?))).collect()
}

fn inline(value: &Value) -> Outcome<toml_edit::Value> {
    /// Whole numbers up to here are exact as floats.
    const EXACT: f64 = 9e15;
    Ok(match value {
        Value::Null => return Err("a value is missing, or is not a finite number".into()),
        Value::Bool(truth) => (*truth).into(),
        Value::String(text) => text.as_str().into(),
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            whole if whole.fract() == 0.0 && whole.abs() < EXACT => (whole as i64).into(),
            number => number.into(),
        },
        Value::Array(entries) => {
            let mut array = entries.iter().map(inline).collect::<Outcome<Array>>()?;
            if are_tables(entries) {
                comments::one_to_a_line(&mut array);
            }
            array.into()
        }
        Value::Object(pairs) => {
            let pairs = pairs.iter().map(|(key, value)| Ok((key, inline(value)?)));
            pairs.collect::<Outcome<InlineTable>>()?.into()
        }
    })
}
