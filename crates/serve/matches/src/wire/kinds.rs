//! The kinds of game, and the types that describe each one's JSON.

use super::MatchResult;
use ridotto_battleship as battleship;
use ridotto_game_catalog::games::Kind;
use ridotto_tricks as cards;
use ridotto_turns::Seat;
use schemars::JsonSchema;
use serde::Serialize;

/// Decides the form of a game's views, moves and events.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameKind {
    Cards,
    Battleship,
}

impl From<Kind> for GameKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Cards => Self::Cards,
            Kind::Battleship => Self::Battleship,
        }
    }
}

/// What one seat, or a watcher, knows.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "View")]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum AnyView {
    Cards(Box<cards::View<'static>>),
    Battleship(battleship::View),
}

/// A move.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "Move")]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum AnyMove {
    Cards(cards::Move),
    Battleship(battleship::Move),
}

/// Something that happened.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "Event")]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum AnyEvent {
    Common(CommonEvent),
    Cards(cards::Event),
    Battleship(battleship::Event),
}

/// Something that can happen in any game.
#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum CommonEvent {
    /// A seat's time ran out. Three strikes in a row forfeit the match.
    Timeout { seat: Seat, strikes: u8 },
    /// A seat has forfeited, and its side comes last.
    Forfeit { seat: Seat },
    /// The match has ended.
    Over { result: MatchResult },
}
