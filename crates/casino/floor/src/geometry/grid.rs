//! Cells over a rectangle.

use super::point::{greater, lesser};
use super::{Point, Rect};
use std::ops::Range;

/// The most cells along a side.
const MOST_ALONG: u32 = 4096;

/// Equal cells, numbered row by row. A point outside counts as in the nearest cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grid {
    /// The centres of the first cell and the last.
    first: Point,
    last: Point,
    cell: Point,
    per_metre: Point,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// Cells no larger than `cell` that fill `area` exactly, so a mirrored floor has mirrored cells.
    pub fn new(area: Rect, cell: Point) -> Self {
        let size = area.size().max(Point::splat(1e-3));
        let count = |side: f64, cell: f64| ((side / cell + 0.999_999) as u32).clamp(1, MOST_ALONG);
        let (columns, rows) = (count(size.x, cell.x), count(size.y, cell.y));
        let cell = Point::new(size.x / f64::from(columns), size.y / f64::from(rows));
        Self::from_corner(area.min, cell, [columns, rows])
    }

    /// Cells of just this size from the corner of `area`. The last ones hold whatever is left of it.
    pub fn covering(area: Rect, cell: Point) -> Self {
        let count = |side: f64, cell: f64| ((side / cell) as u32).min(MOST_ALONG - 1) + 1;
        Self::from_corner(
            area.min,
            cell,
            [count(area.size().x, cell.x), count(area.size().y, cell.y)],
        )
    }

    fn from_corner(corner: Point, cell: Point, [columns, rows]: [u32; 2]) -> Self {
        let first = corner + cell * 0.5;
        Self {
            first,
            last: first + cell.scaled(Point::new((columns - 1).into(), (rows - 1).into())),
            cell,
            per_metre: Point::new(1.0 / cell.x, 1.0 / cell.y),
            columns: columns as usize,
            rows: rows as usize,
        }
    }

    /// How many cells it has.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    pub(crate) fn cell_size(&self) -> Point {
        self.cell
    }

    /// The cell that holds a point.
    #[inline(always)]
    pub fn cell_of(&self, point: Point) -> usize {
        let [column, row] = self.place(point);
        self.index(column, row)
    }

    pub(crate) fn centre(&self, cell: usize) -> Point {
        let place = Point::new((cell % self.columns) as f64, (cell / self.columns) as f64);
        self.first + self.cell.scaled(place)
    }

    /// The cells of each row.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> + use<'_> {
        (0..self.rows).map(|row| self.index(0, row)..self.index(0, row + 1))
    }

    /// The cells that `area` touches, as one run for each row.
    #[inline(always)]
    pub fn runs(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let ([left, top], [right, bottom]) = (self.place(area.min), self.place(area.max));
        (top..bottom + 1).map(move |row| self.index(left, row)..self.index(right, row) + 1)
    }

    /// The most cells in a row that an area of this width can touch.
    pub fn cells_across(&self, width: f64) -> usize {
        (width * self.per_metre.x) as usize + 2
    }

    /// So many cells from the one at `corner`, and as many below. They may run on into the next row.
    #[inline(always)]
    pub fn two_runs(&self, corner: Point, cells: usize) -> [Range<usize>; 2] {
        let (first, end) = (self.cell_of(corner), self.cell_count());
        let below = first + self.columns;
        [first..end.min(first + cells), end.min(below)..end.min(below + cells)]
    }

    /// Runs that cover every point within `margin` of a line, row by row from its start.
    #[inline]
    pub(crate) fn runs_along(
        &self,
        from: Point,
        to: Point,
        margin: f64,
    ) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let span = Rect::spanning(from, to);
        let [[_, top], [_, bottom]] =
            [span.grown(margin).min, span.grown(margin).max].map(|at| self.place(at));
        let is_level = top == bottom || span.size().y < 1e-6;
        let slope = (to.x - from.x) / (to.y - from.y);
        let across = (self.cell.y / 2.0 + margin) * slope.abs();
        (0..bottom + 1 - top).map(move |count| {
            let row = if from.y < to.y { top + count } else { bottom - count };
            let (mut left, mut right) = (span.min.x, span.max.x);
            if !is_level {
                let y = self.first.y + f64::from(row as u32) * self.cell.y;
                let middle = from.x + (y - from.y) * slope;
                (left, right) = (greater(middle - across, left), lesser(middle + across, right));
            }
            let [left, right] =
                [left - margin, right + margin].map(|x| self.place(Point::splat(x))[0]);
            self.index(left.min(right), row)..self.index(right, row) + 1
        })
    }

    /// The column and row whose centre is nearest. Adding 2⁵² leaves a rounded number in the low
    /// bits, which takes a fraction of the time of a cast.
    #[inline(always)]
    fn place(&self, point: Point) -> [usize; 2] {
        let place = (point.max(self.first).min(self.last) - self.first).scaled(self.per_metre);
        let Point { x, y } = place + Point::splat((1u64 << 52) as f64);
        [x.to_bits() as u32 as usize, y.to_bits() as u32 as usize]
    }

    #[inline]
    fn index(&self, column: usize, row: usize) -> usize {
        row * self.columns + column
    }
}
