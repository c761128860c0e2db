//! The `[optimise]` table: what a pit can work, and what changes cost.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Optimise {
    /// The least time for which a table is opened.
    #[schemars(range(min = 1, max = 24), extend("default" = 4, "x-unit" = "hours"))]
    pub shortest_opening: u8,
    /// The least time for which a table is closed, or keeps one minimum.
    #[schemars(range(min = 1, max = 24), extend("default" = 3, "x-unit" = "hours"))]
    pub shortest_break: u8,
    /// The minimums that a table may be given. Without this, 1, 2, 3, 5, 10, 15, 25, 50, 100, 200, 300, 500 and so on.
    #[schemars(length(min = 1, max = 50), inner(range(min = 0.01, max = limits::STAKE)))]
    pub minimums: Option<Vec<f64>>,
    /// What it costs to replace a machine.
    #[schemars(range(min = 0, max = limits::STAKE), extend("default" = 15_000, "x-unit" = "money"))]
    pub replace_cost: f64,
    /// What it costs to move a machine or a table.
    #[schemars(range(min = 0, max = limits::STAKE), extend("default" = 300, "x-unit" = "money"))]
    pub move_cost: f64,
    /// The time over which those costs are spread. They are added to the unit's `cost_per_hour`.
    #[schemars(range(min = 0.1, max = 50), extend("default" = 4, "x-unit" = "years"))]
    pub years: f64,
}
