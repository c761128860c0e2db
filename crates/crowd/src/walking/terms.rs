//! The steering terms, and their weighted sum.

use super::Movement;
use crate::geometry::Point;
use std::sync::Arc;

/// What one walker knows at the start of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sense {
    /// Where it is.
    pub position: Point,
    /// Metres a second.
    pub velocity: Point,
    /// How many other walkers are within the perception radius.
    pub neighbours: u32,
    /// The neighbours' mean position; with none, its own.
    pub mean_position: Point,
    /// The neighbours' mean velocity; with none, its own.
    pub mean_velocity: Point,
    /// The sum of unit vectors away from each walker nearer than the avoid radius.
    pub away: Point,
    /// The unit vector along its route, or zero if it has none.
    pub route: Point,
    /// Whether it is bound for a seat or an exit, and not touring.
    pub has_target: bool,
    /// A random unit vector, which lasts two seconds whatever the step.
    pub whim: Point,
}

/// One influence on a walker. Its direction times its weight is an acceleration.
pub trait Term: Send + Sync {
    /// Where this term pushes, usually as a unit vector. One that is not finite is ignored.
    fn direction(&self, sense: &Sense) -> Point;
}

struct Separation;

impl Term for Separation {
    fn direction(&self, sense: &Sense) -> Point {
        if sense.neighbours > 0 { sense.away } else { Point::ZERO }
    }
}

struct Alignment;

impl Term for Alignment {
    fn direction(&self, sense: &Sense) -> Point {
        (sense.mean_velocity - sense.velocity).unit()
    }
}

struct Cohesion;

impl Term for Cohesion {
    fn direction(&self, sense: &Sense) -> Point {
        (sense.mean_position - sense.position).unit()
    }
}

struct Attraction;

impl Term for Attraction {
    fn direction(&self, sense: &Sense) -> Point {
        if sense.has_target { sense.route } else { Point::ZERO }
    }
}

struct Tour;

impl Term for Tour {
    fn direction(&self, sense: &Sense) -> Point {
        if sense.has_target { Point::ZERO } else { sense.route }
    }
}

struct Wander;

impl Term for Wander {
    fn direction(&self, sense: &Sense) -> Point {
        sense.whim
    }
}

/// The velocity that the terms ask for after one step, capped.
pub(super) fn steer(sense: &Sense, movement: &Movement, extras: &[(f64, Arc<dyn Term>)]) -> Point {
    let mut acceleration = Separation.direction(sense) * movement.separation
        + Alignment.direction(sense) * movement.alignment
        + Cohesion.direction(sense) * movement.cohesion
        + Attraction.direction(sense) * movement.attraction
        + Tour.direction(sense) * movement.tour
        + Wander.direction(sense) * movement.wander;
    for (weight, term) in extras {
        let sum = acceleration + term.direction(sense) * *weight;
        if sum.squared().is_finite() {
            acceleration = sum;
        }
    }
    (sense.velocity + acceleration * movement.step).capped(movement.max_speed)
}
