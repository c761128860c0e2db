//! The walkers sorted by cell, so that each quickly finds those near it.

use crate::Movement;
use crate::fan::{Fan, SPARE};
use crate::kernel::{self, Columns, Kernel, Lanes, Radii, SPARE_ROWS, SQUAD, Sums};
use crate::motion::Motion;
use fearless_simd::{f32x8, prelude::*};
use ridotto_floor::bits::ones;
use ridotto_floor::{Grid, Lists, Point, Rect};

/// How many rows of a strip are tried for a collision at once. These may run past the vicinity, to
/// other true positions or to the spare rows, whose x is far off any floor.
const WINDOW: usize = 32;
const FAR_OFF: f32 = 1e9;

/// Cells are narrow because a strip of them is read as one run, which then wastes less.
const CELL_ASPECT: f64 = 8.0;

/// Rows in two strips that hold whoever a walker could meet in this step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vicinity {
    starts: [u32; 2],
    /// That of the longer run.
    length: u32,
}

pub(crate) struct Neighbours {
    pub(crate) kernel: Kernel,
    radii: Radii,
    /// The larger of the radii, in metres.
    range: f64,
    /// How far apart two walkers can start a step and still meet in it.
    reach: f64,
    grid: Grid,
    /// How many of its cells along a strip make a vicinity.
    vicinity_cells: usize,
    /// The walker in each row, and the row of each walker.
    sorted: Lists<u32>,
    rows: Vec<u32>,
    columns: Columns,
    // Kept only to save allocating and clearing them.
    entries: Vec<(u32, u32)>,
    offsets: [[f32; 2 * WINDOW]; 2],
}

impl Neighbours {
    pub(crate) fn new(movement: &Movement, body_radius: f64, kernel: Kernel) -> Self {
        let Movement { perception_radius, avoid_radius, .. } = *movement;
        let squared = |radius: f64| (radius * radius) as f32;
        Self {
            kernel,
            radii: Radii { perception: squared(perception_radius), avoid: squared(avoid_radius) },
            range: perception_radius.max(avoid_radius) + SPARE,
            reach: 2.0 * (movement.stride() + body_radius + SPARE),
            grid: Grid::default(),
            vicinity_cells: 0,
            sorted: Lists::default(),
            rows: Vec::new(),
            columns: Columns::default(),
            entries: Vec::new(),
            offsets: [[0.0; 2 * WINDOW]; 2],
        }
    }

    /// Takes every walker's position and velocity at the start of a step. There must be one.
    #[inline(always)]
    pub(crate) fn observe(&mut self, motions: &[Motion]) {
        self.sort(motions);
        self.rows.resize(motions.len(), 0);
        self.columns.iter_mut().for_each(|column| column.resize(motions.len() + SPARE_ROWS, 0.0));
        self.columns[0][motions.len()..][..SPARE_ROWS].fill(FAR_OFF);
        for (row, &walker) in self.sorted.items().iter().enumerate() {
            let Motion { position, velocity, .. } = motions[walker as usize];
            self.rows[walker as usize] = row as u32;
            let values = [position.x, position.y, velocity.x, velocity.y];
            for (column, value) in self.columns.iter_mut().zip(values) {
                column[row] = value as f32;
            }
        }
    }

    /// The walkers in each level strip of the floor, from left to right.
    pub(crate) fn strips(&self) -> impl Iterator<Item = &[u32]> {
        self.grid.rows().map(|cells| self.sorted.run(cells))
    }

    /// What walkers at these places, which `area` holds, sense of the others.
    #[inline(always)]
    pub(crate) fn sum<S: Simd>(&self, simd: S, area: Rect, places: [Lanes; 2]) -> Sums {
        let spans = self.grid.runs(area.grown(self.range)).map(|run| self.sorted.span(run));
        match self.kernel {
            Kernel::Vector => kernel::vector(simd, &self.columns, spans, places, self.radii),
            Kernel::Scalar => kernel::scalar(&self.columns, spans, places, self.radii),
        }
    }

    /// Records a walker's move. It stays in its cell until the next step.
    #[inline(always)]
    pub(crate) fn moved(&mut self, walker: usize, to: Point) {
        let row = self.rows[walker] as usize;
        (self.columns[0][row], self.columns[1][row]) = (to.x as f32, to.y as f32);
    }

    /// The vicinity of a walker that started the step at `from`.
    #[inline(always)]
    pub(crate) fn vicinity(&self, from: Point) -> Vicinity {
        let [upper, lower] =
            self.grid.two_runs(from - Point::splat(self.reach), self.vicinity_cells);
        let (upper, lower) = (self.sorted.span(upper), self.sorted.span(lower));
        let length = (upper.end - upper.start).max(lower.end - lower.start) as u32;
        Vicinity { starts: [upper.start as u32, lower.start as u32], length }
    }

    /// The walkers in a vicinity, and some others. One may come twice.
    pub(crate) fn members(&self, vicinity: Vicinity) -> impl Iterator<Item = usize> {
        let run = move |start| {
            self.sorted.items()[start as usize..].iter().take(vicinity.length as usize)
        };
        vicinity.starts.into_iter().flat_map(run).map(|&walker| walker as usize)
    }

    /// Shows a walker's fan the others that are within its range, where they are by now.
    #[inline(always)]
    pub(crate) fn show<S: Simd>(
        &mut self,
        simd: S,
        walker: usize,
        vicinity: Vicinity,
        fan: &mut Fan<S>,
    ) {
        let [xs, ys, ..] = &self.columns;
        let (own, offsets) = (self.rows[walker] as usize, &mut self.offsets);
        let (own_x, own_y, range) = (xs[own], ys[own], fan.range_squared());
        let (mut starts, mut left) = (vicinity.starts.map(|start| start as usize), vicinity.length);
        loop {
            let mut near = 0;
            for (strip, start) in starts.into_iter().enumerate() {
                let (xs, ys) = (&xs[start..start + WINDOW], &ys[start..start + WINDOW]);
                let mut bits = 0;
                for first in (0..WINDOW).step_by(8) {
                    let x = f32x8::from_slice(simd, &xs[first..first + 8]) - own_x;
                    let y = f32x8::from_slice(simd, &ys[first..first + 8]) - own_y;
                    let place = strip * WINDOW + first;
                    x.store_slice(&mut offsets[0][place..place + 8]);
                    y.store_slice(&mut offsets[1][place..place + 8]);
                    bits |= (x * x + y * y).simd_lt(range).to_bitmask() << first;
                }
                let itself = 1 << own.wrapping_sub(start).min(WINDOW);
                near |= (bits & !itself) << (strip * WINDOW);
            }
            for place in ones(near) {
                fan.meet_walker(offsets[0][place], offsets[1][place]);
            }
            if left <= WINDOW as u32 {
                return;
            }
            left -= WINDOW as u32;
            starts = starts.map(|start| (start + WINDOW).min(self.rows.len()));
        }
    }

    #[inline(always)]
    fn sort(&mut self, motions: &[Motion]) {
        let positions = motions.iter().map(|motion| motion.position);
        let area = Rect::holding(motions[0].position, positions.clone());
        // A vicinity must fit in two strips. They grow taller as the crowd thins, which keeps a
        // squad's patch of floor about square.
        let least = self.range.max(2.0 * self.reach + SPARE);
        let size = area.size().max(Point::splat(least));
        let height = (size.x * size.y * SQUAD as f64 / motions.len() as f64).sqrt().max(least);
        self.grid = Grid::covering(area, Point::new(height / CELL_ASPECT, height));
        self.vicinity_cells = self.grid.cells_across(2.0 * self.reach);
        self.entries.clear();
        let entry = |(walker, at)| (self.grid.cell_of(at) as u32, walker as u32);
        self.entries.extend(positions.enumerate().map(entry));
        self.sorted.refill(self.grid.cell_count(), &self.entries);
    }
}
