//! The `[moods]` table.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Moods {
    /// Boredom gained at one game. More shortens sittings.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1, "x-unit" = "points a minute"))]
    pub boredom_playing: f64,
    /// Boredom gained while touring the floor. More sends home sooner those who find no seat.
    #[schemars(range(min = 0, max = 1000), extend("default" = 0.3, "x-unit" = "points a minute"))]
    pub boredom_touring: f64,
    /// Boredom lost on the first change of unit or strategy. More lengthens visits.
    #[schemars(range(min = 0, max = 100), extend("default" = 50, "x-unit" = "points"))]
    pub boredom_relief: f64,
    /// How much less each change helps than the one before. More shortens visits.
    #[schemars(range(min = 0, max = 100), extend("default" = 8, "x-unit" = "points"))]
    pub boredom_relief_fade: f64,
    /// The boredom at which a player stands up. Higher lengthens sittings.
    #[schemars(range(min = 1, max = 100), extend("default" = 60, "x-unit" = "points"))]
    pub boredom_stand: f64,
    /// The boredom at which a customer goes home. Higher lengthens visits.
    #[schemars(range(min = 1, max = 100), extend("default" = 80, "x-unit" = "points"))]
    pub boredom_leave: f64,
    /// Frustration gained in rounds that lose the stake. More shortens sittings.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1.4, "x-unit" = "points a minute"))]
    pub frustration_losing: f64,
    /// The extra sting of a loss as the bankroll nears nothing; 1 doubles it. More shortens sittings.
    #[schemars(range(min = 0, max = 100), extend("default" = 1))]
    pub frustration_low_bankroll: f64,
    /// Frustration gained while finding no seat. More sends home sooner those who find none.
    #[schemars(range(min = 0, max = 1000), extend("default" = 6, "x-unit" = "points a minute"))]
    pub frustration_searching: f64,
    /// Frustration gained while a card table waits for players. More makes people give up sooner.
    #[schemars(range(min = 0, max = 1000), extend("default" = 2, "x-unit" = "points a minute"))]
    pub frustration_waiting: f64,
    /// Frustration lost in winning rounds, for each stake won. More lengthens sittings.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1.4, "x-unit" = "points a minute"))]
    pub frustration_winning: f64,
    /// Frustration lost on standing up. More lengthens the next sitting.
    #[schemars(range(min = 0, max = 100), extend("default" = 40, "x-unit" = "points"))]
    pub frustration_relief: f64,
    /// The frustration at which a player stands up. Higher lengthens sittings.
    #[schemars(range(min = 1, max = 100), extend("default" = 50, "x-unit" = "points"))]
    pub frustration_stand: f64,
    /// The frustration at which a customer goes home. Higher keeps longer those who find no seat.
    #[schemars(range(min = 1, max = 100), extend("default" = 80, "x-unit" = "points"))]
    pub frustration_leave: f64,
    /// The power of a machine's `appeal` by which it stretches a `stay`. At 0.5, an hour at one of appeal 4 uses up half an hour; at 0, appeal only decides where people sit.
    #[schemars(range(min = 0, max = 2), extend("default" = 0.5))]
    pub absorption: f64,
}

/// The levels of one mood at which a customer acts.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub stand: f64,
    pub leave: f64,
}

impl Moods {
    #[inline]
    pub fn boredom_marks(&self) -> Marks {
        Marks { stand: self.boredom_stand, leave: self.boredom_leave }
    }

    #[inline]
    pub fn frustration_marks(&self) -> Marks {
        Marks { stand: self.frustration_stand, leave: self.frustration_leave }
    }
}
