//! A whole scenario, and the JSON Schema that checks its file, fills its defaults and documents it.

use crate::Jackpot;
use crate::{
    Demand, Door, Floor, Game, Market, Moods, Movement, Optimise, Profile, Recorded, RuleFile,
    Staff, Start, Time, Unit, Wall, Written,
};
use crate::{game, limits, profile};
use ridotto_syntax::toml_schema;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

/// The version of the file format that this build writes and reads.
pub const FORMAT: u32 = 1;

/// A casino's floor, games and customers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "Ridotto scenario", deny_unknown_fields)]
pub struct Scenario {
    /// The version of the file format, which is 1.
    #[schemars(range(min = 1, max = FORMAT))]
    pub format: u32,
    /// What reports call this scenario.
    #[schemars(length(max = limits::NAME_LENGTH), extend("default" = "Casino"))]
    pub name: String,
    /// What the money is called, such as "USD". It is only a label.
    #[schemars(length(max = 20), extend("default" = ""))]
    pub currency: String,
    /// Whether the players at a table share its wheel or shoe. With `own`, each has their own: two scenarios then pair more closely, but the range of win is too narrow.
    #[schemars(extend("default" = "shared"))]
    pub luck: Luck,
    /// When the run starts and how long it lasts.
    pub time: Timing,
    /// The room. Its origin is the top-left corner; x runs right and y down.
    pub floor: Floor,
    /// What people walk round: rectangles, or lines with a thickness.
    #[schemars(length(max = limits::WALL_PIECES), extend("default" = []))]
    pub walls: Vec<Wall>,
    /// Where people come in and go out.
    #[schemars(length(max = limits::DOORS), extend("default" = []))]
    pub doors: Vec<Door>,
    /// How many come on each date, as a factor on the doors' arrivals, and how unsure that is.
    #[schemars(extend("default" = {}))]
    pub demand: Demand,
    /// How many more or fewer come in the end, when what is on offer changes.
    #[schemars(extend("default" = {}))]
    pub market: Market,
    /// The games on offer, each under a name of your choice.
    #[schemars(schema_with = "games", extend("default" = {}))]
    pub games: BTreeMap<String, Game>,
    /// Progressive jackpots, each under a name that games or units give as their `jackpot`.
    #[schemars(schema_with = "jackpots", extend("default" = {}))]
    pub jackpots: BTreeMap<String, Jackpot>,
    /// The tables and machines.
    #[schemars(length(max = limits::UNITS), extend("default" = []))]
    pub units: Vec<Unit>,
    /// Who works the tables. Their rota covers the opening hours at least cost, and its wages count in the profit.
    #[schemars(extend("default" = {}))]
    pub staff: Staff,
    /// What `ridotto optimise` may advise, and what its changes cost. It changes no forecast.
    #[schemars(extend("default" = {}))]
    pub optimise: Optimise,
    /// How people walk.
    #[schemars(extend("default" = {}))]
    pub movement: Movement,
    /// How boredom and frustration grow and ease. Each runs from 0 to 100.
    #[schemars(extend("default" = {}))]
    pub moods: Moods,
    /// The kinds of customer, each under a name. A file without any gets the four built-in ones.
    #[schemars(schema_with = "profiles", extend("default" = {}))]
    pub profiles: BTreeMap<String, Profile>,
    /// What a fit has noted of the casino as it was. It is not meant to be edited.
    #[schemars(extend("default" = {}))]
    pub recorded: Recorded,
    /// The rule files that its card rooms name, under those names.
    #[serde(skip)]
    pub rule_files: BTreeMap<String, Arc<RuleFile>>,
}

#[expect(missing_docs, reason = "a doc comment would become help text in the schema")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timing {
    /// The local date and time at which counting starts. There is no daylight saving.
    #[schemars(extend("default" = "2027-01-08 18:00"))]
    pub start: Written<Start>,
    /// How long to count for.
    pub duration: Written<Time>,
    /// How long to simulate before the start without counting, so that the floor is not empty. Without this, 8 hours if people arrive then, or up to 16 days if they stay long. "0s" opens the floor empty.
    pub warm_up: Option<Written<Time>>,
}

#[expect(missing_docs, reason = "a doc comment would become help text in the schema")]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Luck {
    Shared,
    Own,
}

fn jackpots(generator: &mut SchemaGenerator) -> Schema {
    by_name(Jackpot::json_schema(generator), limits::GAMES)
}

fn games(generator: &mut SchemaGenerator) -> Schema {
    by_name(game::schema(generator), limits::GAMES)
}

fn profiles(generator: &mut SchemaGenerator) -> Schema {
    by_name(profile::schema(generator), limits::PROFILES)
}

fn by_name(entry: Schema, most: usize) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": most,
        "propertyNames": { "minLength": 1, "maxLength": limits::NAME_LENGTH },
        "additionalProperties": entry,
    })
}

/// The schema of a scenario file.
pub fn schema() -> &'static Value {
    static SCHEMA: LazyLock<Value> =
        LazyLock::new(|| toml_schema(SchemaGenerator::root_schema_for::<Scenario>));
    &SCHEMA
}

impl Scenario {
    /// Whether a file could give this key of `[movement]` this value.
    pub fn allows_movement(key: &str, value: f64) -> bool {
        let range = &schema()["properties"]["movement"]["properties"][key];
        let bounds = range["minimum"].as_f64().zip(range["maximum"].as_f64());
        bounds.is_some_and(|(least, most)| (least..=most).contains(&value))
    }
}
