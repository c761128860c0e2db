//! What the scenario reader, the docs and the forms rely on.

use super::*;

fn assert_plain_and_bounded(schema: &Value) {
    let is = |name: &str| schema["type"] == name || schema["type"][0] == name;
    let has = |keys: [&str; 2]| keys.iter().all(|&key| schema[key].is_number());
    let bounded = if is("number") || is("integer") {
        has(["minimum", "maximum"])
    } else if is("array") {
        assert_plain_and_bounded(&schema["items"]);
        has(["minItems", "maxItems"])
    } else if let Some(properties) = schema["properties"].as_object() {
        for property in properties.values() {
            assert!(property["description"].as_str().unwrap().ends_with('.'), "{property}");
            assert_plain_and_bounded(property);
        }
        schema["additionalProperties"] == false
    } else if is("object") {
        assert_plain_and_bounded(&schema["additionalProperties"]);
        has(["minProperties", "maxProperties"])
    } else {
        is("string") || is("boolean")
    };
    assert!(bounded, "{schema}");
}

#[test]
fn every_key_has_help_a_plain_type_and_limits() {
    for kind in Kind::ALL {
        assert_plain_and_bounded(kind.rules_schema(&mut Default::default()).as_value());
    }
}

#[test]
fn the_schema_holds_the_default_of_every_table_key() {
    for kind in [Kind::Blackjack, Kind::Roulette, Kind::Baccarat, Kind::Craps, Kind::ThreeCardPoker]
    {
        let schema = kind.rules_schema(&mut Default::default()).to_value();
        let keys = schema["properties"].as_object().unwrap().iter();
        let defaults = Value::from_iter(keys.map(|(key, about)| (key, about["default"].clone())));
        assert_eq!(game(kind, defaults).odds(Bet(0)), game(kind, json!({})).odds(Bet(0)));
    }
}

#[test]
fn a_kind_has_one_name_one_index_and_the_bets_of_its_games() {
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        assert_eq!((kind.index(), json!(kind)), (index, json!(kind.name())));
        let is_fixed = kind != Kind::Custom && BANKED.contains(&kind);
        assert!(!is_fixed || game(kind, sample(kind)).bets() == kind.bet_names());
    }
}
