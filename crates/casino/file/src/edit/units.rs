//! Changes to units by their ids, whether they stand alone or in banks.

use super::Step;
use super::tree::Tree;
use crate::banks::singles;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// By the id of a unit or a bank, its new keys. A null key goes, and a unit with `None` does.
pub type UnitChanges = BTreeMap<String, Option<Map<String, Value>>>;

/// `file` is the tree's values.
pub(super) fn change(tree: &mut Tree, file: &Value, all: &[UnitChanges]) -> Result<(), String> {
    let changes = merged(all);
    let changed = |entry: &Value| match entry["id"].as_str().and_then(|id| changes.get(id)) {
        Some(keys) => with_keys(entry, keys.as_ref()),
        None => Some(entry.clone()),
    };
    let entries = file["units"].as_array().map_or(&[][..], Vec::as_slice);
    let in_banks = entries.iter().filter_map(singles).flatten().map(|mut it| it["id"].take());
    let in_banks: Vec<_> = in_banks.collect();
    for (place, entry) in entries.iter().enumerate().rev() {
        // An id that is both a bank's and a unit's means the unit.
        let is_namesake = entry.get("repeat").is_some() && in_banks.contains(&entry["id"]);
        let whole = if is_namesake { Some(entry.clone()) } else { changed(entry) };
        let members = whole.as_ref().and_then(singles).unwrap_or_default();
        let wishes: Vec<_> = members.iter().map(|it| changes.get(it["id"].as_str()?)).collect();
        let entries: Vec<_> = match (whole, wishes.first()) {
            _ if wishes.iter().any(|wish| *wish != wishes[0]) => {
                members.iter().filter_map(changed).collect()
            }
            (Some(bank), Some(Some(keys))) => with_keys(&bank, keys.as_ref()).into_iter().collect(),
            (whole, _) => whole.into_iter().collect(),
        };
        let path: [Step; 2] = ["units".into(), place.into()];
        match entries.first() {
            None => tree.remove(&path)?,
            Some(first) if first != entry => tree.set(&path, first)?,
            Some(_) => {}
        }
        for (offset, entry) in entries.iter().enumerate().skip(1) {
            tree.insert(&path[..1], place + offset, entry)?;
        }
    }
    Ok(())
}

fn merged(all: &[UnitChanges]) -> UnitChanges {
    let mut merged = UnitChanges::new();
    for (id, keys) in all.iter().flat_map(UnitChanges::clone) {
        let earlier = merged.remove(&id).unwrap_or_else(|| Some(Map::new()));
        merged.insert(id, earlier.zip(keys).map(|(old, new)| old.into_iter().chain(new).collect()));
    }
    merged
}

fn with_keys(entry: &Value, keys: Option<&Map<String, Value>>) -> Option<Value> {
    let mut entry = entry.as_object()?.clone();
    entry.extend(keys?.clone());
    entry.retain(|_, value| !value.is_null());
    Some(entry.into())
}
