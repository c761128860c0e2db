//! Where a body's centre may be, and which straight lines it may follow.

use super::obstacle::merged;
use super::{Grid, Lists, Obstacle, Point, Rect, Shape};

/// Added to a body's radius, so that rounding never brings it nearer to a wall than that.
const ROUNDING: f64 = 1e-6;

/// Metres that a move along a wall keeps spare, so that rounding cannot turn it into a hit.
const SPARE: f64 = 1e-6;

/// The most open room, in metres, that is recorded round a square of floor, and the most squares.
const MOST_ROOM: f64 = 1.25;
const MOST_SQUARES: f64 = 320_000.0;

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
    /// For each small square, the square of a distance that can be walked from anywhere in it.
    squares: Grid,
    room: Vec<f32>,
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
        let inner = floor.grown(-radius);
        let side = (size.x * size.y / MOST_SQUARES).sqrt().max(0.5);
        let (squares, room) = (Grid::new(floor, Point::splat(side)), Vec::new());
        let mut space =
            Self { floor, inner, body_radius, shapes, bounds, grid, cells, squares, room };
        space.room = (0..squares.len()).map(|square| space.room_in(square)).collect();
        space
    }

    pub(crate) fn is_free(&self, point: Point) -> bool {
        let here = self.cells.list(self.grid.cell_of(point));
        self.inner.contains(point) && !here.iter().any(|&i| self.shapes[i as usize].contains(point))
    }

    /// Whether a body can walk straight between two points of `inner`.
    #[inline]
    pub(crate) fn is_clear(&self, from: Point, to: Point) -> bool {
        self.is_in_the_open(from, to - from) || self.blocker(from, to).is_none()
    }

    /// As [`Space::is_clear`], for one of many like lines: `suspect` is the shape that blocked the
    /// last, which is tried first.
    #[inline]
    pub(crate) fn is_clear_past(
        &self,
        from: Point,
        to: Point,
        suspect: &mut Option<usize>,
    ) -> bool {
        if suspect.is_some_and(|shape| self.shapes[shape].blocks(from, to)) {
            return false;
        }
        *suspect = self.blocker(from, to);
        suspect.is_none()
    }

    /// The move `step` from `from`, slid along any wall that it would touch, or else no move.
    #[inline]
    pub(crate) fn slide(&self, from: Point, mut step: Point) -> Point {
        for _ in 0..3 {
            if !self.inner.contains(from + step) {
                step = self.inner.grown(-SPARE).nearest(from + step) - from;
            }
            if self.is_in_the_open(from, step) {
                return step;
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
        for run in self.grid.runs_along(from, to, ROUNDING) {
            let shapes = self.cells.run(run);
            for count in 0..shapes.len() {
                // What is near the start is likeliest to be in the way.
                let index =
                    shapes[if from.x < to.x { count } else { shapes.len() - 1 - count }] as usize;
                if self.bounds[index].meets(span) && self.shapes[index].blocks(from, to) {
                    return Some(index);
                }
            }
        }
        None
    }

    /// The shapes that may touch `area`, some of them more than once.
    pub(crate) fn shapes_near(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.grid.runs(area).flat_map(|run| self.cells.run(run)).map(|&index| index as usize)
    }

    #[inline]
    fn is_in_the_open(&self, from: Point, step: Point) -> bool {
        step.squared() < self.room[self.squares.cell_of(from)].into()
    }

    fn room_in(&self, square: usize) -> f32 {
        let centre = self.squares.centre(square);
        let to_corner = self.squares.cell_size().length() / 2.0 + 1e-3;
        let mut room = MOST_ROOM;
        for shape in self.shapes_near(Rect::around(centre, MOST_ROOM + to_corner)) {
            room = room.min(self.shapes[shape].gap(centre) - to_corner);
            if room <= 0.0 {
                return 0.0;
            }
        }
        (room * room) as f32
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
