//! The values that a file leaves out.

use ridotto_games::Preset;
use ridotto_model::{built_in_profiles, check_format, schema};
use ridotto_syntax::{Faults, conform};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The values with their defaults filled in and their faulty parts taken out.
pub(crate) fn with_defaults(root: &Value, faults: &mut Faults) -> Value {
    let mut root = root.clone();
    inherit(&mut root);
    let games = root.get_mut("games").and_then(Value::as_object_mut);
    games.into_iter().flat_map(Map::values_mut).for_each(fill_game);
    conform(&mut root, schema(), check_format, faults);
    root
}

/// Gives a file without profiles the built-in ones, and a profile with a built-in name its keys.
fn inherit(root: &mut Value) {
    let Some(file) = root.as_object_mut() else { return };
    let Value::Object(profiles) = file.entry("profiles").or_insert_with(|| Map::new().into())
    else {
        return;
    };
    let has_none = profiles.is_empty();
    for (name, built_in) in built_in_profiles().as_object().into_iter().flatten() {
        if has_none {
            profiles.insert(name.clone(), built_in.clone());
        } else if let (Some(Value::Object(own)), Some(keys)) =
            (profiles.get_mut(name), built_in.as_object())
        {
            for (key, value) in keys {
                own.entry(key).or_insert_with(|| value.clone());
            }
        }
    }
}

/// The defaults that a game's other keys decide.
fn fill_game(game: &mut Value) {
    let fill = |table: &mut Value, key: &str, value: Value| {
        table.as_object_mut().map(|keys| keys.entry(key).or_insert(value));
    };
    let [base, per_player] = match Preset::deserialize(&game["preset"]).map(Preset::figures) {
        Ok([edge, sd, pace @ ..]) => {
            fill(game, "edge", edge.into());
            fill(game, "sd", sd.into());
            pace
        }
        _ if game["terminals"] == true => {
            fill(game, "seats", 1.into());
            [30.0, 0.0]
        }
        _ => return,
    };
    fill(game, "pace", Map::new().into());
    fill(&mut game["pace"], "base", base.into());
    fill(&mut game["pace"], "per_player", per_player.into());
}
