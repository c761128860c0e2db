//! `ridotto schema`

use crate::support::{Folder, ROOM};
use serde_json::Value;

/// Every part of a schema with its dotted key, in which `*` is any name or entry.
pub(crate) fn parts(key: String, schema: &Value) -> Vec<(String, &Value)> {
    let named = schema["properties"].as_object().into_iter().flatten();
    let any = [&schema["items"], &schema["additionalProperties"]];
    let inner = named
        .map(|(name, inner)| (format!("{key}.{name}"), inner))
        .chain(
            any.into_iter()
                .filter(|inner| inner.is_object())
                .map(|inner| (format!("{key}.*"), inner)),
        )
        .chain(schema["anyOf"].as_array().into_iter().flatten().map(|form| (key.clone(), form)));
    inner.flat_map(|(key, inner)| parts(key, inner)).chain([(key.clone(), schema)]).collect()
}

#[test]
fn every_key_has_a_description_and_every_number_a_range() {
    let schema = Folder::with(ROOM).json("schema");
    let parts = parts(String::new(), &schema);
    assert!(parts.iter().any(|(key, _)| key == ".profiles.*.bankroll.p90"));
    for (key, part) in parts {
        for (name, inner) in part["properties"].as_object().into_iter().flatten() {
            assert!(inner["description"].is_string(), "{key}.{name}");
        }
        if part["type"] == "number" || part["type"] == "integer" {
            assert!(part["minimum"].is_number() && part["maximum"].is_number(), "{key}");
        }
        if part["properties"].is_object() {
            assert_eq!(part["additionalProperties"], false, "{key} would let a typo pass");
        }
    }
}

#[test]
fn the_keys_that_files_rely_on_are_all_there() {
    let schema = Folder::with(ROOM).run("schema").json();
    let parts = parts(String::new(), &schema);
    for (table, keys) in [
        ("", "format name currency moods"),
        (".time", "start duration warm_up"),
        (".floor", "size tile"),
        (".walls.*", "id at size points thickness"),
        (".doors.*", "id at width arrivals spacing"),
        (".units.*", "id game at size facing open repeat.count repeat.step"),
        (".games.*", "kind min_bet max_bet min_bet_at chip seats pace.base pace.per_player tax"),
        (".games.*", "cost_per_hour zeros la_partage decks dealer_hits_soft_17 blackjack_pays"),
        (".games.*", "double_on double_after_split split_to resplit_aces hit_split_aces surrender"),
        (".games.*", "hole_card penetration reels pays rtp sd hit_rate commission tie_pays"),
        (".games.*", "outcomes bets"),
        (".movement", "step max_speed body_radius perception_radius avoid_radius sitting_radius"),
        (".movement", "separation alignment cohesion attraction tour wander"),
        (".profiles.*", "share bankroll stay take_profit stop_loss boredom frustration likes"),
        (".profiles.*", "loyalty search_radius stretch odds_taste prize_taste strategy stake"),
        (".profiles.*", "buy_in skill roulette_bets baccarat_bets comps rules"),
    ] {
        for key in keys.split(' ').map(|key| format!("{table}.{key}")) {
            assert!(parts.iter().any(|(known, _)| *known == key), "{key}");
        }
    }
}
