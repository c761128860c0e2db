//! The register of kinds of game.

use crate::{
    Cents, HouseGame, RuleFault, baccarat, blackjack, card_room, custom, keys, roulette, slot,
};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;

/// A kind of game that a house offers.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "documented variants would turn the schema's enum into a oneOf")]
pub enum Kind {
    Slot,
    Blackjack,
    Roulette,
    Baccarat,
    Custom,
    CardRoom,
}

impl Kind {
    /// Every kind, in the order of [`index`](Self::index).
    pub const ALL: [Kind; 6] =
        [Self::Slot, Self::Blackjack, Self::Roulette, Self::Baccarat, Self::Custom, Self::CardRoom];

    fn entry(self) -> Entry {
        match self {
            Self::Slot => Entry::of::<slot::Rules>(),
            Self::Blackjack => Entry::of::<blackjack::Rules>(),
            Self::Roulette => Entry::of::<roulette::Rules>(),
            Self::Baccarat => Entry::of::<baccarat::Rules>(),
            Self::Custom => Entry::of::<custom::Rules>(),
            Self::CardRoom => Entry::of::<card_room::Rules>(),
        }
    }

    /// The name that scenario files use.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self as usize
    }

    /// What a unit of this kind is like unless the scenario says otherwise.
    pub fn conventions(self) -> Conventions {
        self.entry().conventions
    }

    /// The bets that every game of this kind has, default first. Custom games name their own.
    pub fn bet_names(self) -> &'static [&'static str] {
        self.entry().bets
    }

    /// An object schema of this kind's own keys.
    pub fn rules_schema(self, generator: &mut SchemaGenerator) -> Schema {
        (self.entry().schema)(generator)
    }

    /// The game that `own_keys` describe, or their faults. A card room needs [`card_room()`](crate::card_room()).
    ///
    /// Keys that break the schema are reported first; only then are they checked against each other.
    pub fn build(self, own_keys: Value) -> Built {
        (self.entry().build)(own_keys)
    }
}

/// The usual seats, pace and footprint of a kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conventions {
    /// Seats at one unit.
    pub seats: u32,
    /// Stakes are multiples of this.
    pub chip: Cents,
    /// The part of a round's length that does not depend on the players.
    pub base_seconds: f64,
    /// What each player adds to a round's length.
    pub seconds_per_player: f64,
    /// Width along the facing side, and depth, in metres.
    pub size: [f64; 2],
}

pub(crate) type Built = Result<Arc<dyn HouseGame>, Vec<RuleFault>>;

/// A kind's own keys. The doc comments on their fields are the help text that users read.
pub(crate) trait KindRules: DeserializeOwned + JsonSchema {
    const NAME: &str;
    const BETS: &[&str];
    const CONVENTIONS: Conventions;

    /// Checks what the schema cannot, and makes the game. The schema's limits already hold.
    fn build(self) -> Built;
}

/// A [`KindRules`] with its type erased.
struct Entry {
    name: &'static str,
    bets: &'static [&'static str],
    conventions: Conventions,
    schema: fn(&mut SchemaGenerator) -> Schema,
    build: fn(Value) -> Built,
}

impl Entry {
    fn of<R: KindRules>() -> Self {
        Self {
            name: R::NAME,
            bets: R::BETS,
            conventions: R::CONVENTIONS,
            schema: R::json_schema,
            build: |own_keys| keys::read::<R>(own_keys)?.build(),
        }
    }
}
