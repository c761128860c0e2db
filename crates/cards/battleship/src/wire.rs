//! Moves, views and events as they travel. A square is spelled like `B7`: the letter is its row.

use ridotto_turns::Seat;
use serde::{Deserialize, Serialize};

/// A move in Battleship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "describe", schemars(rename = "BattleshipMove"))]
pub enum Move {
    /// Puts a ship on one's own board, for good.
    Place(Placing),
    /// Shoots at a square of the other board.
    Shoot(String),
}

/// Where a ship is to go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Placing {
    /// Its name.
    pub ship: String,
    /// Its top or left end.
    pub at: String,
    /// Whether it runs down from there, rather than right.
    #[serde(default)]
    pub vertical: bool,
}

/// One ship of the fleet that each seat has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Ship {
    /// What moves call it.
    pub name: String,
    /// How many squares it covers.
    pub length: u8,
}

/// A ship on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct PlacedShip {
    /// Its name.
    pub ship: String,
    /// Its top or left end.
    pub at: String,
    /// Whether it runs down from there, rather than right.
    pub vertical: bool,
    /// The squares that it covers, from `at` onwards.
    pub squares: Vec<String>,
    /// Whether all of them have been hit.
    pub is_sunk: bool,
}

/// A shot that a board has taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Shot {
    /// The square.
    pub at: String,
    /// Whether a ship was there.
    pub is_hit: bool,
}

/// One seat's waters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Board {
    /// Whether its whole fleet is placed.
    pub is_ready: bool,
    /// The ships that the viewer knows of: its own, sunk ones, and all once a fleet is sunk.
    pub ships: Vec<PlacedShip>,
    /// The shots that the other seat has fired at it, the earliest first.
    pub shots: Vec<Shot>,
}

/// All that one seat, or a watcher, knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(feature = "describe", schemars(rename = "BattleshipView"))]
pub struct View {
    /// The viewer, or null for a watcher.
    pub seat: Option<Seat>,
    /// How many rows a board has, and how many columns.
    pub size: u8,
    /// Each seat's ships, the longest first.
    pub fleet: Vec<Ship>,
    /// The ships that the viewer has still to place, the longest first.
    pub to_place: Vec<Ship>,
    /// By seat, the board that holds its ships.
    pub boards: Vec<Board>,
    /// By seat, how many ships it has sunk.
    pub scores: Vec<i64>,
}

/// Something that happened in Battleship. `seat` is the one that acted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "describe", schemars(rename = "BattleshipEvent"))]
#[allow(missing_docs, reason = "the fields mean what they do in a view")]
pub enum Event {
    /// A ship is placed. Only its own seat hears.
    Place { seat: Seat, ship: String, at: String, vertical: bool },
    /// A seat has placed its whole fleet.
    Ready { seat: Seat },
    /// A shot finds water.
    Miss { seat: Seat, at: String },
    /// A shot finds a ship, which is not named.
    Hit { seat: Seat, at: String },
    /// That hit has sunk one of the other seat's ships.
    Sunk { seat: Seat, ship: String, squares: Vec<String> },
}
