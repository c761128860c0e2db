//! Where a body's centre may be, and which straight lines it may follow.

use super::clearance::Clearance;
use super::obstacle::merged;
use super::{Grid, Lists, Obstacle, Point, Rect, Shape, lesser};
use std::hint::select_unpredictable;
use std::ops::Range;

/// Added to a body's radius, so that rounding never brings it nearer to a wall than that.
const ROUNDING: f64 = 1e-6;

/// Metres that a move along a wall keeps spare, so that rounding cannot turn it into a hit.
const SPARE: f64 = 1e-6;

/// Cells grow until the shapes take no more places than this in them.
const MOST_ENTRIES: f64 = 4e6;

/// The floor less its obstacles, for bodies of one size.
#[derive(Debug)]
pub struct Space {
    /// The whole floor.
    pub floor: Rect,
    /// The floor less a body's radius all round.
    pub inner: Rect,
    /// Half the width of a body.
    pub body_radius: f64,
    pub(crate) shapes: Vec<Shape>,
    bounds: Vec<Rect>,
    grid: Grid,
    cells: Lists<u32>,
    clearance: Clearance,
}

impl Space {
    pub(crate) fn new(size: Point, obstacles: &[Obstacle], body_radius: f64) -> Self {
        let floor = Rect { min: Point::ZERO, max: size };
        let radius = body_radius + ROUNDING;
        // Closing a slit of half a radius takes from the floor a notch only 3% of a radius deep.
        let shapes: Vec<Shape> = merged(obstacles, body_radius / 2.0)
            .into_iter()
            .map(|obstacle| obstacle.grown(radius))
            .filter(|shape| shape.is_finite() && shape.bounds().meets(floor))
            .collect();
        let grid = Grid::new(floor, Point::splat(cell_side(size, &shapes)));
        let mut entries = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            entries.extend(cells_under(&grid, shape).map(|cell| (cell as u32, index as u32)));
        }
        let bounds = shapes.iter().map(Shape::bounds).collect();
        let cells = Lists::new(grid.cell_count(), &entries);
        let inner = floor.grown(-radius);
        let clearance = Clearance::default();
        let space = Self { floor, inner, body_radius, shapes, bounds, grid, cells, clearance };
        let near = |area| space.shapes_near(area).map(|index| &space.shapes[index]);
        Self { clearance: Clearance::new(floor, inner, near), ..space }
    }

    pub(crate) fn is_free(&self, point: Point) -> bool {
        let here = self.cells.list(self.grid.cell_of(point));
        self.inner.contains(point) && !here.iter().any(|&i| self.shapes[i as usize].contains(point))
    }

    /// Whether a body can walk straight between two points of `inner`.
    #[inline]
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        self.blocker(from, to).is_none()
    }

    /// Whether a short move stays on the floor and touches nothing.
    #[inline(always)]
    pub fn allows(&self, from: Point, step: Point) -> bool {
        self.clearance.allows(from, step)
            || self.inner.contains(from + step) && self.is_clear(from, from + step)
    }

    /// As [`Space::is_clear`], for one of many like lines: `suspect` is the shape that blocked the
    /// last, which is tried first.
    #[inline]
    pub fn is_clear_past(&self, from: Point, to: Point, suspect: &mut Option<usize>) -> bool {
        if suspect.is_some_and(|shape| self.shapes[shape].blocks(from, to)) {
            return false;
        }
        *suspect = self.blocker(from, to);
        suspect.is_none()
    }

    /// The move `step` from `from`, slid along any wall that it would touch, or else no move.
    #[inline(always)]
    pub fn slide(&self, from: Point, step: Point) -> Point {
        if self.clearance.allows(from, step) { step } else { self.slide_near_walls(from, step) }
    }

    #[inline(never)]
    fn slide_near_walls(&self, from: Point, mut step: Point) -> Point {
        for _ in 0..3 {
            if !self.inner.contains(from + step) {
                step = self.inner.grown(-SPARE).nearest(from + step) - from;
            }
            let Some(blocker) = self.blocker(from, from + step) else { return step };
            // A shape is convex, so a move that stays behind its nearest tangent cannot touch it.
            let shape = &self.shapes[blocker];
            let outward = shape.offset(from).unit();
            let room = (shape.gap(from) - SPARE).max(0.0);
            step += outward * (-step.dot(outward) - room).max(0.0);
        }
        Point::ZERO
    }

    /// A shape in the way between two points, if there is any.
    fn blocker(&self, from: Point, to: Point) -> Option<usize> {
        let span = Rect::spanning(from, to);
        let spare = self.grid.cell_size() - span.size();
        if lesser(spare.x, spare.y) > 0.0 {
            self.blocker_among(self.grid.runs(span), from, to)
        } else {
            self.blocker_among(self.grid.runs_along(from, to, ROUNDING), from, to)
        }
    }

    #[inline(always)]
    fn blocker_among(
        &self,
        runs: impl Iterator<Item = Range<usize>>,
        from: Point,
        to: Point,
    ) -> Option<usize> {
        let span = Rect::spanning(from, to);
        for run in runs {
            let shapes = self.cells.run(run);
            for count in 0..shapes.len() {
                // What is near the start is likeliest to be in the way.
                let place = select_unpredictable(from.x < to.x, count, shapes.len() - 1 - count);
                let index = shapes[place] as usize;
                if self.bounds[index].meets(span) && self.shapes[index].blocks(from, to) {
                    return Some(index);
                }
            }
        }
        None
    }

    /// The unit vector away from the nearest shape, if there is one within `reach` of `point`.
    #[inline]
    pub fn away_from_wall(&self, point: Point, reach: f64) -> Option<Point> {
        let near = self.shapes_near(Rect::around(point, reach)).map(|index| &self.shapes[index]);
        let nearest = near.min_by(|a, b| a.gap(point).total_cmp(&b.gap(point)))?;
        (nearest.gap(point) < reach).then(|| nearest.offset(point).unit())
    }

    /// The shapes that may touch `area`, some of them more than once.
    pub(crate) fn shapes_near(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.grid.runs(area).flat_map(|run| self.cells.run(run)).map(|&index| index as usize)
    }
}

fn cell_side(size: Point, shapes: &[Shape]) -> f64 {
    let entries = |side: f64| -> f64 {
        let across = |half: f64, reach: f64| 2.0 * (half + reach).min(size.length()) / side + 2.0;
        shapes.iter().map(|s| across(s.half.x, s.reach) * across(s.half.y, s.reach)).sum()
    };
    let mut side = (size.x * size.y / (4 * shapes.len() + 1) as f64).sqrt().clamp(0.5, 8.0);
    while side < size.length() && entries(side) > MOST_ENTRIES {
        side *= 1.5;
    }
    side
}

fn cells_under(grid: &Grid, shape: &Shape) -> impl Iterator<Item = usize> {
    let runs: Vec<_> = if shape.half.y > 0.0 {
        grid.runs(shape.bounds()).collect()
    } else {
        grid.runs_along(shape.placed(-shape.half), shape.placed(shape.half), shape.reach).collect()
    };
    runs.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::{Key, Stream};

    fn offset(stream: &mut Stream, most: f64) -> Point {
        Point::new(2.0 * stream.uniform() - 1.0, 2.0 * stream.uniform() - 1.0) * most
    }

    #[test]
    fn a_move_is_allowed_just_when_every_point_on_it_is_free() {
        const SAMPLES: u32 = 200;
        let stream = &mut Key::new(1).stream();
        // Far from the origin, where single precision is at its worst.
        let (size, middle) = (Point::new(2000.0, 12.0), Point::new(1994.0, 6.0));
        let obstacle = |number| {
            let from = middle + offset(stream, 5.0);
            let to = from + offset(stream, 2.0);
            let line = Obstacle::Line { from, to, thickness: 0.05 };
            if number < 5 { line } else { Obstacle::Rect(Rect::spanning(from, to)) }
        };
        let space = Space::new(size, &(0..10).map(obstacle).collect::<Vec<_>>(), 0.2);
        let (mut blocked, mut quick) = (0, 0);
        for most in [0.5, 0.5, 8.0].into_iter().cycle().take(6_000) {
            let (from, step) = (middle + offset(stream, 6.0), offset(stream, most));
            if !space.is_free(from) {
                continue;
            }
            let gap = |at: Point| space.shapes.iter().map(|shape| shape.gap(at)).fold(1.0, lesser);
            let samples = (0..=SAMPLES).map(|n| from + step * (f64::from(n) / f64::from(SAMPLES)));
            let least_gap = samples.map(gap).fold(1.0, lesser);
            if least_gap < 0.0 || !space.inner.contains(from + step) {
                assert!(!space.allows(from, step), "{from:?} by {step:?}");
                blocked += 1;
            } else if least_gap > step.length() / f64::from(SAMPLES) {
                assert!(space.allows(from, step), "{from:?} by {step:?}");
                quick += u32::from(space.clearance.allows(from, step));
            }
        }
        assert!(blocked > 1_000 && quick > 1_000, "{blocked} {quick}");
    }
}
