//! The `[games.NAME]` tables: a kind's rules with the house's limits, pace and costs.

use super::card_games::CardGames;
use super::notation::{Hours, Notation};
use super::{Named, limits};
use crate::time::{Time, WeekTime};
use ridotto_games::{Cents, HouseGame, Kind, MAX_SEATS, RuleFault, card_room};
use ridotto_syntax::{Fault, Faults, Path};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::Arc;

const SHORTEST_ROUND_SECONDS: f64 = 0.01;

#[derive(Deserialize, JsonSchema)]
pub(super) struct GameKeys {
    /// Which game this is.
    pub(super) kind: Kind,
    /// The smallest stake.
    #[schemars(required, range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    min_bet: Option<f64>,
    /// The largest opening stake.
    #[schemars(required, range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    max_bet: Option<f64>,
    /// Other minimums for certain hours, as in `{ "fri-sat 20:00-02:00" = 25 }`. Where hours overlap, the highest holds.
    #[schemars(schema_with = "minimums_schema", extend("default" = {}))]
    min_bet_at: BTreeMap<String, f64>,
    /// Stakes and limits are multiples of this.
    #[schemars(range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    chip: f64,
    /// Seats at each unit.
    #[schemars(range(min = 1, max = MAX_SEATS))]
    #[serde(default = "seats_with_no_rule_file")]
    pub(super) seats: usize,
    /// How long a round takes.
    #[schemars(extend("default" = {}))]
    pace: Pace,
    /// The share of win that goes in tax. A loss gives a credit.
    #[schemars(range(min = 0, max = 1), extend("default" = 0))]
    tax: f64,
    /// What each unit costs while it is open: staff, lease and power.
    #[schemars(range(min = 0, max = limits::STAKE), extend("default" = 0, "x-unit" = "money an hour"))]
    cost_per_hour: f64,
    #[serde(flatten)]
    #[schemars(skip)]
    pub(super) own: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Pace {
    /// The part of a round that does not depend on the number of players.
    #[schemars(range(min = 0, max = 86_400), extend("x-unit" = "s"))]
    base: f64,
    /// What each player adds to a round.
    #[schemars(range(min = 0, max = 3_600), extend("x-unit" = "s"))]
    per_player: f64,
}

/// Lets the floor be checked although a card room's rule file has faults.
fn seats_with_no_rule_file() -> usize {
    Kind::CardRoom.conventions().seats as usize
}

fn minimums_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": 168,
        "propertyNames": { "format": Hours::FORMAT },
        "additionalProperties": { "type": "number", "minimum": 0.01, "maximum": limits::STAKE, "x-unit": "money" },
    })
}

/// One form for each kind: the common keys with that kind's defaults, then its own keys.
pub(super) fn schema(generator: &mut SchemaGenerator) -> Schema {
    let kinds = Kind::ALL.map(Kind::name).join(", ");
    let forms = Kind::ALL.map(|kind| {
        let usual = kind.conventions();
        let mut form = GameKeys::json_schema(generator).to_value();
        let own = kind.rules_schema(generator).to_value();
        form["title"] = kind.name().into();
        form["additionalProperties"] = false.into();
        if let (Some(required), Some(more)) =
            (form["required"].as_array_mut(), own["required"].as_array())
        {
            required.extend(more.iter().cloned());
        }
        let keys = &mut form["properties"];
        keys["kind"] = json!({ "description": format!("One of {kinds}."), "const": kind.name() });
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

/// One game as the house offers it.
#[derive(Debug)]
pub struct Game {
    /// Its name in the scenario.
    pub name: String,
    /// Its kind.
    pub kind: Kind,
    /// Its play and odds.
    pub rules: Arc<dyn HouseGame>,
    pub(crate) chip: Cents,
    pub(crate) max_bet: Cents,
    pub(crate) tax: f64,
    /// In the scenario's currency, for each open unit.
    pub(crate) cost_per_hour: f64,
    min_bet: Cents,
    min_bet_at: Vec<(Hours, Cents)>,
    /// How many must be seated before a round can start.
    pub(crate) quorum: usize,
    /// By the number of players.
    round_lengths: [Time; MAX_SEATS + 1],
}

impl Game {
    pub(super) fn new(
        entry: &Named<GameKeys>,
        card_games: &CardGames,
        faults: &mut Faults,
    ) -> Option<Self> {
        let (keys, path) = (entry.keys.as_ref()?, &entry.path);
        keys.check_limits(path, faults);
        if keys.pace.base + keys.pace.per_player < SHORTEST_ROUND_SECONDS {
            let remedy = format!(
                "make `base` and `per_player` add up to {SHORTEST_ROUND_SECONDS} s or more"
            );
            faults.add(path.join("pace"), "a round would take no time", remedy);
        }
        let rules = Self::build_rules(entry, card_games, faults)?;
        let Pace { base, per_player } = keys.pace;
        let minimum = |(hours, &amount): (&String, &f64)| {
            Some((Hours::parse(hours).ok()?, Cents::from_amount(amount)))
        };
        Some(Self {
            name: entry.name.clone(),
            kind: keys.kind,
            quorum: rules.quorum().unwrap_or(1),
            rules,
            chip: Cents::from_amount(keys.chip),
            max_bet: Cents::from_amount(keys.max_bet?),
            tax: keys.tax,
            cost_per_hour: keys.cost_per_hour,
            min_bet: Cents::from_amount(keys.min_bet?),
            min_bet_at: keys.min_bet_at.iter().map(minimum).collect::<Option<_>>()?,
            round_lengths: from_fn(|players| {
                Time::from_seconds(base + per_player * players as f64)
            }),
        })
    }

    pub(super) fn build_rules(
        entry: &Named<GameKeys>,
        card_games: &CardGames,
        faults: &mut Faults,
    ) -> Option<Arc<dyn HouseGame>> {
        let (keys, path) = (entry.keys.as_ref()?, &entry.path);
        let own = keys.kind.rules_schema(&mut SchemaGenerator::default()).to_value();
        let mut own_keys = own["properties"].as_object().into_iter().flatten();
        let is_spoilt = own_keys.any(|(key, _)| faults.spoil(&path.join(key)));
        // These kinds' keys refer to each other, so with one lost the rest would seem wrong.
        if is_spoilt && matches!(keys.kind, Kind::Slot | Kind::Custom) {
            return None;
        }
        let own = Value::Object(keys.own.clone());
        let built = match keys.kind {
            Kind::CardRoom => {
                card_room(own, card_games.get((&entry.name, path), keys.seats, faults)?)
            }
            kind => kind.build(own),
        };
        let report = |found: Vec<RuleFault>| {
            for fault in found {
                let place = fault.key.iter().fold(path.clone(), |path, step| path.join(step));
                if is_spoilt {
                    faults.add(place, fault.cause, fault.remedy);
                } else {
                    faults.insist(Fault::new(place, fault.cause, fault.remedy));
                }
            }
        };
        built.map_err(report).ok()
    }

    #[inline]
    pub(crate) fn minimum(&self, time: WeekTime) -> Cents {
        let in_force = self.min_bet_at.iter().filter(|(hours, _)| hours.contain(time));
        in_force.map(|&(_, minimum)| minimum).max().unwrap_or(self.min_bet)
    }

    /// The lowest minimum at any hour.
    pub(crate) fn lowest_minimum(&self) -> Cents {
        self.min_bet_at.iter().map(|&(_, minimum)| minimum).fold(self.min_bet, Cents::min)
    }

    pub(crate) fn round_length(&self, players: usize) -> Time {
        self.round_lengths[players]
    }
}

impl GameKeys {
    fn check_limits(&self, path: &Path, faults: &mut Faults) {
        let is_multiple =
            |amount: f64, step: f64| ((amount / step).round() * step - amount).abs() < 1e-6;
        if !is_multiple(self.chip, 0.01) {
            faults.add(
                path.join("chip"),
                "`chip` is not a whole number of cents",
                "give it two decimals at most",
            );
            return;
        }
        let by_hour = self
            .min_bet_at
            .iter()
            .map(|(hours, &amount)| (path.join("min_bet_at").join(hours), Some(amount)));
        let all = [(path.join("min_bet"), self.min_bet), (path.join("max_bet"), self.max_bet)];
        for (limit_path, amount) in all.into_iter().chain(by_hour) {
            let Some(amount) = amount else { continue };
            if !is_multiple(amount, self.chip) && !faults.spoil(&path.join("chip")) {
                let cause = format!(
                    "the limit {amount} is not a multiple of this game's `chip`, {}",
                    self.chip
                );
                faults.add(
                    limit_path,
                    cause,
                    "change the limit, or set `chip` to a value that divides it",
                );
            } else if let Some(max_bet) = self.max_bet.filter(|&max_bet| amount > max_bet) {
                let cause = format!("the minimum {amount} is above `max_bet`, {max_bet}");
                faults.add(limit_path, cause, "lower the minimum or raise `max_bet`");
            }
        }
    }
}
