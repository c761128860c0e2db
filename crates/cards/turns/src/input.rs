//! What goes into a machine, and what comes back.

use crate::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One thing that can happen to a match. The accepted ones, in order, are its journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Input {
    /// A seat's own move.
    Move {
        /// Who moves.
        seat: Seat,
        /// The move, such as `{"play": "A of cups"}`.
        #[serde(rename = "move")]
        action: Value,
    },
    /// A seat's time ran out.
    Timeout {
        /// Whose.
        seat: Seat,
        /// The moves made in its place, so that a replay needs no bot. With none it loses its turn.
        #[serde(rename = "timeout")]
        moves: Vec<Value>,
    },
    /// A seat gives up, whether or not it is due.
    Forfeit {
        /// Who.
        seat: Seat,
        /// Always true.
        forfeit: bool,
    },
    /// The next deal.
    Deal {
        /// In the game's own form.
        deal: Value,
    },
}

impl Input {
    /// The seat that it concerns, unless it is a deal.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Move { seat, .. } | Self::Timeout { seat, .. } | Self::Forfeit { seat, .. } => {
                Some(seat)
            }
            Self::Deal { .. } => None,
        }
    }
}

/// An event and its address.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The one seat that may hear it, or `None` for everybody.
    pub to: Option<Seat>,
    /// An object with a `type`.
    pub event: Value,
}

impl Notice {
    /// Whether a seat, or with `None` a watcher, may hear it.
    pub fn reaches(&self, listener: Option<Seat>) -> bool {
        self.to.is_none() || self.to == listener
    }
}

/// Why an input changed nothing. The message holds nothing that the seat may not know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// For programs.
    pub code: Code,
    /// For people.
    pub message: String,
}

impl Refusal {
    /// A refusal with this name and explanation.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// The names of refusals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The match has ended.
    MatchOver,
    /// The table has no such seat.
    NoSuchSeat,
    /// The seat is not due to act.
    NotYourTurn,
    /// The phase does not accept this kind of input.
    WrongPhase,
    /// It is not a move, or a deal, of this game.
    Malformed,
    /// The rules forbid it now.
    Illegal,
    /// The game broke its own table of phases, which is a fault in its code.
    Internal,
}
