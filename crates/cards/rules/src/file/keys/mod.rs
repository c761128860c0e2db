//! A rule file's keys, and the schema that checks them.

mod bidding;
mod score;

pub(crate) use bidding::*;
pub use bidding::{Doubling, MayBid, MayEqual, Style};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
pub(crate) use score::*;
pub use score::{MOST_TALLIES, Sweep};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::sync::LazyLock;

/// The version of the file format that this build reads.
pub(crate) const FORMAT: u32 = 1;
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
    #[schemars(default, length(max = 2_000))]
    variant: String,
    /// Each `[[seatings]]` table gives a number of `players`.
    #[schemars(length(min = 1, max = 16))]
    seatings: Vec<SeatingKeys>,
    /// It lists the `suits` and the `ranks`.
    deck: DeckKeys,
    #[schemars(extend("default" = {}))]
    deal: DealKeys,
    #[schemars(length(max = 4), extend("default" = []))]
    bidding: Vec<RoundKeys>,
    #[schemars(length(max = MOST_CONTRACTS), extend("default" = []))]
    contracts: Vec<ContractKeys>,
    #[schemars(extend("default" = {}))]
    sides: SidesKeys,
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
pub(crate) struct SetText(pub(crate) String);

/// The text of a formula, of a condition, or of `FORMULA if CONDITION`.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("maxLength" = 200, "examples" = ["10 if tricks = bid"]))]
pub(crate) struct FormulaText(pub(crate) String);

/// The cards dealt to each seat: in every deal, or deal by deal.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Hands {
    Always(usize),
    ByDeal(Vec<usize>),
}

fn hands(_: &mut SchemaGenerator) -> Schema {
    let size = json_schema!({ "type": "integer", "minimum": 1, "maximum": 32 });
    json_schema!({
        "anyOf": [size, { "type": "array", "items": size, "minItems": 1, "maxItems": 100 }],
    })
}

fn counts_by_name(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 8,
        "propertyNames": { "type": "string", "maxLength": 40 },
        "additionalProperties": { "type": "integer", "minimum": 1, "maximum": 8 },
    })
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[schemars(extend("minimum" = -MOST_POINTS, "maximum" = MOST_POINTS))]
pub(crate) struct Points(pub(crate) i64);

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct SeatingKeys {
    /// How many play.
    #[schemars(range(min = 2, max = 8))]
    pub(crate) players: usize,
    #[schemars(default, with = "String", length(min = 1, max = 100))]
    pub(crate) name: Option<String>,
    #[serde(default)]
    #[schemars(with = "Vec<Vec<u8>>", length(max = 8), inner(length(min = 1, max = 8)))]
    pub(crate) teams: Vec<Vec<usize>>,
    #[schemars(default, with = "SetText")]
    pub(crate) remove: Option<SetText>,
    #[schemars(default, schema_with = "hands", skip_serializing_if = "Option::is_none")]
    pub(crate) hand: Option<Hands>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct DeckKeys {
    /// List the suits' names.
    #[schemars(length(min = 1, max = 64), inner(length(max = 40)))]
    pub(crate) suits: Vec<String>,
    /// List the ranks' names, weakest first.
    #[schemars(length(min = 1, max = 64), inner(length(max = 40)))]
    pub(crate) ranks: Vec<String>,
    #[schemars(default, with = "usize", range(min = 1, max = 4))]
    pub(crate) copies: Option<usize>,
    #[serde(default)]
    #[schemars(schema_with = "counts_by_name")]
    pub(crate) jokers: Map<String, Value>,
    #[serde(default)]
    #[schemars(length(max = 32), inner(length(min = 1, max = 64)))]
    pub(crate) colours: Vec<Vec<String>>,
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub(crate) top_trumps: Vec<SetText>,
    #[schemars(default, with = "SetText")]
    pub(crate) excuses: Option<SetText>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct DealKeys {
    #[schemars(schema_with = "hands")]
    pub(crate) hand: Option<Hands>,
    #[schemars(with = "u8", range(min = 1, max = 32))]
    pub(crate) talon: Option<u8>,
    pub(crate) turn_up: bool,
    #[schemars(with = "SetText")]
    pub(crate) dealer_chooses: Option<SetText>,
    pub(crate) face_up: bool,
    pub(crate) draw: bool,
    pub(crate) show_draws: bool,
    #[schemars(with = "String", extend("examples" = ["turned up"]))]
    pub(crate) trump: Option<String>,
    #[schemars(with = "String", extend("examples" = ["after dealer"]))]
    pub(crate) first: Option<String>,
    #[schemars(with = "PassKeys")]
    pub(crate) pass: Option<PassKeys>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct PassKeys {
    /// How many cards each seat passes.
    #[schemars(range(min = 1, max = 32))]
    pub(crate) cards: u32,
    /// How many seats onward they go, deal by deal.
    #[schemars(length(min = 1, max = 64), inner(range(min = 0, max = 7)))]
    pub to: Vec<u8>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct PlayKeys {
    #[schemars(length(max = 16), extend("default" = []))]
    pub(crate) lead: Vec<SetText>,
    #[schemars(length(max = 16), extend("default" = []))]
    pub(crate) follow: Vec<SetText>,
    #[schemars(length(max = 16), extend("default" = ["highest trump", "highest led suit"]))]
    pub(crate) winner: Vec<SetText>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct MatchKeys {
    #[schemars(length(max = 500), extend("default" = "highest points"))]
    pub(crate) wins: String,
    #[schemars(default, with = "u32", range(min = 1, max = MOST_DEALS))]
    pub(crate) deals: Option<u32>,
    #[schemars(default, with = "Points")]
    pub(crate) target: Option<Points>,
    #[schemars(default, with = "u32", range(min = 1, max = MOST_DEALS))]
    pub(crate) max_deals: Option<u32>,
    #[schemars(default, with = "Points")]
    pub(crate) lose_at: Option<Points>,
    #[serde(default)]
    pub(crate) must_make: bool,
}

pub(crate) fn schema() -> &'static Value {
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
