//! A bank's units as entries of their own, for a change that is not to all of them.

use crate::values;
use ridotto_model::{Pair, Repeat, limits};
use serde::Deserialize;
use serde_json::Value;

/// Each unit of an entry, with its id and place. `None` if the entry is not a sound bank.
pub(crate) fn singles(entry: &Value) -> Option<Vec<Value>> {
    let repeat =
        Repeat::deserialize(&entry["repeat"]).ok().filter(|it| it.count <= limits::UNITS)?;
    let (id, at) = (entry["id"].as_str()?, Pair::deserialize(&entry["at"]).ok()?);
    let single = |((at, angle), number): ((Pair, Option<f64>), usize)| {
        let mut single = entry.clone();
        single.as_object_mut().map(|keys| keys.shift_remove("repeat"));
        (single["id"], single["at"]) = (format!("{id}-{number}").into(), values(&at));
        angle.into_iter().for_each(|angle| single["angle"] = angle.into());
        single
    };
    Some(repeat.places(at, entry["angle"].as_f64()).zip(1..).map(single).collect())
}

/// Takes apart the bank that has a unit of this id, if one does. Its first unit keeps its place and
/// the rest go to the end, so that faults in other entries are still found at their lines.
pub(crate) fn single_out(entries: &mut Vec<Value>, id: &str) {
    let bank = id.rsplit_once('-').map(|(bank, _)| bank);
    let place = entries.iter().position(|entry| entry["id"].as_str() == bank);
    let found = place.and_then(|place| Some((place, singles(&entries[place])?)));
    if let Some((place, mut singles)) = found.filter(|(_, it)| it.iter().any(|it| it["id"] == id)) {
        entries[place] = singles.remove(0);
        entries.extend(singles);
    }
}
