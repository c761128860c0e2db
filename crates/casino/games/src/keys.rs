//! What a kind of game says of itself: its own keys, their faults, and what it needs of a floor.

use crate::{Cents, HouseGame};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A kind's own keys. The doc comments on their fields are the help text that users read.
pub(crate) trait KindRules: JsonSchema {
    const NAME: &str;
    const BETS: &[&str];
    /// What a player chooses among on sitting down.
    const WAYS: &[&str] = Self::BETS;
    /// Their weights for a profile that gives none. With these, a profile's `ways` has the kind.
    const USUAL_WAYS: &[(&str, f64)] = &[];
    const CONVENTIONS: Conventions;
    const MANNERS: Manners = Manners::TABLE;

    /// Checks what the schema cannot, and makes the game. The schema's limits already hold.
    fn build(self) -> Built;
}

/// A game, or every fault in its rules.
pub type Built = Result<Arc<dyn HouseGame>, Vec<RuleFault>>;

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

/// How customers behave at a kind of game. The engine asks this, and never which kind it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manners {
    /// It takes credits, which turn to cash on standing up, and its hold is of handle, not drop.
    pub is_machine: bool,
    /// Nobody plays a progression at it.
    pub is_played_flat: bool,
    /// A customer's way of playing is their skill, and so is the same at every sitting.
    pub bet_is_skill: bool,
    /// Nobody comes looking for it at a house that has none.
    pub is_sought_only_if_offered: bool,
    /// A round's outcome is the same whoever plays, so any number of terminals can share it.
    pub suits_terminals: bool,
}

impl Manners {
    pub(crate) const TABLE: Self = Self {
        is_machine: false,
        is_played_flat: false,
        bet_is_skill: false,
        is_sought_only_if_offered: false,
        suits_terminals: false,
    };

    pub(crate) const ONE_OUTCOME: Self = Self { suits_terminals: true, ..Self::TABLE };
    pub(crate) const MACHINE: Self = Self { is_machine: true, is_played_flat: true, ..Self::TABLE };
}

/// Something wrong with a game's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFault {
    /// The path to the key, such as `["pays", "2", "line"]`, with lists counted from 0.
    /// Empty for the game itself.
    pub key: Vec<String>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl RuleFault {
    pub(crate) fn new(key: &[&str], cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let key = key.iter().map(|&part| part.to_owned()).collect();
        Self { key, cause: cause.into(), remedy: remedy.into() }
    }
}

/// How often this comes up, relative to the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Weight(#[schemars(range(min = 0, max = 1_000_000_000_000u64))] pub(crate) f64);

/// What comes back per unit staked, the stake included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline, extend("x-unit" = "stakes"))]
pub(crate) struct Prize(#[schemars(range(min = 0, max = 1_000_000))] pub(crate) f64);

/// Names for a message: `a, b, c`.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    const MOST: usize = 40;
    let mut names: Vec<&str> = names.into_iter().map(String::as_str).take(MOST + 1).collect();
    if let Some(one_too_many) = names.get_mut(MOST) {
        *one_too_many = "…";
    }
    names.join(", ")
}
