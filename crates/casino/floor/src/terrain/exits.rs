//! How far each node is from the nearest door on foot.

use super::doorway::Doorway;
use super::frontier::Frontier;
use super::roadmap::Roadmap;
use crate::geometry::{Point, PointIndex, Space};

#[derive(Debug)]
pub(super) struct Exits {
    /// By node; infinite where no door leads.
    pub(super) distances: Vec<f32>,
    /// By node: the spot in a door that its way out runs straight to, if it bends no more.
    pub(super) last_legs: Vec<Option<Point>>,
    /// By node: a number shared by the nodes that routes join, where some door leads.
    pub(super) regions: Vec<Option<u32>>,
    spots: PointIndex,
}

impl Exits {
    pub(super) fn new(space: &Space, roadmap: &Roadmap, doorways: &[Doorway]) -> Self {
        let spots = || doorways.iter().flat_map(|doorway| doorway.spots.iter().copied());
        let count = roadmap.nodes.len();
        let mut frontier = Frontier::new(roadmap);
        let mut last_legs = vec![None; count];
        for spot in spots() {
            for (node, at) in roadmap.facing(spot, roadmap.range) {
                let length = spot.distance(at) as f32;
                if length < frontier.cost(node) && space.is_clear(spot, at) {
                    frontier.offer(node, None, length, 0.0);
                    last_legs[node] = Some(spot);
                }
            }
        }
        frontier.flood(roadmap, f32::INFINITY, |frontier, node| {
            if frontier.parent(node).is_some() {
                last_legs[node] = None;
            }
        });
        let distances: Vec<f32> = (0..count).map(|node| frontier.cost(node)).collect();
        let regions = regions(roadmap, &distances);
        let spots = PointIndex::new(space.floor, roadmap.range / 2.0, spots().enumerate());
        Self { distances, last_legs, regions, spots }
    }

    /// Whether some door leads to the free point `point`.
    pub(super) fn serve(&self, space: &Space, roadmap: &Roadmap, point: Point) -> bool {
        roadmap.foothold(space, point, |node| self.regions[node].is_some()).is_some()
            || self.nearest_in_sight(space, roadmap, point).is_some()
    }

    /// The nearest spot in a door that is in range and a straight walk from `point`.
    pub(super) fn nearest_in_sight(
        &self,
        space: &Space,
        roadmap: &Roadmap,
        point: Point,
    ) -> Option<Point> {
        let mut nearest: Option<Point> = None;
        for (_, spot) in self.spots.within(point, roadmap.range) {
            let is_nearer = |best: Point| (spot - point).squared() < (best - point).squared();
            if nearest.is_none_or(is_nearer) && space.is_clear(point, spot) {
                nearest = Some(spot);
            }
        }
        nearest
    }
}

fn regions(roadmap: &Roadmap, distances: &[f32]) -> Vec<Option<u32>> {
    let mut regions = vec![None; distances.len()];
    let mut pending = Vec::new();
    for first in (0..distances.len()).filter(|&node| distances[node].is_finite()) {
        pending.push(first);
        while let Some(node) = pending.pop() {
            if regions[node].is_none() {
                regions[node] = Some(first as u32);
                let linked = roadmap.links.list(node).iter().map(|link| link.to as usize);
                pending.extend(linked.filter(|&next| regions[next].is_none()));
            }
        }
    }
    regions
}
