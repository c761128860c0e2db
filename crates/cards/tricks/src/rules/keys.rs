//! A rule file's keys, and the schema that checks them.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::sync::LazyLock;

/// The version of the file format that this build reads.
pub(super) const FORMAT: u32 = 1;
const MOST_POINTS: i64 = 100_000;
const MOST_DEALS: u32 = 1_000;

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
#[expect(dead_code, reason = "each table is read by itself, so that one fault hides no other")]
struct File {
    /// The version of the file format, which is 1.
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// What the game is called.
    #[schemars(length(min = 1, max = 100))]
    name: String,
    #[schemars(default, length(max = 2_000))]
    about: String,
    /// Each `[[seatings]]` table gives a number of `players`.
    #[schemars(length(min = 1, max = 16))]
    seatings: Vec<SeatingKeys>,
    /// It lists the `suits` and the `ranks`.
    deck: DeckKeys,
    #[schemars(extend("default" = {}))]
    deal: DealKeys,
    #[schemars(extend("default" = {}))]
    play: PlayKeys,
    #[schemars(extend("default" = {}))]
    score: ScoreKeys,
    #[schemars(extend("default" = {}))]
    r#match: MatchKeys,
}

/// The text of a card set.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("maxLength" = 500, "examples" = ["any"]))]
pub(super) struct SetText(pub(super) String);

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[schemars(extend("minimum" = -MOST_POINTS, "maximum" = MOST_POINTS))]
pub(super) struct Points(pub(super) i64);

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct SeatingKeys {
    /// How many play.
    #[schemars(range(min = 2, max = 8))]
    pub(super) players: usize,
    #[schemars(default, with = "String", length(min = 1, max = 100))]
    pub(super) name: Option<String>,
    #[serde(default)]
    #[schemars(with = "Vec<Vec<u8>>", length(max = 8), inner(length(min = 1, max = 8)))]
    pub(super) teams: Vec<Vec<usize>>,
    #[schemars(default, with = "SetText")]
    pub(super) remove: Option<SetText>,
    #[schemars(default, with = "usize", range(min = 1, max = 32))]
    pub(super) hand: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct DeckKeys {
    /// List the suits' names.
    #[schemars(length(min = 1, max = 64), inner(length(max = 40)))]
    pub(super) suits: Vec<String>,
    /// List the ranks' names, weakest first.
    #[schemars(length(min = 1, max = 64), inner(length(max = 40)))]
    pub(super) ranks: Vec<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(super) struct DealKeys {
    #[schemars(with = "usize", range(min = 1, max = 32))]
    pub(super) hand: Option<usize>,
    pub(super) draw: bool,
    pub(super) show_draws: bool,
    #[schemars(with = "String", extend("examples" = ["turned up"]))]
    pub(super) trump: Option<String>,
    #[schemars(with = "String", extend("examples" = ["after dealer"]))]
    pub(super) first: Option<String>,
    #[schemars(with = "PassKeys")]
    pub(super) pass: Option<PassKeys>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct PassKeys {
    /// How many cards each seat passes.
    #[schemars(range(min = 1, max = 32))]
    pub(crate) cards: u32,
    /// How many seats onward they go, deal by deal.
    #[schemars(length(min = 1, max = 64), inner(range(min = 0, max = 7)))]
    pub(crate) to: Vec<u8>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct PlayKeys {
    #[schemars(length(max = 16), extend("default" = []))]
    pub(super) lead: Vec<SetText>,
    #[schemars(length(max = 16), extend("default" = []))]
    pub(super) follow: Vec<SetText>,
    #[schemars(length(max = 16), extend("default" = ["highest trump", "highest led suit"]))]
    pub(super) winner: Vec<SetText>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(super) struct ScoreKeys {
    #[schemars(schema_with = "points_by_set")]
    pub(super) cards: Map<String, Value>,
    pub(super) trick: Points,
    pub(super) last_trick: Points,
    #[schemars(length(max = 64))]
    pub(super) melds: Vec<MeldKeys>,
    #[schemars(with = "String", extend("enum" = ["others take it", "others take a lone score"]))]
    pub(super) sweep: Option<Sweep>,
    #[schemars(with = "i64", range(min = 1, max = MOST_POINTS))]
    pub(super) divide_by: Option<i64>,
    #[schemars(with = "String", extend("enum" = ["last trick"]))]
    pub(super) remainder: Option<String>,
    #[schemars(with = "i64", range(min = 0, max = MOST_POINTS))]
    pub(super) over: Option<i64>,
    #[schemars(length(max = 64))]
    pub(super) bands: Vec<BandKeys>,
    #[schemars(with = "Points")]
    pub(super) all_tricks: Option<Points>,
}

/// What a side must take for its points to go to the others.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Sweep {
    #[serde(rename = "others take it")]
    EveryPrize,
    #[serde(rename = "others take a lone score")]
    LoneScore,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct MeldKeys {
    /// The card set that it is made from.
    pub(super) cards: SetText,
    /// How many of those cards one hand must hold.
    #[schemars(range(min = 1, max = 32))]
    pub(super) at_least: u32,
    /// What it is worth.
    pub(super) points: Points,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct BandKeys {
    /// The least score that reaches it.
    pub(super) at_least: Points,
    /// What that score becomes.
    pub(super) points: Points,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct MatchKeys {
    #[schemars(length(max = 500), extend("default" = "highest points"))]
    pub(super) wins: String,
    #[schemars(default, with = "u32", range(min = 1, max = MOST_DEALS))]
    pub(super) deals: Option<u32>,
    #[schemars(default, with = "Points")]
    pub(super) target: Option<Points>,
    #[schemars(default, with = "u32", range(min = 1, max = MOST_DEALS))]
    pub(super) max_deals: Option<u32>,
}

fn points_by_set(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 128,
        "propertyNames": SetText::json_schema(generator),
        "additionalProperties": Points::json_schema(generator),
    })
}

pub(super) fn schema() -> &'static Value {
    static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
        let settings = SchemaSettings::draft07()
            .with(|settings| settings.inline_subschemas = true)
            .with_transform(RecursiveTransform(excuse_defaults));
        settings.into_generator().into_root_schema_for::<File>().to_value()
    });
    &SCHEMA
}

/// Makes every key with a default optional.
fn excuse_defaults(schema: &mut Schema) {
    let keys = schema.get("properties").cloned().unwrap_or_default();
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|key| key.as_str().is_some_and(|key| keys[key]["default"].is_null()));
    }
}
