//! Distances on foot from one point to the seats around it.

use super::Terrain;
use super::frontier::Frontier;
use super::ranked::Ranked;
use super::roadmap::{Link, onward};
use crate::geometry::Point;

/// For each seat, the first bend on the way to it and the distance from there on.
#[derive(Debug, Default)]
pub(super) struct Survey {
    pub(super) from: Point,
    /// The bends and seats that are a straight walk away.
    pub(super) first_stops: Vec<Point>,
    /// Those with a seat inside the horizon, in order.
    pub(super) banks: Vec<NearBank>,
    /// For every seat of those banks.
    pub(super) ways: Vec<Way>,
}

/// A bank, as a survey found it.
#[derive(Clone, Copy, Debug)]
pub struct NearBank {
    /// Its place among the terrain's banks.
    pub bank: u32,
    /// Metres to its nearest seat.
    pub(super) nearest: f32,
    pub(super) first_way: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    /// An index into the survey's first stops. It is past their end if the seat is out of reach.
    pub(super) first_stop: u32,
    pub(super) beyond: f32,
}

/// Working memory, so that a survey takes time only for the part of the floor that it covers.
#[derive(Debug, Default)]
pub(super) struct Surveyor {
    /// By seat: the least distance so far, and the first stop on that way.
    best: Vec<Ranked>,
    /// By node.
    first_stop_to: Vec<u32>,
}

impl Surveyor {
    pub(super) fn survey(
        &mut self,
        terrain: &Terrain,
        frontier: &mut Frontier,
        from: Point,
        horizon: f64,
    ) -> Survey {
        let Terrain { space, roadmap, .. } = terrain;
        let Self { best, first_stop_to } = self;
        let unreached = Ranked::new(f32::INFINITY, u32::MAX);
        best.resize(terrain.seats.len(), unreached);
        first_stop_to.resize(roadmap.nodes.len(), 0);

        let sight = horizon.min(roadmap.range);
        let mut first_stops = Vec::new();
        let mut suspect = None;
        let mut is_in_sight =
            |&(_, at): &(usize, Point)| space.is_clear_past(from, at, &mut suspect);
        for (seat, at) in terrain.seat_index.within(from, sight).filter(&mut is_in_sight) {
            best[seat] = Ranked::new(from.distance(at) as f32, first_stops.len() as u32);
            first_stops.push(at);
        }
        frontier.clear();
        for (node, at) in roadmap.facing(from, sight).filter(is_in_sight) {
            frontier.offer(node, None, from.distance(at) as f32, 0.0);
        }
        frontier.flood(roadmap, horizon as f32, |frontier, node| {
            first_stop_to[node] = match frontier.parent(node) {
                Some(parent) => first_stop_to[parent],
                None => {
                    first_stops.push(roadmap.nodes[node].at);
                    first_stops.len() as u32 - 1
                }
            };
            for (seat, distance) in
                onward(last_legs(terrain, node), frontier.cost(node), horizon as f32)
            {
                best[seat] = Ranked::new(distance, first_stop_to[node]).min(best[seat]);
            }
        });

        let first_legs: Vec<f32> = first_stops.iter().map(|&at| from.distance(at) as f32).collect();
        let (mut banks, mut ways) = (Vec::new(), Vec::new());
        for (bank, seats) in (0..).zip(&terrain.banks) {
            if terrain.seats[seats.start].distance(from) > horizon + super::banks::LONGEST {
                continue;
            }
            let found = &mut best[seats.clone()];
            if let Some(nearest) = found.iter().min().filter(|&&nearest| nearest != unreached) {
                banks.push(NearBank {
                    bank,
                    nearest: nearest.distance(),
                    first_way: ways.len() as u32,
                });
                ways.extend(found.iter().map(|way| Way {
                    first_stop: way.number(),
                    beyond: way.distance() - first_legs.get(way.number() as usize).unwrap_or(&0.0),
                }));
                found.fill(unreached);
            }
        }
        first_stops.shrink_to_fit();
        banks.shrink_to_fit();
        ways.shrink_to_fit();
        Survey { from, first_stops, banks, ways }
    }
}

/// The seats that a route may run straight on to from a node, nearest first.
fn last_legs(terrain: &Terrain, node: usize) -> &[Link] {
    let Terrain { space, roadmap, .. } = terrain;
    terrain.last_legs[node].get_or_init(|| {
        let from = roadmap.nodes[node].at;
        let seats = terrain.seat_index.within(from, roadmap.range);
        let mut legs: Box<[Link]> = seats
            .filter(|&(_, at)| roadmap.joins(space, node, at))
            .map(|(seat, at)| Link { to: seat as u32, length: from.distance(at) as f32 })
            .collect();
        legs.sort_unstable_by_key(Link::rank);
        legs
    })
}
