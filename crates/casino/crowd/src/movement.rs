//! The settings that every walker shares.

/// How people walk. The six weights are accelerations, in m/s².
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    /// Seconds between moves.
    pub step: f64,
    /// Metres a second.
    pub max_speed: f64,
    /// Other walkers within this many metres are neighbours.
    pub perception_radius: f64,
    /// Walkers keep away from those nearer than this many metres.
    pub avoid_radius: f64,
    /// A walker has reached its seat within this many metres of it.
    pub sitting_radius: f64,
    /// The weight of keeping away from each walker that is too near.
    pub separation: f64,
    /// The weight of matching the neighbours' velocity.
    pub alignment: f64,
    /// The weight of heading for the middle of the neighbours.
    pub cohesion: f64,
    /// The weight of following the route to a seat or exit.
    pub attraction: f64,
    /// The weight of following the route to a random spot, for those with no target.
    pub tour: f64,
    /// The weight of a random direction.
    pub wander: f64,
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            step: 0.5,
            // Weidmann's mean free walking speed. The other figures are assumptions.
            max_speed: 1.34,
            perception_radius: 2.0,
            avoid_radius: 1.5,
            sitting_radius: 0.2,
            separation: 1.5,
            alignment: 0.2,
            cohesion: 0.1,
            attraction: 3.0,
            tour: 2.0,
            wander: 0.3,
        }
    }
}

impl Movement {
    /// The longest move, in metres.
    pub(crate) fn stride(&self) -> f64 {
        self.max_speed * self.step
    }
}
