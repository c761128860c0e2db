//! Where a body's centre may be, and which straight lines it may follow.

use super::obstacle::merged;
use super::{Grid, Lists, Obstacle, Point, Rect, Shape};

/// Added to a body's radius, so that rounding never brings it nearer to a wall than that.
const ROUNDING: f64 = 1e-6;

/// Cells grow until the shapes take no more places than this in them.
const MOST_ENTRIES: f64 = 4e6;

/// The floor less its obstacles, for bodies of one size.
#[derive(Debug)]
pub(crate) struct Space {
    pub(crate) floor: Rect,
    /// The floor less a body's radius all round.
    pub(crate) inner: Rect,
    pub(crate) body_radius: f64,
    pub(crate) shapes: Vec<Shape>,
    bounds: Vec<Rect>,
    grid: Grid,
    cells: Lists<u32>,
}

impl Space {
    pub(crate) fn new(size: Point, obstacles: &[Obstacle], body_radius: f64) -> Self {
        let floor = Rect { min: Point::ZERO, max: size };
        let radius = body_radius + ROUNDING;
        // Closing a slit of half a radius takes from the floor a notch only 3% of a radius deep.
        let shapes: Vec<Shape> = merged(obstacles, body_radius / 2.0)
            .into_iter()
            .map(|obstacle| Shape::new(obstacle, radius))
            .filter(|shape| shape.is_finite() && shape.bounds().meets(floor))
            .collect();
        let grid = Grid::new(floor, Point::splat(cell_side(size, &shapes)));
        let mut entries = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            entries.extend(cells_under(&grid, shape).map(|cell| (cell as u32, index as u32)));
        }
        let bounds = shapes.iter().map(Shape::bounds).collect();
        let cells = Lists::new(grid.len(), &entries);
        Self { floor, inner: floor.grown(-radius), body_radius, shapes, bounds, grid, cells }
    }

    pub(crate) fn is_free(&self, point: Point) -> bool {
        let here = self.cells.list(self.grid.cell_of(point));
        self.inner.contains(point) && !here.iter().any(|&i| self.shapes[i as usize].contains(point))
    }

    /// Whether a body can walk straight between two points of `inner`.
    pub(crate) fn is_clear(&self, from: Point, to: Point) -> bool {
        self.blocker(from, to).is_none()
    }

    /// A shape in the way between two points, if there is any.
    pub(crate) fn blocker(&self, from: Point, to: Point) -> Option<usize> {
        let span = Rect::spanning(from, to);
        let blocks = |&i: &usize| self.bounds[i].meets(span) && self.shapes[i].blocks(from, to);
        let search = |run| {
            let mut shapes = self.cells.run(run).iter().map(|&index| index as usize);
            // What is near the start is likeliest to be in the way.
            if from.x < to.x { shapes.find(blocks) } else { shapes.rfind(blocks) }
        };
        if span.size().y < self.grid.cell_size().y {
            self.grid.runs(span).find_map(search)
        } else {
            self.grid.runs_along(from, to, ROUNDING).find_map(search)
        }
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
