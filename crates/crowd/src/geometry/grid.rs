//! Cells over a rectangle, and lists of things sorted by cell.

use super::point::{greater, lesser};
use super::{Point, Rect};
use std::ops::Range;

/// Equal cells, numbered row by row. A point outside counts as in the nearest cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grid {
    origin: Point,
    cell: Point,
    per_metre: Point,
    columns: u32,
    rows: u32,
}

impl Grid {
    /// Cells no larger than `cell` that fill `area` exactly, so a mirrored floor has mirrored cells.
    pub(crate) fn new(area: Rect, cell: Point) -> Self {
        let size = area.size().max(Point::splat(1e-3));
        let count = |side: f64, cell: f64| ((side / cell + 0.999_999) as u32).clamp(1, 4096);
        let (columns, rows) = (count(size.x, cell.x), count(size.y, cell.y));
        let cell = Point::new(size.x / f64::from(columns), size.y / f64::from(rows));
        let per_metre = Point::new(1.0 / cell.x, 1.0 / cell.y);
        Self { origin: area.min, cell, per_metre, columns, rows }
    }

    pub(crate) fn len(&self) -> usize {
        self.columns as usize * self.rows as usize
    }

    pub(crate) fn cell_size(&self) -> Point {
        self.cell
    }

    pub(crate) fn cell_of(&self, point: Point) -> usize {
        self.index(self.column(point.x), self.row(point.y))
    }

    pub(crate) fn centre(&self, cell: usize) -> Point {
        let (column, row) = (cell as u32 % self.columns, cell as u32 / self.columns);
        let (x, y) = (f64::from(column) + 0.5, f64::from(row) + 0.5);
        self.origin + Point::new(x * self.cell.x, y * self.cell.y)
    }

    /// The cells that `area` touches, as one run for each row.
    #[inline]
    pub(crate) fn runs(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let (left, right) = (self.column(area.min.x), self.column(area.max.x));
        let rows = self.row(area.min.y)..self.row(area.max.y) + 1;
        rows.map(move |row| self.index(left, row)..self.index(right, row) + 1)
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
        let (top, bottom) = (self.row(span.min.y - margin), self.row(span.max.y + margin));
        let is_level = top == bottom || span.size().y < 1e-6;
        let slope = (to.x - from.x) / (to.y - from.y);
        (0..bottom + 1 - top).map(move |count| {
            let row = if from.y < to.y { top + count } else { bottom - count };
            let (mut left, mut right) = (span.min.x, span.max.x);
            if !is_level {
                let y = self.origin.y + f64::from(row) * self.cell.y - from.y;
                let a = from.x + (y - margin) * slope;
                let b = from.x + (y + self.cell.y + margin) * slope;
                (left, right) = (greater(lesser(a, b), left), lesser(greater(a, b), right));
            }
            let (left, right) = (self.column(left - margin), self.column(right + margin));
            self.index(left.min(right), row)..self.index(right, row) + 1
        })
    }

    #[inline]
    fn column(&self, x: f64) -> u32 {
        whole((x - self.origin.x) * self.per_metre.x, self.columns)
    }

    #[inline]
    fn row(&self, y: f64) -> u32 {
        whole((y - self.origin.y) * self.per_metre.y, self.rows)
    }

    fn index(&self, column: u32, row: u32) -> usize {
        (row * self.columns + column) as usize
    }
}

/// `place` rounded down into `0..count`. Adding 2⁵² leaves a rounded number in the low bits,
/// which takes a fraction of the time of a saturating cast.
#[inline]
fn whole(place: f64, count: u32) -> u32 {
    let held = lesser(greater(place - 0.5, 0.0), f64::from(count - 1));
    (held + (1u64 << 52) as f64).to_bits() as u32
}

/// Numbered lists stored end to end, so a run of lists is one slice.
#[derive(Debug, Default)]
pub(crate) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// `count` lists from pairs of list and item. Each list keeps the order given.
    pub(crate) fn new(count: usize, entries: &[(u32, T)]) -> Self {
        let mut lists = Self::default();
        lists.refill(count, entries);
        lists
    }

    /// As [`Lists::new`], in the memory already held. This is a counting sort.
    pub(crate) fn refill(&mut self, count: usize, entries: &[(u32, T)]) {
        self.starts.clear();
        self.starts.resize(count + 1, 0);
        entries.iter().for_each(|&(list, _)| self.starts[list as usize] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.items.resize(entries.len(), T::default());
        for &(list, item) in entries.iter().rev() {
            self.starts[list as usize] -= 1;
            self.items[self.starts[list as usize] as usize] = item;
        }
    }

    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    /// Where a run of lists lies among all the items.
    pub(crate) fn span(&self, lists: Range<usize>) -> Range<usize> {
        self.starts[lists.start] as usize..self.starts[lists.end] as usize
    }

    pub(crate) fn run(&self, lists: Range<usize>) -> &[T] {
        &self.items[self.span(lists)]
    }

    pub(crate) fn list(&self, list: usize) -> &[T] {
        self.run(list..list + 1)
    }
}

/// Fixed points, found by distance.
#[derive(Debug)]
pub(crate) struct PointIndex {
    grid: Grid,
    cells: Lists<(u32, Point)>,
}

impl PointIndex {
    pub(crate) fn new(
        floor: Rect,
        cell: f64,
        points: impl Iterator<Item = (usize, Point)>,
    ) -> Self {
        let grid = Grid::new(floor, Point::splat(cell));
        let entries: Vec<_> =
            points.map(|(id, at)| (grid.cell_of(at) as u32, (id as u32, at))).collect();
        Self { grid, cells: Lists::new(grid.len(), &entries) }
    }

    pub(crate) fn within(
        &self,
        centre: Point,
        radius: f64,
    ) -> impl Iterator<Item = (usize, Point)> {
        let near = self.grid.runs(Rect::around(centre, radius)).flat_map(|run| self.cells.run(run));
        near.filter(move |(_, at)| (*at - centre).squared() <= radius * radius)
            .map(|&(id, at)| (id as usize, at))
    }

    /// A quick upper bound on the count that [`PointIndex::within`] gives.
    pub(crate) fn most_within(&self, centre: Point, radius: f64) -> usize {
        self.grid.runs(Rect::around(centre, radius)).map(|run| self.cells.span(run).len()).sum()
    }
}
