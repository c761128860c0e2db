//! The `[market]` table: how visits answer to what is on offer, and what they answer to.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The lowest payback that Nevada allows.
pub const USUAL_LEAST_RTP: f64 = 0.75;
/// Extreme tastes give weights of almost any size.
const ANY: f64 = 1e300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Market {
    /// By how many percent visits fall in the end, when play costs one percent more for each dollar staked.
    #[schemars(range(min = 0, max = 3), extend("default" = 0.85))]
    pub price_response: f64,
    /// The least and the most that `price_response` may really be.
    #[schemars(extend("default" = { "min": 0.6, "max": 1.1 }))]
    pub price_range: Doubt,
    /// By how many percent visits rise in the end, when there is one percent more choice of free seats.
    #[schemars(range(min = 0, max = 1), extend("default" = 0.08))]
    pub choice_response: f64,
    /// The least and the most that `choice_response` may really be.
    #[schemars(extend("default" = { "min": 0.03, "max": 0.15 }))]
    pub choice_range: Doubt,
    /// The lowest payback that the law allows a machine. Without this, only an override is held to one, of 75%.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    pub least_rtp: Option<f64>,
    /// A factor on each profile's arrivals. Studies work these out; set them to run or watch a settled floor.
    #[schemars(extend("default" = {}))]
    pub visits: BTreeMap<String, VisitFactor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Doubt {
    /// Its low end.
    #[schemars(range(min = 0, max = 3))]
    pub min: f64,
    /// Its high end.
    #[schemars(range(min = 0, max = 3))]
    pub max: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct VisitFactor(#[schemars(range(min = 0, max = limits::VISIT_FACTOR))] pub f64);

impl Market {
    /// The factor on one profile's arrivals.
    pub fn visits_of(&self, profile: &str) -> f64 {
        self.visits.get(profile).map_or(1.0, |factor| factor.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Usual {
    /// A hash of all that customers meet. While it is the scenario's, nothing has been edited.
    pub offer: String,
    /// What each profile met in some simulated weeks.
    pub profiles: Experiences,
    /// The edge of each machine or bank, by its id.
    pub edges: BTreeMap<String, Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Edge(#[schemars(range(min = -ANY, max = 1))] pub f64);

/// By the profile's name.
pub type Experiences = BTreeMap<String, Experience>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Experience {
    /// A hash of the keys by which they weigh seats. Choice can be compared only under the same ones.
    pub tastes: String,
    /// Their `comps`.
    #[schemars(range(min = 0, max = ANY))]
    pub comps: f64,
    /// Their `free_play`.
    #[schemars(range(min = 0, max = ANY))]
    pub free_play: f64,
    /// By the kind of game, for those that they sought or could have.
    pub kinds: BTreeMap<String, KindExperience>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KindExperience {
    /// How many came in with it as their favourite.
    #[schemars(range(min = 0, max = ANY))]
    pub seekers: f64,
    /// How many of those found it closed, too dear, or not there at all.
    #[schemars(range(min = 0, max = ANY))]
    pub shut_out: f64,
    /// The sum, over those, of the weights of the free seats that they could have taken.
    #[schemars(range(min = 0, max = ANY))]
    pub choice: f64,
    /// Their play at each game.
    pub games: BTreeMap<String, Stakes>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    /// What they staked.
    #[schemars(range(min = 0, max = ANY))]
    pub handle: f64,
    /// What they would have staked with no minimum, times the seconds that a round takes for one player.
    #[schemars(range(min = 0, max = ANY))]
    pub leisure: f64,
    /// What they were expected to lose.
    #[schemars(range(min = -ANY, max = ANY))]
    pub theo: f64,
}

impl Stakes {
    /// Adds a multiple of other sums.
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.handle += weight * other.handle;
        self.leisure += weight * other.leisure;
        self.theo += weight * other.theo;
    }
}
