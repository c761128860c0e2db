//! The keys of `[score]`.

use super::{FormulaText, MOST_POINTS, Points, SetText};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value};

pub const MOST_TALLIES: usize = 4;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct ScoreKeys {
    #[schemars(schema_with = "points_by_set")]
    pub(crate) cards: Map<String, Value>,
    pub(crate) trick: Points,
    pub(crate) last_trick: Points,
    #[schemars(length(max = 64))]
    pub(crate) melds: Vec<MeldKeys>,
    #[schemars(with = "String", extend("enum" = ["others take it", "others take a lone score"]))]
    pub(crate) sweep: Option<Sweep>,
    #[schemars(with = "i64", range(min = 1, max = MOST_POINTS))]
    pub(crate) divide_by: Option<i64>,
    #[schemars(with = "String", extend("enum" = ["last trick"]))]
    pub(crate) remainder: Option<String>,
    #[schemars(with = "i64", range(min = 0, max = MOST_POINTS))]
    pub(crate) over: Option<i64>,
    #[schemars(length(max = 64))]
    pub(crate) bands: Vec<BandKeys>,
    #[schemars(with = "Points")]
    pub(crate) all_tricks: Option<Points>,
    #[schemars(with = "String", extend("enum" = ["declarer"]))]
    pub(crate) talon: Option<String>,
    #[schemars(with = "String", extend("enum" = ["once the stock is empty"]))]
    pub(crate) tricks_count: Option<String>,
    #[schemars(schema_with = "points_by_set")]
    pub(crate) honours: Map<String, Value>,
    #[schemars(with = "FormulaText")]
    pub(crate) vulnerable: Option<FormulaText>,
    #[serde(flatten)]
    pub(crate) formulas: FormulaKeys,
    #[schemars(length(max = MOST_TALLIES))]
    pub(crate) tallies: Vec<TallyKeys>,
    #[schemars(with = "FormulaText")]
    pub(crate) hold_over: Option<FormulaText>,
}

/// Those that a contract may have of its own.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct FormulaKeys {
    #[schemars(with = "Vec<FormulaText>", length(max = 16))]
    pub(crate) worth: Option<Vec<FormulaText>>,
    #[schemars(with = "FormulaText")]
    pub(crate) made: Option<FormulaText>,
    #[schemars(with = "Vec<FormulaText>", length(max = 16))]
    pub(crate) result: Option<Vec<FormulaText>>,
    #[schemars(with = "Vec<FormulaText>", length(max = 16))]
    pub(crate) each_player: Option<Vec<FormulaText>>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct TallyKeys {
    /// What it counts, such as "bags".
    #[schemars(length(min = 1, max = 40))]
    pub(crate) name: String,
    /// What each deal adds to it.
    pub(crate) add: FormulaText,
    /// The count at which it scores, and starts again.
    #[schemars(range(min = 1, max = MOST_POINTS))]
    pub(crate) every: i64,
    /// What it then scores.
    pub(crate) points: Points,
}

/// What a side must take for its points to go to the others.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Sweep {
    #[serde(rename = "others take it")]
    EveryPrize,
    #[serde(rename = "others take a lone score")]
    LoneScore,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct MeldKeys {
    /// The card set that it is made from.
    pub(crate) cards: SetText,
    /// How many of those cards one hand must hold.
    #[schemars(range(min = 1, max = 32))]
    pub(crate) at_least: u32,
    /// What it is worth.
    pub(crate) points: Points,
    #[schemars(default, with = "String", extend("enum" = ["when played"]))]
    pub(crate) shown: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct BandKeys {
    /// The least score that reaches it.
    pub(crate) at_least: Points,
    /// What that score becomes.
    pub(crate) points: Points,
}

fn points_by_set(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 128,
        "propertyNames": SetText::json_schema(generator),
        "additionalProperties": Points::json_schema(generator),
    })
}
