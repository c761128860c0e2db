//! The floor and what stands on it: `[floor]`, `[[walls]]`, `[[doors]]` and `[[units]]`.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::{Curve, Hours, Pace, RecordedDay, Written, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    /// The floor's width and height. Its edge is a wall.
    #[schemars(inner(range(min = 1, max = limits::FLOOR_SIDE)), extend("x-unit" = "m"))]
    pub size: [f64; 2],
    /// The corners of a floor that is not a rectangle, in order, all within `size`. Its sides are walls, and a door within half a metre of one is in it.
    #[schemars(length(min = 3, max = limits::OUTLINE_CORNERS))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outline: Option<Vec<Pair>>,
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
    /// How far it is then turned clockwise about its centre, with its seats. A bank's `step` turns with it.
    #[schemars(range(min = -360, max = 360), extend("x-unit" = "degrees"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub angle: Option<f64>,
    /// When it is open, as in `["18:00-02:00", "fri-sat 12:00-04:00", "2027-12-31 12:00-06:00"]`. An empty list is never.
    #[schemars(length(max = 50), extend("default" = ["00:00-24:00"]))]
    pub open: Vec<Written<Hours>>,
    /// Makes a bank of such units.
    pub repeat: Option<Repeat>,
    /// How often it is chosen against others like it. People also stay longer at a machine with more.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1))]
    pub appeal: f64,
    /// A machine's own payback, in place of its game's.
    #[schemars(range(min = 0.01, max = 2), extend("x-unit" = "share"))]
    pub rtp: Option<f64>,
    /// Its own smallest stake, in place of its game's `min_bet`.
    #[schemars(range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    pub min_bet: Option<f64>,
    /// Its own minimums for certain hours, in place of its game's.
    #[schemars(schema_with = "crate::game::minimums_schema")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min_bet_at: Option<BTreeMap<String, f64>>,
    /// Its own largest opening stake, in place of its game's.
    #[schemars(range(min = 0.01, max = limits::STAKE), extend("x-unit" = "money"))]
    pub max_bet: Option<f64>,
    /// Its own pace, in place of its game's.
    pub pace: Option<Pace>,
    /// Its own cost while it is open, in place of its game's.
    #[schemars(range(min = 0, max = limits::STAKE), extend("x-unit" = "money an hour"))]
    pub cost_per_hour: Option<f64>,
    /// The progressive jackpot that a machine pays into, in place of its game's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jackpot: Option<String>,
    /// A machine's title. Forecasts add up the machines of each.
    #[schemars(length(max = limits::NAME_LENGTH))]
    pub title: Option<String>,
    /// Who made it. Forecasts add up the machines of each.
    #[schemars(length(max = limits::NAME_LENGTH))]
    pub maker: Option<String>,
    /// The bank or part of the floor that it is in. It changes no result.
    #[schemars(length(max = limits::NAME_LENGTH))]
    pub zone: Option<String>,
    /// Whether `ridotto optimise` must leave it as it is.
    #[schemars(extend("default" = false))]
    pub locked: bool,
    /// What it took in an average day of the records. It changes no result.
    pub recorded: Option<RecordedDay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// How many units the bank has.
    #[schemars(range(min = 1, max = limits::UNITS))]
    pub count: usize,
    /// How far each is from the one before.
    pub step: Pair,
    /// How much further each is turned clockwise than the one before, which bends the bank. 360 over `count` makes a ring.
    #[schemars(range(min = -180, max = 180), extend("x-unit" = "degrees"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<f64>,
}

impl Repeat {
    /// What a unit that stands alone has in place of one.
    pub const ONCE: Self = Self { count: 1, step: Pair([0.0; 2]), turn: None };

    /// How far a unit is from the first, and its angle, if the first has this one.
    pub fn offset(self, place: usize, angle: Option<f64>) -> ([f64; 2], f64) {
        let (place, angle, turn) = (place as f64, angle.unwrap_or(0.0), self.turn.unwrap_or(0.0));
        // The units stand on a circle, and this is the chord from the first.
        let half = turn.to_radians() / 2.0;
        let steps = if half == 0.0 { place } else { libm::sin(place * half) / libm::sin(half) };
        let (sin, cos) = libm::sincos(angle.to_radians() + place * half);
        let [x, y] = self.step.0.map(|length| length * steps);
        ([x * cos - y * sin, x * sin + y * cos], (angle + turn * place) % 360.0)
    }

    /// Each unit's `at` and `angle`, if the first has these.
    pub fn places(
        self,
        Pair(first): Pair,
        angle: Option<f64>,
    ) -> impl Iterator<Item = (Pair, Option<f64>)> {
        // To a micrometre, so that 0.8 × 3 is written as 2.4.
        let tidy = |value: f64| (value * 1e6).round() / 1e6;
        (0..self.count).map(move |place| {
            let (offset, own) = self.offset(place, angle);
            let at = Pair([0, 1].map(|axis| tidy(first[axis] + offset[axis])));
            (at, angle.or(self.turn).map(|_| tidy(own)))
        })
    }
}

impl Unit {
    /// How many units this entry makes.
    pub fn count(&self) -> usize {
        self.repeat.map_or(1, |repeat| repeat.count)
    }

    /// Each of them as an entry of its own, with the same id and place.
    pub fn singles(&self) -> impl Iterator<Item = Self> {
        let places = self.repeat.unwrap_or(Repeat::ONCE).places(self.at, self.angle);
        self.ids().zip(places).map(|(id, (at, angle))| Self {
            id,
            at,
            angle,
            repeat: None,
            ..self.clone()
        })
    }

    /// The id of each of them.
    pub fn ids(&self) -> impl Iterator<Item = String> {
        let numbered = |number| format!("{}-{number}", self.id);
        (1..=self.count())
            .map(move |number| self.repeat.map_or_else(|| self.id.clone(), |_| numbered(number)))
    }
}

/// The side of a unit on which people sit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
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
