//! The floor and what stands on it: `[floor]`, `[[walls]]`, `[[doors]]` and `[[units]]`.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::{Curve, Hours, Written, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    /// The floor's width and height. Its edge is a wall.
    #[schemars(inner(range(min = 1, max = limits::FLOOR_SIDE)), extend("x-unit" = "m"))]
    pub size: [f64; 2],
    /// The grid that an editor snaps to. It changes no result.
    #[schemars(range(min = 0.01, max = 10), extend("default" = 0.2, "x-unit" = "m"))]
    pub tile: f64,
}

/// A pair of coordinates or offsets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-unit" = "m"))]
pub struct Pair(
    #[schemars(inner(range(min = -limits::FLOOR_SIDE, max = limits::FLOOR_SIDE)))] pub [f64; 2],
);

/// A pair of lengths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-unit" = "m"))]
pub struct Size(#[schemars(inner(range(min = 0.001, max = limits::FLOOR_SIDE)))] pub [f64; 2]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// A name for messages and overrides.
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub id: Option<String>,
    /// A rectangle's top-left corner.
    pub at: Option<Pair>,
    /// A rectangle's lengths along x and y.
    pub size: Option<Size>,
    /// The points that a line runs through, in place of `at` and `size`.
    #[schemars(length(min = 2, max = limits::WALL_PIECES))]
    pub points: Option<Vec<Pair>>,
    /// How thick a line is.
    #[schemars(range(min = 0.001, max = 50), extend("default" = 0.2, "x-unit" = "m"))]
    pub thickness: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Door {
    /// A name for the door. Its arrivals follow the name, so renaming it redraws them.
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub id: String,
    /// The door's centre: on the floor's edge, or inside for a lift.
    pub at: Pair,
    /// How wide it is. A door near a corner stops there.
    #[schemars(range(min = 0.1, max = 200), extend("default" = 2, "x-unit" = "m"))]
    pub width: f64,
    /// People per hour: a number, or a curve through the day and week.
    pub arrivals: Arrivals,
    /// Whether people come at random (Poisson) or evenly spaced.
    #[schemars(extend("default" = "random"))]
    pub spacing: Spacing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Arrivals {
    Rate(
        #[schemars(range(min = 0, max = limits::ARRIVAL_RATE), extend("x-unit" = "people an hour"))]
         f64,
    ),
    Curve(Written<Curve>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Spacing {
    Random,
    Even,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// A name for the unit, or for the bank whose units are ID-1, ID-2 and so on.
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub id: String,
    /// The name of one of the games.
    pub game: String,
    /// Its top-left corner.
    pub at: Pair,
    /// Its lengths along x and y, as placed. Without this it has its kind's usual size.
    pub size: Option<Size>,
    /// The side on which people sit.
    #[schemars(extend("default" = "south"))]
    pub facing: Facing,
    /// When it is open, as in `["18:00-02:00", "fri-sat 12:00-04:00"]`. An empty list is never.
    #[schemars(length(max = 50), extend("default" = ["00:00-24:00"]))]
    pub open: Vec<Written<Hours>>,
    /// Makes a bank of such units.
    pub repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// How many units the bank has.
    #[schemars(range(min = 1, max = limits::UNITS))]
    pub count: usize,
    /// How far each is from the one before.
    pub step: Pair,
}

impl Unit {
    /// How many units this entry makes.
    pub fn count(&self) -> usize {
        self.repeat.map_or(1, |repeat| repeat.count)
    }

    /// The id of each of them.
    pub fn ids(&self) -> impl Iterator<Item = String> {
        let numbered = |number| format!("{}-{number}", self.id);
        (1..=self.count())
            .map(move |number| self.repeat.map_or_else(|| self.id.clone(), |_| numbered(number)))
    }
}

/// The side of a unit on which people sit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    /// Turns width and depth into lengths along x and y, or back again.
    pub fn turn(self, [width, depth]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::North | Self::South => [width, depth],
            Self::East | Self::West => [depth, width],
        }
    }
}
