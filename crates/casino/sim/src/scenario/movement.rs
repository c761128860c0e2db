//! The `[movement]` table.

use crate::Time;
use ridotto_crowd::Movement;
use ridotto_syntax::{Faults, Path};
use schemars::JsonSchema;
use serde::Deserialize;

const MOST_WEIGHT: f64 = 100.0;

fn usual() -> Movement {
    Movement::default()
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MovementKeys {
    /// The time from one walking step to the next. A shorter one draws finer paths and takes longer to run.
    #[schemars(range(min = 0.05, max = 2), extend("default" = usual().step, "x-unit" = "s"))]
    step: f64,
    /// The speed of a walker with a clear way ahead.
    #[schemars(range(min = 0.1, max = 5), extend("default" = usual().max_speed, "x-unit" = "m/s"))]
    max_speed: f64,
    /// Half a person's width. Wider people keep further from walls and from each other.
    #[schemars(range(min = 0.05, max = 0.5), extend("default" = 0.2, "x-unit" = "m"))]
    pub(super) body_radius: f64,
    /// How far off another walker still counts as a neighbour to keep in step with.
    #[schemars(range(min = 0, max = 20), extend("default" = usual().perception_radius, "x-unit" = "m"))]
    perception_radius: f64,
    /// How near a neighbour must be for a walker to steer away.
    #[schemars(range(min = 0, max = 20), extend("default" = usual().avoid_radius, "x-unit" = "m"))]
    avoid_radius: f64,
    /// How near to a seat a walker must come to sit down.
    #[schemars(range(min = 0.05, max = 3), extend("default" = usual().sitting_radius, "x-unit" = "m"))]
    sitting_radius: f64,
    /// The push away from close neighbours. More spreads a crowd out.
    #[schemars(range(min = 0, max = MOST_WEIGHT), extend("default" = usual().separation, "x-unit" = "m/s²"))]
    separation: f64,
    /// The pull towards the neighbours' velocity. More makes people walk the same way.
    #[schemars(range(min = 0, max = MOST_WEIGHT), extend("default" = usual().alignment, "x-unit" = "m/s²"))]
    alignment: f64,
    /// The pull towards the middle of the neighbours. More draws a crowd together.
    #[schemars(range(min = 0, max = MOST_WEIGHT), extend("default" = usual().cohesion, "x-unit" = "m/s²"))]
    cohesion: f64,
    /// The pull along the route to a seat or an exit. More gets people there sooner.
    #[schemars(range(min = 0, max = MOST_WEIGHT), extend("default" = usual().attraction, "x-unit" = "m/s²"))]
    attraction: f64,
    /// The pull towards a random spot, for those with no seat in mind. More takes them further afield.
    #[schemars(range(min = 0, max = MOST_WEIGHT), extend("default" = usual().tour, "x-unit" = "m/s²"))]
    tour: f64,
    /// A push in a random direction. More makes paths crooked and walks longer.
    #[schemars(range(min = 0, max = MOST_WEIGHT), extend("default" = usual().wander, "x-unit" = "m/s²"))]
    wander: f64,
    /// How often a walker looks for a seat and thinks of leaving. Longer leaves freed seats empty for longer.
    #[schemars(range(min = 0.5, max = 600), extend("default" = 5, "x-unit" = "s"))]
    look_interval: f64,
}

impl MovementKeys {
    pub(super) fn movement(&self) -> Movement {
        Movement {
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

    pub(super) fn look_interval(&self) -> Time {
        Time::from_seconds(self.look_interval)
    }

    /// Holds the weight of a library user's own term to the range of ours.
    pub(super) fn check_extra_weight(weight: f64, faults: &mut Faults) {
        if !(0.0..=MOST_WEIGHT).contains(&weight) {
            let cause = format!("a steering term has the weight {weight}");
            faults.add(Path::of("movement"), cause, format!("give it one from 0 to {MOST_WEIGHT}"));
        }
    }
}

/// The settings that can change in the middle of a run, by their keys.
pub(crate) fn adjustable(movement: &mut Movement) -> [(&'static str, &mut f64); 10] {
    [
        ("max_speed", &mut movement.max_speed),
        ("perception_radius", &mut movement.perception_radius),
        ("avoid_radius", &mut movement.avoid_radius),
        ("sitting_radius", &mut movement.sitting_radius),
        ("separation", &mut movement.separation),
        ("alignment", &mut movement.alignment),
        ("cohesion", &mut movement.cohesion),
        ("attraction", &mut movement.attraction),
        ("tour", &mut movement.tour),
        ("wander", &mut movement.wander),
    ]
}

/// Whether a scenario could give `key` this value.
pub(crate) fn is_in_range(key: &str, value: f64) -> bool {
    let range = &super::schema()["properties"]["movement"]["properties"][key];
    let bounds = range["minimum"].as_f64().zip(range["maximum"].as_f64());
    bounds.is_some_and(|(least, most)| (least..=most).contains(&value))
}
