//! The `[demand]` table: how many come on each date, against the doors' own rates.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::{Day, Month, Notation, Weight, Written, limits};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Demand {
    /// Holidays, concerts, closures and other days that are not as usual.
    #[schemars(length(max = limits::EVENTS), extend("default" = []))]
    pub events: Vec<DatedEvent>,
    /// A factor on arrivals for each month, from January to December.
    #[schemars(inner(range(min = 0, max = limits::DEMAND_FACTOR)), extend("default" = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]))]
    pub months: [f64; 12],
    /// By how much arrivals grow in a year. Below 0, they fall.
    #[schemars(range(min = -0.9, max = 1), extend("default" = 0, "x-unit" = "share"))]
    pub growth: f64,
    /// The date from which `growth` and `drift` count. Without this, the start.
    pub as_of: Option<Written<Day>>,
    /// The factor in particular months, in place of `months` and `growth`, as in `{ "2026-03" = 1.1 }`.
    #[schemars(schema_with = "levels_schema", extend("default" = {}))]
    pub levels: BTreeMap<String, f64>,
    /// How unsure the level of demand is, as a standard deviation. Each run draws its own level.
    #[schemars(range(min = 0, max = 1), extend("default" = 0, "x-unit" = "share"))]
    pub doubt: f64,
    /// How much one day differs from what the calendar says, as a standard deviation. Without this, twice `doubt`.
    #[schemars(range(min = 0, max = 2), extend("x-unit" = "share"))]
    pub day_doubt: Option<f64>,
    /// How far the level may wander in a year, as a standard deviation.
    #[schemars(range(min = 0, max = 1), extend("default" = 0, "x-unit" = "share"))]
    pub drift: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DatedEvent {
    /// A name for messages and overrides.
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub id: Option<String>,
    /// Its first day.
    pub from: Written<Day>,
    /// Its last day. Without this, it lasts one.
    pub to: Option<Written<Day>>,
    /// What it multiplies arrivals by, from midnight to midnight. 0 closes the doors.
    #[schemars(range(min = 0, max = limits::DEMAND_FACTOR), extend("default" = 1))]
    pub factor: f64,
    /// What it costs in all. That is spread evenly over its days.
    #[schemars(range(min = 0, max = limits::BANKROLL), extend("default" = 0, "x-unit" = "money"))]
    pub cost: f64,
    /// The weight of each profile among its arrivals, in place of their `share`. One that is left out keeps its `share`.
    #[schemars(extend("default" = {}))]
    pub profiles: BTreeMap<String, Weight>,
}

impl Demand {
    /// The same factor on every day, with no doubt and no events.
    pub fn steady(factor: f64) -> Self {
        let (growth, as_of, levels, doubt, day_doubt, drift, events) = Default::default();
        Self { months: [factor; 12], growth, as_of, levels, doubt, day_doubt, drift, events }
    }

    /// `day_doubt`, or what stands for it.
    pub fn doubt_of_a_day(&self) -> f64 {
        self.day_doubt.unwrap_or(2.0 * self.doubt)
    }

    /// Whether runs differ in their demand, and not in luck alone.
    pub fn is_in_doubt(&self) -> bool {
        self.doubt + self.doubt_of_a_day() + self.drift > 0.0
    }
}

fn levels_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 1200,
        "propertyNames": { "format": Month::FORMAT },
        "additionalProperties": { "type": "number", "minimum": 0, "maximum": limits::DEMAND_FACTOR },
    })
}
