//! The walkers sorted by cell, and what each senses of the others.

use super::bystanders::{Bystanders, SPARE};
use super::kernel::{self, Columns, Kernel, LANES, Radii, Sums};
use super::{Movement, Sense};
use crate::geometry::{Grid, Lists, Point, Rect};
use fearless_simd::{Level, dispatch, prelude::*};
use std::ops::Range;

pub(super) struct Neighbours {
    pub(super) kernel: Kernel,
    level: Level,
    radii: Radii,
    /// The larger of the radii, in metres.
    range: f64,
    /// The longest move, and the distance at which two bodies are too close to call apart.
    stride: f64,
    width: f64,
    grid: Grid,
    /// The walker in each row, and the row of each walker.
    sorted: Lists<u32>,
    rows: Vec<u32>,
    columns: Columns,
    sums: Vec<Sums>,
    entries: Vec<(u32, u32)>,
}

impl Neighbours {
    pub(super) fn new(movement: &Movement, body_radius: f64, kernel: Kernel) -> Self {
        let Movement { perception_radius, avoid_radius, .. } = *movement;
        let squared = |radius: f64| (radius * radius) as f32;
        Self {
            kernel,
            level: kernel.level(),
            radii: Radii { perception: squared(perception_radius), avoid: squared(avoid_radius) },
            range: perception_radius.max(avoid_radius) + SPARE,
            stride: movement.stride(),
            width: 2.0 * (body_radius + SPARE),
            grid: Grid::default(),
            sorted: Lists::default(),
            rows: Vec::new(),
            columns: Columns::default(),
            sums: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// Takes every walker's position and velocity at the start of a step. There must be one.
    pub(super) fn observe(&mut self, positions: &[Point], velocities: impl Iterator<Item = Point>) {
        self.sort(positions);
        self.columns.iter_mut().for_each(|column| column.resize(positions.len() + LANES, 0.0));
        for ((&row, at), velocity) in self.rows.iter().zip(positions).zip(velocities) {
            let values = [at.x, at.y, velocity.x, velocity.y];
            for (column, value) in self.columns.iter_mut().zip(values) {
                column[row as usize] = value as f32;
            }
        }
        self.sums.resize(positions.len(), Sums::default());
        dispatch!(self.level, simd => self.sum_all(simd, positions));
    }

    /// What a walker sensed of the others at the start of the step.
    pub(super) fn sense(&self, walker: usize, position: Point, velocity: Point) -> Sense {
        let sums = &self.sums[walker];
        let widen = |[x, y]: [f32; 2]| Point::new(x.into(), y.into());
        let share = 1.0 / f64::from(sums.count.max(1));
        Sense {
            position,
            velocity,
            neighbours: sums.count,
            mean_position: position + widen(sums.position) * share,
            mean_velocity: velocity + widen(sums.velocity) * share,
            away: widen(sums.away),
            ..Sense::default()
        }
    }

    /// Records a walker's move. It stays in its cell until the next step.
    pub(super) fn moved(&mut self, walker: usize, to: Point) {
        let row = self.rows[walker] as usize;
        (self.columns[0][row], self.columns[1][row]) = (to.x as f32, to.y as f32);
    }

    /// Adds the other walkers that one could touch in a move of `length`, where they are by now.
    #[inline(always)]
    pub(super) fn gather<S: Simd>(
        &self,
        simd: S,
        walker: usize,
        from: Point,
        length: f64,
        bystanders: &mut Bystanders,
    ) {
        let [xs, ys, ..] = &self.columns;
        let own = self.rows[walker] as usize;
        let range = length + self.width;
        for span in self.spans(from, range + self.stride) {
            for start in span.clone().step_by(LANES) {
                let x = kernel::load(simd, xs, start) - xs[own];
                let y = kernel::load(simd, ys, start) - ys[own];
                let is_near = (x * x + y * y).simd_lt((range * range) as f32);
                bystanders.add_walkers(x, y, is_near & kernel::others(simd, start..span.end, own));
            }
        }
    }

    /// Every walker that could by now be touching a body at `point`, and some others.
    pub(super) fn near(&self, point: Point) -> impl Iterator<Item = usize> {
        let rows = self.spans(point, self.width + self.stride).flatten();
        rows.map(|row| self.sorted.items()[row] as usize)
    }

    fn sort(&mut self, positions: &[Point]) {
        let spot = |&at: &Point| Rect::spanning(at, at);
        let area = positions.iter().map(spot).fold(spot(&positions[0]), Rect::union);
        // Cells grow as the crowd thins, so their number follows the walkers and not the floor.
        // They are narrow because a row of them is read as one run, which then wastes less.
        let least = self.range.max(self.stride + self.width);
        let size = area.grown(least).size();
        let height = (size.x * size.y / positions.len() as f64).sqrt().max(least);
        self.grid = Grid::new(area, Point::new(height / 4.0, height));
        let cells = positions.iter().map(|&at| self.grid.cell_of(at) as u32);
        self.entries.clear();
        self.entries.extend(cells.zip(0..));
        self.sorted.refill(self.grid.len(), &self.entries);
        self.rows.resize(positions.len(), 0);
        (0..).zip(self.sorted.items()).for_each(|(row, &walker)| self.rows[walker as usize] = row);
    }

    /// Goes by row, since walkers side by side read the same cells.
    #[inline(always)]
    fn sum_all<S: Simd>(&mut self, simd: S, positions: &[Point]) {
        for row in 0..positions.len() {
            let walker = self.sorted.items()[row] as usize;
            let spans = self.spans(positions[walker], self.range);
            self.sums[walker] = match self.kernel {
                Kernel::Vector => kernel::vector(simd, &self.columns, spans, row, self.radii),
                Kernel::Scalar => kernel::scalar(&self.columns, spans, row, self.radii),
            };
        }
    }

    #[inline(always)]
    fn spans(&self, centre: Point, radius: f64) -> impl Iterator<Item = Range<usize>> {
        self.grid.runs(Rect::around(centre, radius)).map(|run| self.sorted.span(run))
    }
}
