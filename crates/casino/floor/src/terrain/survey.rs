//! Distances on foot from a point to the seats around it.
//!
//! A survey records, for each seat, the first bend on the way and the distance from there on.
//! On a busy floor, bodies borrow the survey of the nearest station on a fixed lattice and measure
//! only their own first leg. Surveys depend on the plan alone, so keeping them changes no result.

use super::frontier::Frontier;
use super::ranked::Ranked;
use super::roadmap::{Link, Roadmap, onward};
use super::{Router, Terrain};
use crate::bits::sift;
use crate::geometry::{Grid, Point, PointIndex, Rect, Space};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// With no more seats and nodes than this, each body makes its own survey.
const FEW_PLACES: usize = 100;

/// Metres between stations.
const STATION_SPACING: f64 = 2.4;

/// How far a station's surveys reach, in metres. The shortest that will do is used.
const HORIZONS: [f64; 12] =
    [8.0, 13.0, 18.0, 23.0, 28.0, 33.0, 38.0, 43.0, 53.0, 83.0, 163.0, f64::INFINITY];

/// Surveys are no longer kept once they hold this many entries, which is about 200 MB.
const MOST_KEPT: usize = 16_000_000;

#[derive(Clone, Copy, Debug)]
struct Entry {
    seat: u32,
    /// An index into the survey's first stops.
    first_stop: u32,
    beyond: f32,
}

#[derive(Debug)]
struct Survey {
    /// The bends and seats that are a straight walk away.
    first_stops: Vec<Point>,
    /// In the order of the seats.
    entries: Vec<Entry>,
}

#[derive(Debug)]
pub(super) struct Surveys {
    seats: PointIndex,
    /// By node: the seats that a route may run straight on to, nearest first.
    last_legs: Vec<OnceLock<Box<[Link]>>>,
    stations: Grid,
    /// By station and horizon; empty on a floor with few places.
    kept: Vec<[OnceLock<Box<Survey>>; HORIZONS.len()]>,
    entries_kept: AtomicUsize,
}

impl Surveys {
    pub(super) fn new(
        space: &Space,
        roadmap: &Roadmap,
        seats: &[Point],
        reachable: &[bool],
    ) -> Self {
        let stations = Grid::new(space.floor, Point::splat(STATION_SPACING));
        let is_busy = seats.len() + roadmap.nodes.len() > FEW_PLACES;
        let seats = seats.iter().copied().enumerate().filter(|&(seat, _)| reachable[seat]);
        Self {
            seats: PointIndex::new(space.floor, roadmap.range / 4.0, seats),
            last_legs: vec![OnceLock::new(); roadmap.nodes.len()],
            stations,
            kept: (0..if is_busy { stations.cell_count() } else { 0 })
                .map(|_| Default::default())
                .collect(),
            entries_kept: AtomicUsize::new(0),
        }
    }

    /// The nearest station that is a straight walk from `point`.
    fn station(&self, space: &Space, point: Point) -> Option<usize> {
        if self.kept.is_empty() {
            return None;
        }
        let mut nearest = None;
        let mut least = STATION_SPACING;
        for station in self.stations.runs(Rect::around(point, STATION_SPACING / 2.0)).flatten() {
            let at = self.stations.centre(station);
            if at.distance(point) < least && space.inner.contains(at) && space.is_clear(point, at) {
                (nearest, least) = (Some(station), at.distance(point));
            }
        }
        nearest
    }
}

impl Router {
    /// Fills `found` with the wanted seats within `radius` on foot and their distances, by seat.
    #[inline]
    pub fn seats_within(
        &mut self,
        terrain: &Terrain,
        from: Point,
        radius: f64,
        wanted: impl Fn(usize) -> bool,
        found: &mut Vec<(usize, f64)>,
    ) {
        let Self { frontier, first_legs, .. } = self;
        let mut read = |survey: &Survey| {
            first_legs.clear();
            first_legs.extend(survey.first_stops.iter().map(|&stop| from.distance(stop)));
            let distance =
                |entry: &Entry| first_legs[entry.first_stop as usize] + f64::from(entry.beyond);
            found.clear();
            sift(
                &survey.entries,
                |entry| (distance(entry) <= radius) & wanted(entry.seat as usize),
                |entry| found.push((entry.seat as usize, distance(entry))),
            );
        };
        let surveys = &terrain.surveys;
        let Some(station) = surveys.station(&terrain.space, from) else {
            return read(&Survey::new(terrain, frontier, from, radius + 0.01));
        };
        let level = HORIZONS.partition_point(|&horizon| horizon < radius + STATION_SPACING);
        let place = &surveys.kept[station][level];
        if let Some(survey) = place.get() {
            return read(survey);
        }
        let at = surveys.stations.centre(station);
        let survey = Survey::new(terrain, frontier, at, HORIZONS[level]);
        read(&survey);
        if surveys.entries_kept.load(Ordering::Relaxed) < MOST_KEPT {
            surveys.entries_kept.fetch_add(survey.entries.len(), Ordering::Relaxed);
            place.get_or_init(|| Box::new(survey));
        }
    }
}

impl Survey {
    fn new(terrain: &Terrain, frontier: &mut Frontier, from: Point, horizon: f64) -> Self {
        let Terrain { space, roadmap, surveys, .. } = terrain;
        let sight = horizon.min(roadmap.range);
        let mut first_stops = Vec::new();
        // By seat: the least distance so far, and the first stop on that way if there is one.
        let mut best = vec![Ranked::new(horizon as f32, u32::MAX); terrain.seats.len()];
        let mut suspect = None;
        let mut is_in_sight =
            |&(_, at): &(usize, Point)| space.is_clear_past(from, at, &mut suspect);
        for (seat, at) in surveys.seats.within(from, sight).filter(&mut is_in_sight) {
            best[seat] = Ranked::new(from.distance(at) as f32, first_stops.len() as u32);
            first_stops.push(at);
        }
        frontier.clear();
        for (node, at) in roadmap.facing(from, sight).filter(is_in_sight) {
            frontier.offer(node, None, from.distance(at) as f32, 0.0);
        }
        let mut first_stop_to = vec![0; roadmap.nodes.len()];
        frontier.flood(roadmap, horizon as f32, |frontier, node| {
            first_stop_to[node] = match frontier.parent(node) {
                Some(parent) => first_stop_to[parent],
                None => {
                    first_stops.push(roadmap.nodes[node].at);
                    first_stops.len() as u32 - 1
                }
            };
            let legs = last_legs(terrain, node);
            for (seat, distance) in onward(legs, frontier.cost(node), horizon as f32) {
                best[seat] = Ranked::new(distance, first_stop_to[node]).min(best[seat]);
            }
        });
        let first_legs: Vec<f32> = first_stops.iter().map(|&at| from.distance(at) as f32).collect();
        let entry = |(seat, way): (u32, Ranked)| {
            let (distance, first_stop) = (way.distance(), way.number());
            let first_leg = first_legs.get(first_stop as usize)?;
            Some(Entry { seat, first_stop, beyond: distance - first_leg })
        };
        let mut entries: Vec<Entry> = (0..).zip(best).filter_map(entry).collect();
        entries.shrink_to_fit();
        first_stops.shrink_to_fit();
        Self { first_stops, entries }
    }
}

fn last_legs(terrain: &Terrain, node: usize) -> &[Link] {
    let Terrain { space, roadmap, surveys, .. } = terrain;
    surveys.last_legs[node].get_or_init(|| {
        let from = roadmap.nodes[node].at;
        let seats = surveys.seats.within(from, roadmap.range);
        let mut legs: Box<[Link]> = seats
            .filter(|&(_, at)| roadmap.joins(space, node, at))
            .map(|(seat, at)| Link { to: seat as u32, length: from.distance(at) as f32 })
            .collect();
        legs.sort_unstable_by_key(Link::rank);
        legs
    })
}
