//! Shortest routes between points, by A* over the roadmap.

use super::Terrain;
use super::frontier::{Frontier, Queue};
use super::roadmap::onward;
use super::survey::{Survey, Surveyor};
use crate::geometry::{Point, Rect};
use ridotto_chance::Stream;

/// Metres of detour allowed in one search after another. Most routes are nearly straight, and a
/// tight limit leaves few nodes to look at.
const DETOURS: [f64; 3] = [4.0, 16.0, f64::INFINITY];

struct Search {
    from: Point,
    /// The circle in which the first bend lies.
    centre: Point,
    radius: f64,
    /// Only routes shorter than this are found.
    limit: f32,
    salt: u64,
}

/// One run's working memory for searches. A route found is its bends and its end, last first.
#[derive(Debug)]
pub struct Router {
    pub(super) frontier: Frontier,
    /// Nodes that the start may see. Looking is dear, so each waits until it is the best hope.
    first_bends: Queue,
    stops: Vec<Point>,
    pub(super) surveyor: Surveyor,
    /// The last survey that was not kept.
    pub(super) own_survey: Option<Survey>,
}

impl Router {
    /// One for searches of this terrain alone.
    pub fn new(terrain: &Terrain) -> Self {
        let frontier = Frontier::new(&terrain.roadmap);
        let (first_bends, stops, surveyor, own_survey) = Default::default();
        Self { frontier, first_bends, stops, surveyor, own_survey }
    }

    /// The shortest route between two free points.
    pub fn route_between(
        &mut self,
        terrain: &Terrain,
        from: Point,
        to: Point,
        stream: &mut Stream,
    ) -> Option<&[Point]> {
        let Terrain { space, roadmap, .. } = terrain;
        if space.is_clear(from, to) {
            return Some(self.trace(terrain, to, None));
        }
        let ahead = |node: usize| roadmap.nodes[node].at.distance(to) as f32;
        let is_last = |node: usize| roadmap.joins(space, node, to);
        let salt = stream.bits();
        let last = DETOURS.into_iter().find_map(|detour| {
            let limit = from.distance(to) + detour;
            // A route under the limit stays within half of it from the midpoint.
            let (centre, radius) = if limit / 2.0 < roadmap.range {
                ((from + to) * 0.5, limit / 2.0)
            } else {
                (from, roadmap.range)
            };
            self.search(
                terrain,
                &Search { from, centre, radius, limit: limit as f32, salt },
                ahead,
                is_last,
            )
        })?;
        Some(self.trace(terrain, to, Some(last)))
    }

    /// The shortest route to any door.
    pub fn route_out(
        &mut self,
        terrain: &Terrain,
        from: Point,
        stream: &mut Stream,
    ) -> Option<&[Point]> {
        let Terrain { space, roadmap, exits, .. } = terrain;
        let in_sight = exits.nearest_in_sight(space, roadmap, from);
        let limit = in_sight.map_or(f32::INFINITY, |spot| from.distance(spot) as f32);
        let is_last = |node: usize| exits.last_legs[node].is_some();
        let search =
            Search { from, centre: from, radius: roadmap.range, limit, salt: stream.bits() };
        let last = self.search(terrain, &search, |node| exits.distances[node], is_last);
        let end = last.map_or(in_sight, |node| exits.last_legs[node])?;
        Some(self.trace(terrain, end, last))
    }

    /// The shortest route to a random spot that can be reached, at most `range` off along each axis.
    pub fn route_anywhere(
        &mut self,
        terrain: &Terrain,
        (from, range): (Point, f64),
        stream: &mut Stream,
    ) -> Option<&[Point]> {
        let Terrain { space, roadmap, exits, .. } = terrain;
        let mut home = None;
        // The area shrinks as draws miss, so that a small room on a large floor is hit too.
        for attempt in 0..64 {
            let area = Rect::around(from, range / f64::from(1 << (attempt / 8)));
            let (low, high) = (space.inner.nearest(area.min), space.inner.nearest(area.max));
            let size = high - low;
            let spot = low + Point::new(size.x * stream.uniform(), size.y * stream.uniform());
            if !space.is_free(spot) {
                continue;
            }
            if space.is_clear(from, spot) {
                return Some(self.trace(terrain, spot, None));
            }
            let region = *home.get_or_insert_with(|| {
                let foothold = roadmap.foothold(space, from, |node| exits.regions[node].is_some());
                foothold.and_then(|node| exits.regions[node])
            });
            let is_home = |node: usize| region.is_some() && exits.regions[node] == region;
            if roadmap.foothold(space, spot, is_home).is_some() {
                return self.route_between(terrain, from, spot, stream);
            }
        }
        None
    }

    /// The last bend of the shortest route. `ahead` is a lower bound on the metres left from a node.
    fn search(
        &mut self,
        terrain: &Terrain,
        &Search { from, centre, radius, limit, salt }: &Search,
        ahead: impl Fn(usize) -> f32,
        is_last: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let Terrain { space, roadmap, .. } = terrain;
        let Self { frontier, first_bends, .. } = self;
        let first_leg = |node: usize, at: Point| from.distance(at) as f32 + toll(node, salt);
        let mut suspect = None;
        frontier.clear();
        let hope = |node: usize, at: Point| from.distance(at) as f32 + ahead(node);
        first_bends.clear();
        roadmap.index.sift_within(
            (centre, radius),
            |node, at| (hope(node, at) < limit) & roadmap.nodes[node].faces(from),
            |node, at| first_bends.push(hope(node, at), node),
        );
        loop {
            while let Some((hope, node)) = first_bends.peek()
                && hope < frontier.least()
            {
                first_bends.pop();
                let at = roadmap.nodes[node].at;
                if space.is_clear_past(from, at, &mut suspect) {
                    frontier.offer(node, None, first_leg(node, at), ahead(node));
                }
            }
            let node = frontier.settle()?;
            if is_last(node) {
                return Some(node);
            }
            for (next, cost) in onward(roadmap.links.list(node), frontier.cost(node), limit) {
                let ahead = ahead(next);
                if cost + ahead < limit {
                    frontier.offer(next, Some(node), cost + toll(next, salt), ahead);
                }
            }
        }
    }

    fn trace(&mut self, terrain: &Terrain, end: Point, last_bend: Option<usize>) -> &[Point] {
        let bends = std::iter::successors(last_bend, |&node| self.frontier.parent(node));
        self.stops.clear();
        self.stops.push(end);
        self.stops.extend(bends.map(|node| terrain.roadmap.nodes[node].at));
        &self.stops
    }
}

/// Up to a millimetre for passing a node, so that chance and not numbering picks among equal routes.
fn toll(node: usize, salt: u64) -> f32 {
    let mixed = (node as u64 ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed.wrapping_mul(mixed >> 32) >> 54) as f32 * 1e-6
}
