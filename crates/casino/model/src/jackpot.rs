//! The `[jackpots.NAME]` tables: progressive meters that machines share.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("examples" = [{ "seed": 1000, "contribution": 0.01, "average": 3000 }]))]
pub struct Jackpot {
    /// What the house puts on the meter after each hit.
    #[schemars(range(min = 0, max = limits::STAKE), extend("x-unit" = "money"))]
    pub seed: f64,
    /// The share of each stake that goes on the meter.
    #[schemars(range(min = 0.0001, max = 0.5), extend("x-unit" = "share"))]
    pub contribution: f64,
    /// What the meter has reached when it is hit, on average. A run starts with it there.
    #[schemars(range(min = 1, max = limits::STAKE), extend("x-unit" = "money"))]
    pub average: f64,
    /// How a machine's appeal follows the meter: it is multiplied by the meter over `average`, to this power.
    #[schemars(range(min = 0, max = 2), extend("default" = 0.25))]
    pub pull: f64,
}

impl Jackpot {
    /// The mean of the stakes between two hits.
    pub fn handle_per_hit(&self) -> f64 {
        (self.average - self.seed) / self.contribution
    }

    /// The share of stakes that it pays out in the end, with its seeds.
    pub fn cost(&self) -> f64 {
        self.average / self.handle_per_hit()
    }
}
