//! A quick way to tell that a short move touches nothing.

use super::{Grid, Point, Rect, Shape};

/// The most open room, in metres, that is recorded round a square of floor, and the most squares.
const MOST_ROOM: f64 = 1.25;
const MOST_SQUARES: f64 = 320_000.0;

/// Metres along a square, at least. Smaller ones would tell more, but not fit in the cache.
const LEAST_SIDE: f64 = 0.7;

/// Metres allowed for single precision.
const SLACK: f64 = 1e-3;

/// What is near each small square of the floor.
#[derive(Debug, Default)]
pub(super) struct Clearance {
    grid: Grid,
    squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Square {
    /// The nearest shape lies behind a line: none of it has a product with `outward` above `edge`.
    outward: [i8; 2],
    edge: f32,
    /// The square of a distance, in centimetres, that meets nothing else from anywhere here.
    room: u16,
}

impl Clearance {
    /// `inner` is where a body's centre may be, and `shapes_near` gives all that may touch an area.
    pub(super) fn new<'a, Near: Iterator<Item = &'a Shape>>(
        floor: Rect,
        inner: Rect,
        shapes_near: impl Fn(Rect) -> Near,
    ) -> Self {
        let size = floor.size();
        let side = (size.x * size.y / MOST_SQUARES).sqrt().max(LEAST_SIDE);
        let grid = Grid::new(floor, Point::splat(side));
        let to_corner = grid.cell_size().length() / 2.0 + SLACK;
        let square = |cell: usize| {
            let centre = grid.centre(cell);
            Square::new(
                inner,
                shapes_near(Rect::around(centre, MOST_ROOM + to_corner)),
                centre,
                to_corner,
            )
        };
        Self { grid, squares: (0..grid.cell_count()).map(square).collect() }
    }

    /// True only of a move that stays on the floor and touches nothing, and true of most of those.
    #[inline(always)]
    pub(super) fn allows(&self, from: Point, step: Point) -> bool {
        let Square { outward: [x, y], edge, room } = self.squares[self.grid.cell_of(from)];
        let is_in_front = |point: Point| point.dot(Point::new(x.into(), y.into())) > edge.into();
        (step.squared() * 1e4 < room.into()) & is_in_front(from) & is_in_front(from + step)
    }
}

impl Square {
    fn new<'a>(
        inner: Rect,
        near: impl Iterator<Item = &'a Shape>,
        centre: Point,
        to_corner: f64,
    ) -> Self {
        let to_edges = (centre - inner.min).min(inner.max - centre);
        let mut next_gap = to_edges.x.min(to_edges.y).min(MOST_ROOM + to_corner);
        let (mut nearest, mut least_gap) = (None, next_gap);
        for shape in near {
            let gap = shape.gap(centre);
            if gap < least_gap {
                (nearest, next_gap, least_gap) = (Some(shape), least_gap, gap);
            } else if !nearest.is_some_and(|nearest| std::ptr::eq(nearest, shape)) {
                next_gap = next_gap.min(gap);
            }
            if next_gap <= to_corner {
                break;
            }
        }
        let room = (next_gap - to_corner).max(0.0) * 100.0;
        let open = Self { outward: [0; 2], edge: -1.0, room: (room * room) as u16 };
        nearest.map_or(open, |shape| {
            let Point { x, y } = shape.offset(centre).unit() * 127.0;
            let outward = [x as i8, y as i8];
            let rounded = Point::new(outward[0].into(), outward[1].into());
            let extent = (shape.extent(rounded.unit()) + SLACK) * rounded.length();
            Self { outward, edge: (shape.centre.dot(rounded) + extent) as f32, ..open }
        })
    }
}
