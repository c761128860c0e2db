//! Finds units that stand on a wall or on each other.

use super::{Obstacle, Point, Rect, Shape};

/// Pairs `(i, j)` with `i < j` and `j >= first_unit` that overlap by more than `tolerance` metres.
///
/// The overlap is the shortest move that would part them. Line walls have flat ends here.
/// Each `j` appears at most once, in rising order.
pub fn overlaps(obstacles: &[Obstacle], first_unit: usize, tolerance: f64) -> Vec<(usize, usize)> {
    let boxes: Vec<Shape> = obstacles.iter().map(|&obstacle| flat_ended(obstacle)).collect();
    let bounds: Vec<Rect> = boxes.iter().map(|b| b.bounds().grown(-tolerance / 2.0)).collect();
    let mut indices: Vec<usize> = (0..boxes.len()).collect();
    let Some(tree) = Tree::new(&mut indices, &bounds) else { return Vec::new() };
    let pair = |j: usize| {
        let is_hit = |i: usize| depth(&boxes[i], &boxes[j]) > tolerance;
        tree.find_before(j, bounds[j], &is_hit).map(|i| (i, j))
    };
    (first_unit..boxes.len()).filter_map(pair).collect()
}

fn flat_ended(obstacle: Obstacle) -> Shape {
    let shape = obstacle.grown(0.0);
    Shape { half: shape.half + Point::new(0.0, shape.reach), reach: 0.0, ..shape }
}

/// How far two boxes reach into each other, by the separating axis theorem.
fn depth(a: &Shape, b: &Shape) -> f64 {
    let along =
        |axis: Point| a.extent(axis) + b.extent(axis) - (a.centre - b.centre).dot(axis).abs();
    let axes = [a.axis, a.axis.perpendicular(), b.axis, b.axis.perpendicular()];
    axes.into_iter().map(along).fold(f64::INFINITY, f64::min)
}

/// Nested bounding boxes. A search stops at its first hit, so a heap costs no more than a spread.
struct Tree {
    bounds: Rect,
    lowest_index: usize,
    /// The half with the lowest index comes first.
    halves: Option<Box<[Tree; 2]>>,
}

impl Tree {
    fn new(indices: &mut [usize], bounds: &[Rect]) -> Option<Self> {
        let centres = indices.iter().map(|&i| Rect::around(bounds[i].centre(), 0.0));
        let spread = centres.reduce(Rect::union)?.size();
        if let [only] = *indices {
            return Some(Self { bounds: bounds[only], lowest_index: only, halves: None });
        }
        let place = |i: usize| {
            let centre = bounds[i].centre();
            if spread.x > spread.y { centre.x } else { centre.y }
        };
        let middle = indices.len() / 2;
        indices
            .select_nth_unstable_by(middle, |&a, &b| place(a).total_cmp(&place(b)).then(a.cmp(&b)));
        let (low, high) = indices.split_at_mut(middle);
        let mut halves = [Self::new(low, bounds)?, Self::new(high, bounds)?];
        halves.sort_by_key(|half| half.lowest_index);
        Some(Self {
            bounds: halves[0].bounds.union(halves[1].bounds),
            lowest_index: halves[0].lowest_index,
            halves: Some(Box::new(halves)),
        })
    }

    fn find_before(
        &self,
        limit: usize,
        area: Rect,
        is_hit: &impl Fn(usize) -> bool,
    ) -> Option<usize> {
        if self.lowest_index >= limit || !self.bounds.meets(area) {
            return None;
        }
        match &self.halves {
            Some(halves) => halves.iter().find_map(|half| half.find_before(limit, area, is_hit)),
            None => is_hit(self.lowest_index).then_some(self.lowest_index),
        }
    }
}
