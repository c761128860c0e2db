//! What all the walkers of a run share.

use crate::fan::FORESIGHT;
use crate::seated::Seated;
use crate::{Movement, Term};
use ridotto_floor::Point;
use ridotto_floor::Terrain;
use std::f64::consts::TAU;
use std::sync::Arc;

/// Seconds between beats, on which walkers draw a new whim and look at their route.
/// A new whim at every step would cancel out faster at a shorter step.
const BEAT: f64 = 2.0;

/// Metres from its seat that a walker looks for room, however large the sitting radius.
const FURTHEST_FROM_A_SEAT: f64 = 1.0;

/// Metres that take a walker from the face of a unit to behind those who sit at it.
const RETREAT: f64 = 1.0;

pub(crate) struct World {
    pub(crate) terrain: Arc<Terrain>,
    pub(crate) movement: Movement,
    pub(crate) extra_terms: Vec<(f64, Arc<dyn Term>)>,
    pub(crate) seated: Seated,
    /// Seconds until the next beat.
    beat_in: f64,
}

impl World {
    pub(crate) fn new(
        terrain: Arc<Terrain>,
        movement: Movement,
        extra_terms: Vec<(f64, Arc<dyn Term>)>,
    ) -> Self {
        let seated = empty_seats(&terrain, &movement);
        Self { terrain, movement, extra_terms, seated, beat_in: BEAT }
    }

    /// A longer stride must see further, so those who are `seated` are listed afresh.
    pub(crate) fn set_movement(&mut self, movement: Movement, seated: impl Iterator<Item = Point>) {
        self.movement = movement;
        self.seated = empty_seats(&self.terrain, &movement);
        seated.for_each(|at| self.seated.insert(at));
    }

    pub(crate) fn is_on_the_beat(&self) -> bool {
        self.beat_in < self.movement.step / 2.0
    }

    /// Ends a step.
    pub(crate) fn tick(&mut self) {
        if self.is_on_the_beat() {
            self.beat_in += BEAT;
        }
        self.beat_in -= self.movement.step;
    }

    /// For a walker that is caught between a unit and those who sit at it: a spot behind them.
    pub(crate) fn out_of_nook(&self, at: Point) -> Option<Point> {
        let space = &self.terrain.space;
        let width = 2.0 * space.body_radius;
        self.seated.near(at).iter().find(|body| body.distance(at) < 1.5 * width)?;
        let step = space.away_from_wall(at, width)? * RETREAT;
        space.allows(at, step).then_some(at + step)
    }

    /// The seat, or if someone sits too near it, a free place within the sitting radius.
    pub(crate) fn room_to_sit(&self, from: Point, seat: Point) -> Point {
        let space = &self.terrain.space;
        let width = 2.05 * space.body_radius;
        let is_vacant = |at: Point| {
            self.seated.near(at).iter().all(|&body| (body - at).squared() > width * width)
        };
        if is_vacant(seat) {
            return seat;
        }
        let radius = self.movement.sitting_radius.min(FURTHEST_FROM_A_SEAT);
        let place = |index: u32| {
            let share = if index < 16 { 0.5 } else { 0.98 };
            seat + Point::at_angle(f64::from(index) * TAU / 16.0) * (share * radius)
        };
        (0..32)
            .map(place)
            .filter(|&at| is_vacant(at) && space.inner.contains(at))
            .filter(|&at| space.is_clear(seat, at) && space.is_clear(from, at))
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
            .unwrap_or(seat)
    }
}

fn empty_seats(terrain: &Terrain, movement: &Movement) -> Seated {
    let range = movement.stride().max(FORESIGHT) + 2.1 * terrain.space.body_radius;
    Seated::new(terrain.space.floor, range)
}
