//! What every run knows of a floor: its free space, and the routes across it.

mod banks;
mod distances;
mod doorway;
mod exits;
mod frontier;
mod nodes;
mod ranked;
mod roadmap;
mod router;
mod stations;
mod survey;

pub use banks::BANK_SEATS;
pub use distances::SeatDistances;
pub use doorway::Door;
pub use router::Router;
pub use survey::NearBank;

use crate::geometry::{Obstacle, Point, PointIndex, Space};
use distances::KeptSurveys;
use doorway::Doorway;
use exits::Exits;
use ridotto_chance::Stream;
use roadmap::{Link, Roadmap};
use stations::Stations;
use std::ops::Range;
use std::sync::OnceLock;

/// With no more seats and nodes than this, distances are measured from where each body is.
const FEW_PLACES: usize = 100;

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
    /// Those, in runs that stand together.
    pub banks: Vec<Range<usize>>,
    reachable: Vec<bool>,
    roadmap: Roadmap,
    exits: Exits,
    /// Of the reachable seats.
    seat_index: PointIndex,
    /// By node.
    last_legs: Vec<OnceLock<Box<[Link]>>>,
    stations: Stations,
    kept: KeptSurveys,
}

impl Terrain {
    /// Works out the routes. Things may overlap or lie off the floor, and there may be no door.
    pub fn new(geometry: &FloorGeometry) -> Self {
        let space = Space::new(geometry.size, &geometry.obstacles, geometry.body_radius);
        let doorways: Vec<_> =
            geometry.doors.iter().map(|&door| Doorway::new(door, &space)).collect();
        let roadmap = Roadmap::new(&space, &geometry.seats);
        let exits = Exits::new(&space, &roadmap, &doorways);
        let is_reachable =
            |&seat: &Point| space.is_free(seat) && exits.serve(&space, &roadmap, seat);
        let reachable: Vec<bool> = geometry.seats.iter().map(is_reachable).collect();
        let (seats, banks) = (geometry.seats.clone(), banks::banks(&geometry.seats));
        let usable = seats.iter().copied().enumerate().filter(|&(seat, _)| reachable[seat]);
        let is_busy = seats.len() + roadmap.nodes.len() > FEW_PLACES;
        let stations = Stations::new(&space, (&seats, &banks), &doorways, is_busy);
        Self {
            seat_index: PointIndex::new(space.floor, roadmap.range / 4.0, usable),
            last_legs: vec![OnceLock::new(); roadmap.nodes.len()],
            kept: KeptSurveys::new(stations.points.len()),
            space,
            doorways,
            seats,
            banks,
            reachable,
            roadmap,
            exits,
            stations,
        }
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
