//! Types that only describe the JSON that each kind of game writes for itself.

#![expect(dead_code, reason = "only their schemas are used")]

use super::{Heading, MatchResult};
use ridotto_battleship as battleship;
use ridotto_tricks as cards;
use ridotto_turns::Seat;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// A match as one seat, or a watcher, may see it.
#[derive(JsonSchema, TS)]
pub(crate) struct Snapshot<'a> {
    #[ts(flatten)]
    #[schemars(flatten)]
    heading: Heading<'a>,
    /// The caller's own moves.
    #[ts(type = "Array<Move>")]
    legal: Vec<AnyMove>,
    #[ts(type = "View")]
    view: AnyView,
}

/// What one seat, or a watcher, knows.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "View")]
pub(crate) enum AnyView {
    Cards(Box<cards::View<'static>>),
    Battleship(battleship::View),
}

/// A move.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "Move")]
pub(crate) enum AnyMove {
    Cards(cards::Move),
    Battleship(battleship::Move),
}

/// Something that happened.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "Event")]
pub(crate) enum AnyEvent {
    Common(CommonEvent),
    Cards(cards::Event),
    Battleship(battleship::Event),
}

/// Something that can happen in any game.
#[derive(Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum CommonEvent {
    /// A seat's time ran out. Three strikes in a row forfeit the match.
    Timeout { seat: Seat, strikes: u8 },
    /// A seat has forfeited, and its side comes last.
    Forfeit { seat: Seat },
    /// The match has ended.
    Over { result: MatchResult },
}
