//! The graph that routes follow: nodes at corners, linked where a body can walk straight.
//!
//! On a plain floor every such pair is linked. On a busy one links are limited in length, which
//! keeps the graph's size in step with the floor's, and relay nodes carry routes over open ground.

use super::nodes::{self, Node};
use super::ranked::Ranked;
use crate::geometry::{Lists, Point, PointIndex, Space};

/// A floor with no more corner nodes than this has links of any length.
const FEW_NODES: usize = 200;

/// The longest link on any other floor, in metres: the first of these that is within budget.
const RANGES: [f64; 6] = [44.0, 28.0, 16.0, 9.0, 5.0, 3.0];

/// Enough for links three along and one across, which keeps detours by relays to about 1%.
const RELAYS_IN_RANGE: f64 = 3.2;

/// The budget: pairs of a node or seat with a node in range, in all and for each on average.
const MOST_PAIRS: usize = 40_000_000;
const MOST_PAIRS_EACH: usize = 700;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) length: f32,
}

impl Link {
    pub(super) fn rank(&self) -> Ranked {
        Ranked::new(self.length, self.to)
    }
}

/// Where links in order of length lead, and at what cost from `so_far`, as far as `limit`.
#[inline]
pub(super) fn onward(
    links: &[Link],
    so_far: f32,
    limit: f32,
) -> impl Iterator<Item = (usize, f32)> {
    let costs = links.iter().map(move |link| (link.to as usize, so_far + link.length));
    costs.take_while(move |&(_, cost)| cost <= limit)
}

#[derive(Debug)]
pub(super) struct Roadmap {
    pub(super) nodes: Vec<Node>,
    /// By node, shortest first.
    pub(super) links: Lists<Link>,
    /// The longest link, and the furthest that any point looks for a node.
    pub(super) range: f64,
    pub(super) index: PointIndex,
}

impl Roadmap {
    pub(super) fn new(space: &Space, seats: &[Point]) -> Self {
        let corners = nodes::corners(space);
        let mut roadmap = Self::unlinked(space, corners.clone(), space.floor.size().length());
        if corners.len() > FEW_NODES {
            for range in RANGES {
                let relays = nodes::relays(space, range / RELAYS_IN_RANGE);
                roadmap = Self::unlinked(space, [&corners[..], &relays].concat(), range);
                if roadmap.is_within_budget(seats) {
                    break;
                }
            }
        }
        roadmap.link(space);
        roadmap
    }

    /// The nodes within `radius` that a route from `point` could bend at first, walls aside.
    pub(super) fn facing(&self, point: Point, radius: f64) -> impl Iterator<Item = (usize, Point)> {
        self.index.within(point, radius).filter(move |&(node, _)| self.nodes[node].faces(point))
    }

    /// Whether a route could run straight between `node` and `point`.
    pub(super) fn joins(&self, space: &Space, node: usize, point: Point) -> bool {
        let node = &self.nodes[node];
        (node.at - point).squared() <= self.range * self.range
            && node.faces(point)
            && space.is_clear(point, node.at)
    }

    /// Some wanted node that `point` can walk straight to. Near ones are tried first.
    pub(super) fn foothold(
        &self,
        space: &Space,
        point: Point,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        [self.range / 8.0, self.range].into_iter().find_map(|radius| {
            let mut near = self.facing(point, radius);
            near.find(|&(node, at)| wanted(node) && space.is_clear(point, at)).map(|(node, _)| node)
        })
    }

    fn unlinked(space: &Space, nodes: Vec<Node>, range: f64) -> Self {
        let places = nodes.iter().map(|node| node.at).enumerate();
        let index = PointIndex::new(space.floor, range / 4.0, places);
        Self { nodes, links: Lists::default(), range, index }
    }

    fn is_within_budget(&self, seats: &[Point]) -> bool {
        let points = self.nodes.iter().map(|node| node.at).chain(seats.iter().copied());
        let pairs: usize = points.map(|at| self.index.most_within(at, self.range)).sum();
        pairs <= MOST_PAIRS.min(MOST_PAIRS_EACH * (self.nodes.len() + seats.len()))
    }

    fn link(&mut self, space: &Space) {
        let mut entries = Vec::new();
        let mut suspect = None;
        for (from, node) in self.nodes.iter().enumerate() {
            for (to, at) in self.facing(node.at, self.range) {
                if to > from && node.faces(at) && space.is_clear_past(node.at, at, &mut suspect) {
                    let length = node.at.distance(at) as f32;
                    entries.push((from as u32, Link { to: to as u32, length }));
                    entries.push((to as u32, Link { to: from as u32, length }));
                }
            }
        }
        self.links = Lists::new(self.nodes.len(), &entries);
        self.links.sort_each_by_key(Link::rank);
    }
}
