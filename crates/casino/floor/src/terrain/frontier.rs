//! The working memory of a search outward over the roadmap, cheapest node first.

use super::ranked::Ranked;
use super::roadmap::{Roadmap, onward};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Costs and parents of the nodes met so far. Clearing it takes time only for those.
#[derive(Debug)]
pub(super) struct Frontier {
    costs: Vec<f32>,
    parents: Vec<Option<u32>>,
    settled: Vec<bool>,
    touched: Vec<u32>,
    queue: Queue,
}

impl Frontier {
    pub(super) fn new(roadmap: &Roadmap) -> Self {
        let count = roadmap.nodes.len();
        Self {
            costs: vec![f32::INFINITY; count],
            parents: vec![None; count],
            settled: vec![false; count],
            touched: Vec::new(),
            queue: Queue::default(),
        }
    }

    pub(super) fn clear(&mut self) {
        for node in self.touched.drain(..) {
            self.costs[node as usize] = f32::INFINITY;
            self.settled[node as usize] = false;
        }
        self.queue.clear();
    }

    pub(super) fn cost(&self, node: usize) -> f32 {
        self.costs[node]
    }

    pub(super) fn parent(&self, node: usize) -> Option<usize> {
        self.parents[node].map(|parent| parent as usize)
    }

    /// Records a way to `node` if it is the best so far. `ahead` is a lower bound on what is left.
    #[inline]
    pub(super) fn offer(&mut self, node: usize, parent: Option<usize>, cost: f32, ahead: f32) {
        if cost < self.costs[node] && !self.settled[node] {
            if self.costs[node] == f32::INFINITY {
                self.touched.push(node as u32);
            }
            self.costs[node] = cost;
            self.parents[node] = parent.map(|parent| parent as u32);
            self.queue.push(cost + ahead, node);
        }
    }

    /// The cost plus bound of the node that is next in line.
    pub(super) fn least(&mut self) -> f32 {
        while self.queue.peek().is_some_and(|(_, node)| self.settled[node]) {
            self.queue.pop();
        }
        self.queue.peek().map_or(f32::INFINITY, |(key, _)| key)
    }

    /// Takes the node that is next in line. Its cost is now final.
    pub(super) fn settle(&mut self) -> Option<usize> {
        self.least();
        let node = self.queue.pop()?;
        self.settled[node] = true;
        Some(node)
    }

    /// Dijkstra's search from the nodes offered so far: `visit` sees each node within `limit`.
    pub(super) fn flood(
        &mut self,
        roadmap: &Roadmap,
        limit: f32,
        mut visit: impl FnMut(&Self, usize),
    ) {
        while let Some(node) = self.settle() {
            visit(self, node);
            for (next, cost) in onward(roadmap.links.list(node), self.costs[node], limit) {
                self.offer(next, Some(node), cost, 0.0);
            }
        }
    }
}

/// Nodes by rising key.
#[derive(Debug, Default)]
pub(super) struct Queue(BinaryHeap<Reverse<Ranked>>);

impl Queue {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn peek(&self) -> Option<(f32, usize)> {
        self.0.peek().map(|Reverse(first)| (first.distance(), first.number() as usize))
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        self.0.pop().map(|Reverse(first)| first.number() as usize)
    }

    pub(super) fn push(&mut self, key: f32, node: usize) {
        self.0.push(Reverse(Ranked::new(key, node as u32)));
    }
}
