//! Things sorted into numbered lists, such as the cells of a grid.

use super::{Grid, Point, Rect};
use crate::bits::sift;
use std::ops::Range;

/// Numbered lists stored end to end, so a run of lists is one slice.
#[derive(Debug, Default)]
pub struct Lists<T> {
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
    #[inline]
    pub fn refill(&mut self, count: usize, entries: &[(u32, T)]) {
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

    pub(crate) fn sort_each_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        for ends in self.starts.windows(2) {
            self.items[ends[0] as usize..ends[1] as usize].sort_unstable_by_key(&key);
        }
    }

    /// All the lists' items, one list after another.
    #[inline]
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Where a run of lists lies among all the items.
    #[inline]
    pub fn span(&self, lists: Range<usize>) -> Range<usize> {
        self.starts[lists.start] as usize..self.starts[lists.end] as usize
    }

    /// The items of some lists in a row.
    pub fn run(&self, lists: Range<usize>) -> &[T] {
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
        Self { grid, cells: Lists::new(grid.cell_count(), &entries) }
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

    /// As [`PointIndex::within`] with a filter, for one that often goes either way.
    #[inline]
    pub(crate) fn sift_within(
        &self,
        (centre, radius): (Point, f64),
        is_wanted: impl Fn(usize, Point) -> bool,
        mut take: impl FnMut(usize, Point),
    ) {
        for run in self.grid.runs(Rect::around(centre, radius)) {
            sift(
                self.cells.run(run),
                |&(id, at)| {
                    ((at - centre).squared() <= radius * radius) & is_wanted(id as usize, at)
                },
                |&(id, at)| take(id as usize, at),
            );
        }
    }

    /// A quick upper bound on the count that [`PointIndex::within`] gives.
    pub(crate) fn most_within(&self, centre: Point, radius: f64) -> usize {
        self.grid.runs(Rect::around(centre, radius)).map(|run| self.cells.span(run).len()).sum()
    }
}
