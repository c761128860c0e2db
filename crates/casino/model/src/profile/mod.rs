//! The `[profiles.NAME]` tables: kinds of customer.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

mod values;

pub use values::{Amount, Mix, PerKind, Rule, Sizing, Spread, Stake, Strategy, Weight};

use crate::{Curve, Time, Written};
use ridotto_games::Kind;
use ridotto_syntax::Document;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The keys of the built-in profiles, by name.
pub fn built_in_profiles() -> &'static Value {
    static BUILT_IN: LazyLock<Value> = LazyLock::new(|| {
        let text = include_str!("built_in.toml");
        Document::parse("the built-in profiles", text).expect("they are valid TOML").root
    });
    &BUILT_IN
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// This profile's weight among the arrivals.
    pub share: Weight,
    /// What `share` is multiplied by through the day and week, written as an arrival curve. Without this, 1.
    pub share_by_hour: Option<Written<Curve>>,
    /// The money that they bring: an amount, `{ min, max }` (uniform) or `{ median, p90 }` (log-normal).
    pub bankroll: Spread<Amount>,
    /// The longest that they will stay, at machines of ordinary `appeal`: a duration, `{ min, max }` or `{ median, p90 }`.
    pub stay: Spread<Written<Time>>,
    /// They leave once the bankroll is this many times what they brought, or more.
    #[schemars(range(min = 1, max = 1e15))]
    pub take_profit: f64,
    /// They leave once the bankroll is down to this share of what they brought.
    #[schemars(range(min = 0, max = 1))]
    pub stop_loss: f64,
    /// How fast they grow bored; 0 is never. More shortens sittings.
    #[schemars(range(min = 0, max = 1000))]
    pub boredom: f64,
    /// How fast they grow frustrated; 0 is never. More shortens sittings.
    #[schemars(range(min = 0, max = 1000))]
    pub frustration: f64,
    /// The weight of each kind of game as a favourite. Kinds other than slots, blackjack, roulette and baccarat count only on a floor that has one.
    pub likes: BTreeMap<Kind, Weight>,
    /// The chance that they keep their favourite kind on standing up. If not, they think of another, and may pass it over if they like it less.
    #[schemars(range(min = 0, max = 1))]
    pub loyalty: f64,
    /// How far off, on foot, they notice a free seat. Less leaves more of them without one.
    #[schemars(range(min = 0, max = 1e6), extend("x-unit" = "m"))]
    pub search_radius: f64,
    /// The walk that halves a seat's appeal. More spreads play further; 0 always takes the nearest seat.
    #[schemars(range(min = 0, max = 1e6), extend("x-unit" = "m"))]
    pub walk_tolerance: f64,
    /// How long they look for one kind of game before they try another.
    pub patience: Written<Time>,
    /// The highest minimum that they will sit at, as a multiple of their usual stake.
    #[schemars(range(min = 0, max = 1e9))]
    pub stretch: f64,
    /// How strongly they prefer a game whose limits hold their usual stake; 0 is not at all.
    #[schemars(range(min = 0, max = 20))]
    pub limits_taste: f64,
    /// How strongly they prefer a low house edge; 0 is not at all.
    #[schemars(range(min = 0, max = 20))]
    pub odds_taste: f64,
    /// How strongly they prefer a big top prize; 0 is not at all.
    #[schemars(range(min = 0, max = 20))]
    pub prize_taste: f64,
    /// How they size stakes: a name, weights by name, or a table of those by kind. Machines, craps, card rooms and kinds left out are played flat.
    pub strategy: PerKind<Mix<Strategy>>,
    /// Their usual stake: an amount, a share of the bankroll such as "2%", or a table of those by kind. Kinds left out are played at the minimum.
    pub stake: PerKind<Stake>,
    /// How many stakes' worth of chips they buy whenever they run short. More raises drop.
    #[schemars(range(min = 1, max = 1e6), extend("x-unit" = "stakes"))]
    pub buy_in: f64,
    /// The chart by which they play blackjack: a name, or weights by name.
    #[schemars(schema_with = "skill_schema")]
    pub skill: Mix<String>,
    /// The weight of each roulette bet. One is drawn for each sitting.
    #[schemars(schema_with = "roulette_schema")]
    pub roulette_bets: BTreeMap<String, Weight>,
    /// The weight of each baccarat bet. One is drawn for each sitting.
    #[schemars(schema_with = "baccarat_schema")]
    pub baccarat_bets: BTreeMap<String, Weight>,
    /// The weight of each bet at custom games. At a game with none of these, all bets are equally likely.
    pub custom_bets: BTreeMap<String, Weight>,
    /// By kind, the weight of each way to play craps and video poker, as in `{ craps = { pass = 3, props = 1 } }`. A kind with no weights has the usual ones.
    #[schemars(schema_with = "ways_schema")]
    pub ways: BTreeMap<Kind, BTreeMap<String, Weight>>,
    /// The share of their theo that the house gives back. They play on past their stop-loss by as much.
    #[schemars(range(min = 0, max = 1))]
    pub comps: f64,
    /// What the house adds to their bankroll on each visit. It costs that much if they place a bet.
    #[schemars(range(min = 0, max = crate::limits::STAKE), extend("x-unit" = "money"))]
    pub free_play: f64,
    /// Rules that switch strategy or stake during a sitting, tried in order after each round.
    #[schemars(length(max = 100))]
    pub rules: Vec<Rule>,
}

impl Profile {
    /// The weight that they give to one way of playing a game.
    pub fn bet_weight(&self, kind: Kind, bet: &str) -> f64 {
        let has_any = |ways: &&BTreeMap<_, Weight>| ways.values().any(|weight| weight.0 > 0.0);
        let listed = match (kind, self.ways.get(&kind).filter(has_any)) {
            (_, Some(ways)) => ways,
            (Kind::Blackjack, _) => return self.skill.weight(&bet.to_owned()),
            (Kind::Roulette, _) => &self.roulette_bets,
            (Kind::Baccarat, _) => &self.baccarat_bets,
            (Kind::Custom, _) => &self.custom_bets,
            _ => return kind.usual_ways().iter().find(|it| it.0 == bet).map_or(0.0, |it| it.1),
        };
        listed.get(bet).map_or(0.0, |weight| weight.0)
    }
}

fn bets_schema(kind: Kind, generator: &mut SchemaGenerator) -> Schema {
    let weight = Weight::json_schema(generator).to_value();
    let bets: Map<_, _> =
        kind.way_names().iter().map(|&bet| (bet.to_owned(), weight.clone())).collect();
    json_schema!({ "type": "object", "properties": bets, "additionalProperties": false })
}

fn ways_schema(generator: &mut SchemaGenerator) -> Schema {
    let of_kind = |kind: Kind| {
        let (mut schema, name) = (bets_schema(kind, generator).to_value(), kind.name());
        let usual = kind.usual_ways().iter().map(|(way, weight)| format!("{way} {weight}"));
        let usual = usual.collect::<Vec<_>>().join(", ");
        schema["description"] = format!("The usual weights are {usual}.").into();
        (name.to_owned(), schema)
    };
    let kinds: Map<_, _> =
        Kind::ALL.into_iter().filter(|kind| !kind.usual_ways().is_empty()).map(of_kind).collect();
    json_schema!({ "type": "object", "properties": kinds, "additionalProperties": false })
}

fn roulette_schema(generator: &mut SchemaGenerator) -> Schema {
    bets_schema(Kind::Roulette, generator)
}

fn baccarat_schema(generator: &mut SchemaGenerator) -> Schema {
    bets_schema(Kind::Baccarat, generator)
}

fn skill_schema(generator: &mut SchemaGenerator) -> Schema {
    let weights = bets_schema(Kind::Blackjack, generator);
    json_schema!({ "anyOf": [{ "type": "string", "enum": Kind::Blackjack.bet_names() }, weights] })
}

/// A profile's schema, with `regular`'s values as its defaults.
pub(crate) fn schema(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = Profile::json_schema(generator);
    for (key, default) in built_in_profiles()["regular"].as_object().into_iter().flatten() {
        if let Some(Value::Object(keys)) = schema.get_mut("properties") {
            keys[key]["default"] = default.clone();
        }
    }
    schema
}
