//! The keys of `[[bidding]]`, `[[contracts]]` and `[sides]`.

use super::{FormulaKeys, FormulaText, Points, SetText};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value};

pub(crate) const MOST_CONTRACTS: usize = 15;

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct RoundKeys {
    /// It is "everyone bids", "first to accept" or "highest bidder".
    #[schemars(with = "String", extend("enum" = ["everyone bids", "first to accept", "highest bidder"]))]
    pub(crate) style: Style,
    #[schemars(default, with = "String", length(max = 500), extend("examples" = ["0 to 13"]))]
    pub(crate) bids: Option<String>,
    #[serde(default)]
    #[schemars(schema_with = "names_by_number")]
    pub(crate) names: Map<String, Value>,
    #[schemars(default, with = "FormulaText")]
    pub(crate) forbid: Option<FormulaText>,
    #[schemars(default, with = "SetText")]
    pub(crate) trump: Option<SetText>,
    #[schemars(default, with = "String", extend("enum" = ["next dealer", "dealer must bid"]))]
    pub(crate) all_pass: Option<String>,
    #[serde(default)]
    #[schemars(length(max = 12), inner(length(max = 500)))]
    pub(crate) then: Vec<String>,
    #[schemars(default, with = "String", extend("enum" = ["after dealer", "dealer"]))]
    pub(crate) opens: Option<String>,
    #[schemars(default, with = "String", extend("enum" = ["once", "until they pass", "even after passing"]))]
    pub(crate) may_bid: Option<MayBid>,
    #[schemars(default, with = "String", extend("enum" = ["dealer", "earlier seat"]))]
    pub(crate) may_equal: Option<MayEqual>,
    #[schemars(default, with = "String", extend("enum" = ["allowed", "ends the bidding"]))]
    pub(crate) doubling: Option<Doubling>,
    #[schemars(default, with = "String", extend("enum" = ["last to bid", "first to name it"]))]
    pub(crate) declarer: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Style {
    #[serde(rename = "everyone bids")]
    EveryoneBids,
    #[serde(rename = "first to accept")]
    FirstToAccept,
    #[serde(rename = "highest bidder")]
    HighestBidder,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum MayBid {
    #[serde(rename = "once")]
    Once,
    #[serde(rename = "until they pass")]
    UntilTheyPass,
    #[serde(rename = "even after passing")]
    EvenAfterPassing,
}

/// Who may take a bid over without raising it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum MayEqual {
    #[serde(rename = "dealer")]
    Dealer,
    #[serde(rename = "earlier seat")]
    EarlierSeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Doubling {
    #[serde(rename = "allowed")]
    Allowed,
    #[serde(rename = "ends the bidding")]
    EndsTheBidding,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct ContractKeys {
    /// What players say to bid it.
    #[schemars(length(min = 1, max = 40))]
    pub(crate) name: String,
    #[schemars(default, with = "u16", range(min = 1, max = MOST_CONTRACTS))]
    pub(crate) level: Option<u16>,
    #[schemars(default, with = "String", length(max = 100))]
    pub(crate) above: Option<String>,
    #[schemars(default, with = "Points")]
    pub(crate) value: Option<Points>,
    #[schemars(default, with = "FormulaText")]
    pub(crate) forbid: Option<FormulaText>,
    #[schemars(default, with = "SetText")]
    pub(crate) trump: Option<SetText>,
    #[schemars(default, with = "Vec<SetText>", length(max = 16))]
    pub(crate) top_trumps: Option<Vec<SetText>>,
    #[serde(default)]
    #[schemars(length(max = 64), inner(length(max = 40)))]
    pub(crate) ranks: Vec<String>,
    #[schemars(default, with = "Vec<String>", length(max = 12), inner(length(max = 500)))]
    pub(crate) then: Option<Vec<String>>,
    #[schemars(default, with = "String", length(max = 200))]
    pub(crate) partner: Option<String>,
    #[schemars(default, with = "String", length(max = 200))]
    pub(crate) first: Option<String>,
    #[serde(flatten)]
    pub(crate) formulas: FormulaKeys,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct SidesKeys {
    #[schemars(with = "String", length(max = 200), extend("examples" = ["holder of called card"]))]
    pub(crate) partner: Option<String>,
}

fn names_by_number(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 64,
        "additionalProperties": { "type": "string", "minLength": 1, "maxLength": 40 },
    })
}
