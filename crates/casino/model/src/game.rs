//! The `[games.NAME]` tables: a kind's rules with the house's limits, pace and costs.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::{Hours, Notation, limits};
use ridotto_games::{Kind, MAX_SEATS, Manners, Rules};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Game {
    /// Its kind, and that kind's own keys.
    #[serde(flatten)]
    #[schemars(skip)]
    pub rules: Rules,
    /// The smallest stake.
    #[schemars(range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    pub min_bet: f64,
    /// The largest opening stake.
    #[schemars(range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    pub max_bet: f64,
    /// Other minimums for certain hours, as in `{ "fri-sat 20:00-02:00" = 25 }`. Where hours overlap, the highest holds.
    #[schemars(schema_with = "minimums_schema", extend("default" = {}))]
    pub min_bet_at: BTreeMap<String, f64>,
    /// Stakes and limits are multiples of this.
    #[schemars(range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    pub chip: f64,
    /// Seats at each unit.
    #[schemars(range(min = 1, max = MAX_SEATS))]
    #[serde(default = "seats_with_no_rule_file")]
    pub seats: usize,
    /// How long a round takes.
    #[schemars(extend("default" = {}))]
    pub pace: Pace,
    /// The share of win that goes in tax, or bands on the year's win, as in `[{ from = 0, rate = 0.1 }, { from = 5e6, rate = 0.2 }]`. A loss gives a credit.
    #[schemars(extend("default" = 0))]
    pub tax: Tax,
    /// What each unit costs while it is open: staff, lease and power.
    #[schemars(range(min = 0, max = limits::STAKE), extend("default" = 0, "x-unit" = "money an hour"))]
    pub cost_per_hour: f64,
    /// The progressive jackpot that all its machines pay into. Its prizes come on top of the game's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jackpot: Option<String>,
    /// Whether its units are electronic terminals, which share one wheel, shoe or pair of dice and need no dealer. Then `seats` is 1 and a round takes 30 s, unless you say otherwise.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("default" = false))]
    pub terminals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// The part of a round that does not depend on the number of players.
    #[schemars(range(min = 0, max = 86_400), extend("x-unit" = "s"))]
    pub base: f64,
    /// What each player adds to a round.
    #[schemars(range(min = 0, max = 3_600), extend("x-unit" = "s"))]
    pub per_player: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Tax {
    Flat(#[schemars(range(min = 0, max = 1))] f64),
    Bands(#[schemars(length(min = 1, max = 50))] Vec<Band>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    /// The year's win at which it starts. Games with the same bands add their wins together.
    #[schemars(range(min = 0, max = 1e15), extend("x-unit" = "money"))]
    pub from: f64,
    /// The share that goes in tax, of the part of the win that is in this band.
    #[schemars(range(min = 0, max = 1))]
    pub rate: f64,
}

/// Lets the floor be checked although a card room's rule file has faults.
fn seats_with_no_rule_file() -> usize {
    Kind::CardRoom.conventions().seats as usize
}

pub(crate) fn minimums_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 168,
        "propertyNames": { "format": Hours::FORMAT },
        "additionalProperties": { "type": "number", "minimum": 0.01, "maximum": limits::STAKE, "x-unit": "money" },
    })
}

/// One form for each kind: the common keys with that kind's defaults, then its own keys.
pub(crate) fn schema(generator: &mut SchemaGenerator) -> Schema {
    let kinds = Kind::ALL.map(Kind::name).join(", ");
    let forms = Kind::ALL.map(|kind| {
        let usual = kind.conventions();
        let mut form = Game::json_schema(generator).to_value();
        let own = kind.rules_schema(generator).to_value();
        form["title"] = kind.name().into();
        form["additionalProperties"] = false.into();
        if let Some(required) = form["required"].as_array_mut() {
            required.insert(0, "kind".into());
            required.extend(own["required"].as_array().into_iter().flatten().cloned());
        }
        let keys = &mut form["properties"];
        let tag = json!({ "description": format!("One of {kinds}."), "const": kind.name() });
        keys.as_object_mut().map(|keys| keys.shift_insert(0, "kind".into(), tag));
        let Manners { is_machine, suits_terminals, .. } = kind.manners();
        for (key, _) in
            [("jackpot", is_machine), ("terminals", suits_terminals)].iter().filter(|it| !it.1)
        {
            keys.as_object_mut().map(|keys| keys.shift_remove(*key));
        }
        keys["chip"]["default"] = usual.chip.amount().into();
        keys["seats"]["default"] = usual.seats.into();
        if kind == Kind::CardRoom {
            keys["seats"]["description"] =
                "Seats at each unit. Leave it out: it is the rule file's first seating.".into();
            keys["seats"].as_object_mut().map(|seats| seats.shift_remove("default"));
        }
        keys["pace"]["properties"]["base"]["default"] = usual.base_seconds.into();
        keys["pace"]["properties"]["per_player"]["default"] = usual.seconds_per_player.into();
        for (key, schema) in own["properties"].as_object().into_iter().flatten() {
            keys[key] = schema.clone();
        }
        form
    });
    json_schema!({ "x-tag": "kind", "anyOf": forms })
}
