//! The `[staff]` table: who works the tables, and on what terms.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Staff {
    /// What a dealer costs. With this there is a rota, so leave wages out of the tables' `cost_per_hour`.
    #[schemars(range(min = 0, max = limits::STAKE), extend("x-unit" = "money an hour"))]
    pub wage: Option<f64>,
    /// The lengths that a shift may have, in hours.
    #[schemars(length(min = 1, max = 6), inner(range(min = 1, max = 16)), extend("default" = [8]))]
    pub shifts: Vec<u8>,
    /// The hours of the day at which a shift may start. Without this, any.
    #[schemars(length(min = 1, max = 24), inner(range(min = 0, max = 23)))]
    pub starts: Option<Vec<u8>>,
    /// The extra dealers who cover breaks, as a share of those dealing. It is rounded up for each game and hour.
    #[schemars(range(min = 0, max = 2), extend("default" = 0.25, "x-unit" = "share"))]
    pub relief: f64,
    /// The least time from the end of somebody's shift to the start of their next.
    #[schemars(range(min = 0, max = 48), extend("default" = 11, "x-unit" = "hours"))]
    pub rest: u8,
    /// The most shifts that anybody works in a week.
    #[schemars(range(min = 1, max = 7), extend("default" = 5))]
    pub shifts_a_week: u8,
    /// The dealers at each table of a game, as in `{ dice = 3 }`. A table game that is left out needs one.
    #[schemars(extend("default" = {}))]
    pub dealers: BTreeMap<String, Dealers>,
    /// The dealers, by what they can deal, as in `{ cards = { games = ["twenty-one"], count = 12 } }`. Without any, each game has as many of its own as it needs.
    #[schemars(extend("default" = {}, "maxProperties" = limits::SKILLS))]
    pub skills: BTreeMap<String, Skill>,
    /// Those who oversee the open tables. Without this there are none.
    pub supervisors: Option<Supervisors>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Dealers(#[schemars(range(min = 0, max = 10))] pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// The games that they can deal. Without this, all.
    #[schemars(length(max = limits::GAMES))]
    pub games: Option<Vec<String>>,
    /// How many they are. Without this, as many as are needed.
    #[schemars(range(min = 0, max = limits::STAFF))]
    pub count: Option<u32>,
    /// What each costs, in place of `staff.wage`.
    #[schemars(range(min = 0, max = limits::STAKE), extend("x-unit" = "money an hour"))]
    pub wage: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Supervisors {
    /// The most tables that each oversees.
    #[schemars(range(min = 1, max = 100), extend("default" = 6))]
    pub tables: u8,
    /// How many they are. Without this, as many as are needed.
    #[schemars(range(min = 0, max = limits::STAFF))]
    pub count: Option<u32>,
    /// What each costs, in place of `staff.wage`.
    #[schemars(range(min = 0, max = limits::STAKE), extend("x-unit" = "money an hour"))]
    pub wage: Option<f64>,
}

impl Staff {
    /// The dealers at each table of a game.
    pub fn dealers_at(&self, game: &str) -> u32 {
        self.dealers.get(game).map_or(1, |dealers| dealers.0.into())
    }

    /// Takes the rota away, for a stretch of time that it was not meant to cover.
    pub fn dismiss(&mut self) {
        (self.wage, self.dealers, self.skills, self.supervisors) = Default::default();
    }
}
