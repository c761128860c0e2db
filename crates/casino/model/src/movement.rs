//! The `[movement]` table.

#![expect(missing_docs, reason = "a type's doc comment would become help text in the schema")]

use crate::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The greatest weight of a steering term, in m/s².
pub const MOST_STEERING_WEIGHT: f64 = 100.0;

fn usual() -> ridotto_crowd::Movement {
    ridotto_crowd::Movement::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Travel {
    Auto,
    Walking,
    Timed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    /// How people get about. `walking` steers each of them round the others. `timed` gives a walk the time that its route takes, which is far quicker to run. `auto` is walking for runs of up to two days, and timed for longer ones.
    #[schemars(extend("default" = "auto"))]
    pub travel: Travel,
    /// The time from one walking step to the next. A shorter one draws finer paths and takes longer to run.
    #[schemars(range(min = 0.05, max = 2), extend("default" = usual().step, "x-unit" = "s"))]
    pub step: f64,
    /// The speed of a walker with a clear way ahead.
    #[schemars(range(min = 0.1, max = 5), extend("default" = usual().max_speed, "x-unit" = "m/s"))]
    pub max_speed: f64,
    /// Half a person's width. Wider people keep further from walls and from each other.
    #[schemars(range(min = 0.05, max = 0.5), extend("default" = 0.2, "x-unit" = "m"))]
    pub body_radius: f64,
    /// How far off another walker still counts as a neighbour to keep in step with.
    #[schemars(range(min = 0, max = 20), extend("default" = usual().perception_radius, "x-unit" = "m"))]
    pub perception_radius: f64,
    /// How near a neighbour must be for a walker to steer away.
    #[schemars(range(min = 0, max = 20), extend("default" = usual().avoid_radius, "x-unit" = "m"))]
    pub avoid_radius: f64,
    /// How near to a seat a walker must come to sit down.
    #[schemars(range(min = 0.05, max = 3), extend("default" = usual().sitting_radius, "x-unit" = "m"))]
    pub sitting_radius: f64,
    /// The push away from close neighbours. More spreads a crowd out.
    #[schemars(range(min = 0, max = MOST_STEERING_WEIGHT), extend("default" = usual().separation, "x-unit" = "m/s²"))]
    pub separation: f64,
    /// The pull towards the neighbours' velocity. More makes people walk the same way.
    #[schemars(range(min = 0, max = MOST_STEERING_WEIGHT), extend("default" = usual().alignment, "x-unit" = "m/s²"))]
    pub alignment: f64,
    /// The pull towards the middle of the neighbours. More draws a crowd together.
    #[schemars(range(min = 0, max = MOST_STEERING_WEIGHT), extend("default" = usual().cohesion, "x-unit" = "m/s²"))]
    pub cohesion: f64,
    /// The pull along the route to a seat or an exit. More gets people there sooner.
    #[schemars(range(min = 0, max = MOST_STEERING_WEIGHT), extend("default" = usual().attraction, "x-unit" = "m/s²"))]
    pub attraction: f64,
    /// The pull towards a random spot, for those with no seat in mind. More takes them further afield.
    #[schemars(range(min = 0, max = MOST_STEERING_WEIGHT), extend("default" = usual().tour, "x-unit" = "m/s²"))]
    pub tour: f64,
    /// A push in a random direction. More makes paths crooked and walks longer.
    #[schemars(range(min = 0, max = MOST_STEERING_WEIGHT), extend("default" = usual().wander, "x-unit" = "m/s²"))]
    pub wander: f64,
    /// How often a walker looks for a seat and thinks of leaving. Longer leaves freed seats empty for longer.
    #[schemars(range(min = 0.5, max = 600), extend("default" = 5, "x-unit" = "s"))]
    pub look_interval: f64,
}

impl Movement {
    /// The settings of the crowd.
    pub fn steering(&self) -> ridotto_crowd::Movement {
        ridotto_crowd::Movement {
            // The clock counts whole milliseconds.
            step: Time::from_seconds(self.step).seconds(),
            max_speed: self.max_speed,
            perception_radius: self.perception_radius,
            avoid_radius: self.avoid_radius,
            sitting_radius: self.sitting_radius,
            separation: self.separation,
            alignment: self.alignment,
            cohesion: self.cohesion,
            attraction: self.attraction,
            tour: self.tour,
            wander: self.wander,
        }
    }

    /// The settings that can change in the middle of a run, by their keys.
    pub fn adjustable(&mut self) -> [(&'static str, &mut f64); 10] {
        [
            ("max_speed", &mut self.max_speed),
            ("perception_radius", &mut self.perception_radius),
            ("avoid_radius", &mut self.avoid_radius),
            ("sitting_radius", &mut self.sitting_radius),
            ("separation", &mut self.separation),
            ("alignment", &mut self.alignment),
            ("cohesion", &mut self.cohesion),
            ("attraction", &mut self.attraction),
            ("tour", &mut self.tour),
            ("wander", &mut self.wander),
        ]
    }
}
