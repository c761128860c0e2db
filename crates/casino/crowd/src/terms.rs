//! The steering terms, and their weighted sum.

use crate::Movement;
use ridotto_floor::{Point, lesser};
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
#[inline(always)]
pub(crate) fn steer(sense: &Sense, movement: &Movement, extras: &[(f64, Arc<dyn Term>)]) -> Point {
    // Alignment ends once the velocities match. Pushing on for the whole step would make a zigzag.
    let matching = (sense.mean_velocity - sense.velocity).length() * (1.0 / movement.step);
    let mut acceleration = Separation.direction(sense) * movement.separation
        + Alignment.direction(sense) * lesser(matching, movement.alignment)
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

#[cfg(test)]
mod tests {
    use super::*;

    const SENSE: Sense = Sense {
        position: Point::new(1.0, 1.0),
        velocity: Point::new(0.5, 0.0),
        neighbours: 2,
        mean_position: Point::new(4.0, 5.0),
        mean_velocity: Point::new(0.5, -2.0),
        away: Point::new(-1.5, 0.5),
        route: Point::new(-1.0, 0.0),
        has_target: true,
        whim: Point::new(0.0, 1.0),
    };

    const MOVEMENT: Movement = Movement {
        step: 0.5,
        max_speed: 100.0,
        perception_radius: 1.0,
        avoid_radius: 1.0,
        sitting_radius: 1.0,
        separation: 2.0,
        alignment: 3.0,
        cohesion: 5.0,
        attraction: 7.0,
        tour: 11.0,
        wander: 13.0,
    };

    fn assert_near(found: Point, x: f64, y: f64) {
        assert!(found.distance(Point::new(x, y)) < 1e-12, "{found:?}");
    }

    #[test]
    fn each_term_has_its_defined_value() {
        assert_near(Separation.direction(&SENSE), -1.5, 0.5);
        assert_near(Alignment.direction(&SENSE), 0.0, -1.0);
        assert_near(Cohesion.direction(&SENSE), 0.6, 0.8);
        assert_near(Attraction.direction(&SENSE), -1.0, 0.0);
        assert_near(Tour.direction(&SENSE), 0.0, 0.0);
        assert_near(Wander.direction(&SENSE), 0.0, 1.0);
    }

    #[test]
    fn a_lone_tourer_feels_only_tour_and_wander() {
        let (mean_position, mean_velocity) = (SENSE.position, SENSE.velocity);
        let sense =
            Sense { neighbours: 0, has_target: false, mean_position, mean_velocity, ..SENSE };
        assert_near(steer(&sense, &MOVEMENT, &[]), 0.5 - 11.0 / 2.0, 13.0 / 2.0);
    }

    #[test]
    fn alignment_never_overshoots_the_neighbours_velocity() {
        let (separation, cohesion, attraction, wander) = (0.0, 0.0, 0.0, 0.0);
        let only =
            Movement { alignment: 50.0, separation, cohesion, attraction, wander, ..MOVEMENT };
        assert_near(steer(&SENSE, &only, &[]), 0.5, -2.0);
    }

    #[test]
    fn terms_add_by_weight_and_the_speed_is_capped_last() {
        let (x, y) = (0.5 + (-3.0 + 3.0 - 7.0) / 2.0, (1.0 - 3.0 + 4.0 + 13.0) / 2.0);
        assert_near(steer(&SENSE, &MOVEMENT, &[]), x, y);
        let speed = f64::sqrt(x * x + y * y);
        assert_near(
            steer(&SENSE, &Movement { max_speed: 1.0, ..MOVEMENT }, &[]),
            x / speed,
            y / speed,
        );
    }
}
