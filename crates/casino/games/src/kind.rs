//! The register of kinds of game.

use crate::keys::KindRules;
use crate::{Built, CardGame, Conventions, Manners};
use crate::{baccarat, blackjack, card_room, craps, custom, other_table, roulette, slot};
use crate::{three_card_poker, video_poker};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Makes [`Kind`] and [`Rules`] from one list, so that a new kind is registered in one place.
macro_rules! register {
    ($($kind:ident: $rules:ty),* $(,)?) => {
        /// A kind of game that a house offers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[expect(missing_docs, reason = "documented variants would turn the schema's enum into a oneOf")]
        pub enum Kind {
            $($kind),*
        }

        /// A game's kind, with that kind's own keys.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "kebab-case")]
        #[expect(missing_docs, reason = "they are the kinds")]
        pub enum Rules {
            $($kind($rules)),*
        }

        impl Kind {
            /// Every kind, in the order of [`index`](Self::index).
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            fn entry(self) -> Entry {
                match self {
                    $(Self::$kind => Entry::of::<$rules>()),*
                }
            }
        }

        impl Rules {
            /// The kind that they are of.
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$kind(_) => Kind::$kind),*
                }
            }

            fn build_alone(&self) -> Built {
                match self {
                    $(Self::$kind(rules) => <$rules>::clone(rules).build()),*
                }
            }
        }
    };
}

register! {
    Slot: slot::SlotRules,
    Blackjack: blackjack::Rules,
    Roulette: roulette::Rules,
    Baccarat: baccarat::Rules,
    Custom: custom::Rules,
    CardRoom: card_room::Rules,
    OtherTable: other_table::OtherTableRules,
    Craps: craps::Rules,
    ThreeCardPoker: three_card_poker::Rules,
    VideoPoker: video_poker::Rules,
}

impl Kind {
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

    /// How customers behave at it.
    pub fn manners(self) -> Manners {
        self.entry().manners
    }

    /// The bets that every game of this kind has, default first. Custom games name their own.
    pub fn bet_names(self) -> &'static [&'static str] {
        self.entry().bets
    }

    /// What a player chooses among on sitting down. At a custom game it is that game's bets.
    pub fn way_names(self) -> &'static [&'static str] {
        self.entry().ways
    }

    /// The weights of those for a profile whose `ways` has none. Empty if `ways` cannot have it.
    pub fn usual_ways(self) -> &'static [(&'static str, f64)] {
        self.entry().usual_ways
    }

    /// An object schema of this kind's own keys.
    pub fn rules_schema(self, generator: &mut SchemaGenerator) -> Schema {
        (self.entry().schema)(generator)
    }
}

impl Rules {
    /// The game that they describe, or their faults. They must be within their schema's limits.
    ///
    /// `card_game` is the one that [`rule_file`](Self::rule_file) names, if it names any.
    pub fn build(&self, card_game: Option<Arc<dyn CardGame>>) -> Built {
        match (self, card_game) {
            (Self::CardRoom(room), Some(game)) => Ok(room.playing(game)),
            _ => self.build_alone(),
        }
    }

    /// A card room's `rules`: the name or path of its card game.
    pub fn rule_file(&self) -> Option<&str> {
        if let Self::CardRoom(room) = self { Some(&room.rules) } else { None }
    }

    /// The bets that a custom game names.
    pub fn custom_bets(&self) -> impl Iterator<Item = &str> {
        let custom = if let Self::Custom(custom) = self { Some(custom) } else { None };
        custom.into_iter().flat_map(|custom| custom.bets.keys().map(String::as_str))
    }
}

/// A [`KindRules`] with its type erased.
struct Entry {
    name: &'static str,
    bets: &'static [&'static str],
    ways: &'static [&'static str],
    usual_ways: &'static [(&'static str, f64)],
    conventions: Conventions,
    manners: Manners,
    schema: fn(&mut SchemaGenerator) -> Schema,
}

impl Entry {
    fn of<R: KindRules>() -> Self {
        Self {
            name: R::NAME,
            bets: R::BETS,
            ways: R::WAYS,
            usual_ways: R::USUAL_WAYS,
            conventions: R::CONVENTIONS,
            manners: R::MANNERS,
            schema: R::json_schema,
        }
    }
}
