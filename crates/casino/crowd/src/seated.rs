//! Where the bodies that do not move are.

use ridotto_floor::{Grid, Point, Rect};

/// Metres along the side of a cell.
const CELL: f64 = 3.0;

/// Each body is listed in every cell within `range` of it, so a walker reads only its own cell.
pub(crate) struct Seated {
    grid: Grid,
    range: f64,
    cells: Vec<Vec<Point>>,
}

impl Seated {
    pub(crate) fn new(floor: Rect, range: f64) -> Self {
        let grid = Grid::new(floor, Point::splat(CELL.max(range)));
        Self { grid, range, cells: vec![Vec::new(); grid.cell_count()] }
    }

    pub(crate) fn insert(&mut self, at: Point) {
        for cell in self.grid.runs(Rect::around(at, self.range)).flatten() {
            self.cells[cell].push(at);
        }
    }

    pub(crate) fn remove(&mut self, at: Point) {
        for cell in self.grid.runs(Rect::around(at, self.range)).flatten() {
            if let Some(index) = self.cells[cell].iter().position(|&body| body == at) {
                self.cells[cell].swap_remove(index);
            }
        }
    }

    /// Every seated body within range of `point`, and some that are further.
    #[inline(always)]
    pub(crate) fn near(&self, point: Point) -> &[Point] {
        &self.cells[self.grid.cell_of(point)]
    }
}
