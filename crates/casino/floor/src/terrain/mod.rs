//! What every run knows of a floor: its free space, and the routes across it.

mod doorway;
mod exits;
mod frontier;
mod nodes;
mod ranked;
mod roadmap;
mod router;
mod survey;

pub use doorway::Door;
pub use router::Router;

use crate::geometry::{Obstacle, Point, Space};
use doorway::Doorway;
use exits::Exits;
use ridotto_chance::Stream;
use roadmap::Roadmap;
use survey::Surveys;

/// A floor, as far as walking goes.
#[derive(Clone, Debug, PartialEq)]
pub struct FloorGeometry {
    /// The floor runs from the origin to this corner. Its edge is a wall.
    pub size: Point,
    /// Walls and units.
    pub obstacles: Vec<Obstacle>,
    /// Ways in and out.
    pub doors: Vec<Door>,
    /// Places that a walker can be sent to.
    pub seats: Vec<Point>,
    /// Every body is a disc of this radius.
    pub body_radius: f64,
}

/// A geometry made ready for walking, to be built once and shared by all runs.
#[derive(Debug)]
pub struct Terrain {
    /// Where a body may be.
    pub space: Space,
    doorways: Vec<Doorway>,
    /// The geometry's seats.
    pub seats: Vec<Point>,
    reachable: Vec<bool>,
    roadmap: Roadmap,
    exits: Exits,
    surveys: Surveys,
}

impl Terrain {
    /// Works out the routes. Things may overlap or lie off the floor, and there may be no door.
    pub fn new(plan: &FloorGeometry) -> Self {
        let space = Space::new(plan.size, &plan.obstacles, plan.body_radius);
        let doorways: Vec<_> = plan.doors.iter().map(|&door| Doorway::new(door, &space)).collect();
        let roadmap = Roadmap::new(&space, &plan.seats);
        let exits = Exits::new(&space, &roadmap, &doorways);
        let is_reachable =
            |&seat: &Point| space.is_free(seat) && exits.serve(&space, &roadmap, seat);
        let reachable: Vec<bool> = plan.seats.iter().map(is_reachable).collect();
        let surveys = Surveys::new(&space, &roadmap, &plan.seats, &reachable);
        Self { space, doorways, seats: plan.seats.clone(), reachable, roadmap, exits, surveys }
    }

    /// Whether no body fits in the door, or none could take a step from it.
    pub fn door_is_blocked(&self, door: usize) -> bool {
        self.doorways[door].spots.is_empty()
    }

    /// Every spot in a door at which a body can appear, from a random one on.
    pub fn spots_in_door(
        &self,
        door: usize,
        stream: &mut Stream,
    ) -> impl Iterator<Item = Point> + use<'_> {
        self.doorways[door].spots_in_turn(stream)
    }

    /// Whether a body fits at the seat and some door leads to it.
    pub fn seat_is_reachable(&self, seat: usize) -> bool {
        self.reachable[seat]
    }
}
