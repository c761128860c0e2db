//! Overrides that reach several entries: by a `*` in their key, or from a game to its units.

use crate::banks::single_out;
use crate::defaults::with_defaults;
use ridotto_model::{USUAL_LEAST_RTP, schema};
use ridotto_syntax::{Assignment, Diagnostic, Document, Faults};
use serde_json::{Value, json};

/// The keys of a game that a unit may also have.
const OWN_KEYS: [&str; 7] =
    ["rtp", "min_bet", "min_bet_at", "max_bet", "pace", "cost_per_hour", "jackpot"];

/// Overrides a key, as if every default had been written out.
pub(crate) fn apply(assignment: &Assignment, document: &mut Document) -> Result<(), Diagnostic> {
    // An empty `[profiles]` stands for the built-in ones, and must go on doing so.
    if let Some(file) = document.root.as_object_mut() {
        file.retain(|key, value| key != "profiles" || *value != json!({}));
    }
    if let ([list, id, ..], Some(Value::Array(units))) =
        (assignment.keys(), document.root.get_mut("units"))
        && list == "units"
    {
        single_out(units, id);
    }
    let filled = with_defaults(&document.root, &mut Faults::default());
    for one in assignment.spelt_out(&filled, &|keys, holder| suits(keys, holder, &filled))? {
        let one = one.without_signs(schema());
        one.apply(document, &filled)?;
        reach_units(&one, &mut document.root);
        hold_to_least_rtp(&one, &mut document.root);
    }
    Ok(())
}

/// Whether a `*` should stand for an entry: `games.*.zeros` means only the games that have zeros.
fn suits(keys: &[String], holder: &Value, filled: &Value) -> bool {
    match &keys.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["games", _, key] => !holder[key].is_null(),
        ["units", _, "rtp"] => {
            holder["game"].as_str().is_some_and(|game| filled["games"][game]["kind"] == "slot")
        }
        _ => holder.is_object(),
    }
}

/// A file that states no lowest payback opens whatever its own are, but an override may not go below the usual one.
fn hold_to_least_rtp(assignment: &Assignment, root: &mut Value) {
    let is_payback = matches!(assignment.keys(), [_, _, key] if key == "rtp");
    let is_low = assignment.value().as_f64().is_some_and(|rtp| rtp < USUAL_LEAST_RTP);
    let market = &root["market"];
    if is_payback
        && is_low
        && (market.is_null() || market.is_object() && market["least_rtp"].is_null())
    {
        root["market"]["least_rtp"] = USUAL_LEAST_RTP.into();
    }
}

/// Takes from a game's units their own values of a key that has been set for the game, since the
/// override would otherwise do nothing on a floor that was built from records.
fn reach_units(assignment: &Assignment, root: &mut Value) {
    let [games, game, key, ..] = assignment.keys() else { return };
    let Some(units) = root.get_mut("units").and_then(Value::as_array_mut) else { return };
    if games != "games" || !OWN_KEYS.contains(&key.as_str()) {
        return;
    }
    let own = units.iter_mut().filter(|unit| unit["game"] == *game);
    for unit in own.filter_map(Value::as_object_mut) {
        unit.shift_remove(key);
        // The unit's other limit gives way if it is now on the wrong side.
        let limit = assignment.value().as_f64();
        unit.retain(|other, value| {
            match (key.as_str(), other.as_str(), limit.zip(value.as_f64())) {
                ("min_bet", "max_bet", Some((least, most)))
                | ("max_bet", "min_bet", Some((most, least))) => least <= most,
                _ => true,
            }
        });
    }
}
