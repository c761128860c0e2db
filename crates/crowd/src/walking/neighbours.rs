//! The walkers as they stood at the start of a step, sorted by cell.

use super::kernel::{Columns, Kernel, LANES, Query, Radii};
use super::{Movement, Sense};
use crate::geometry::{Grid, Lists, Point, Rect};
use fearless_simd::Level;
use std::ops::Range;

/// Metres allowed for the rounding of positions to single precision.
const ROUNDING: f64 = 1e-3;

pub(super) struct Neighbours {
    kernel: Kernel,
    level: Level,
    radii: Radii,
    /// The largest of the radii, in metres.
    range: f64,
    grid: Grid,
    /// The walker in each row, and the row of each walker.
    sorted: Lists<u32>,
    rows: Vec<u32>,
    columns: Columns,
    entries: Vec<(u32, u32)>,
    spans: Vec<Range<usize>>,
    contacts: Vec<u32>,
}

impl Neighbours {
    pub(super) fn new(movement: &Movement, body_radius: f64, kernel: Kernel) -> Self {
        let Movement { perception_radius, avoid_radius, .. } = *movement;
        let contact = 2.0 * (body_radius + movement.stride()) + ROUNDING;
        let squared = |radius: f64| (radius * radius) as f32;
        Self {
            kernel,
            level: Level::new(),
            radii: Radii {
                perception: squared(perception_radius),
                avoid: squared(avoid_radius),
                contact: squared(contact),
            },
            range: contact.max(perception_radius).max(avoid_radius) + ROUNDING,
            grid: Grid::default(),
            sorted: Lists::default(),
            rows: Vec::new(),
            columns: Columns::default(),
            entries: Vec::new(),
            spans: Vec::new(),
            contacts: Vec::new(),
        }
    }

    /// Takes every walker's position and velocity.
    pub(super) fn sort(&mut self, positions: &[Point], velocities: impl Iterator<Item = Point>) {
        let Some(area) = positions.iter().map(|&at| Rect::spanning(at, at)).reduce(Rect::union)
        else {
            return;
        };
        // Cells grow as the crowd thins, so their number follows the walkers and not the floor.
        // They are narrow because a row of them is read as one run, which then wastes less.
        let size = area.grown(self.range).size();
        let height = (size.x * size.y / positions.len() as f64).sqrt().max(self.range);
        self.grid = Grid::new(area, Point::new(height / 4.0, height));
        self.entries.clear();
        self.entries
            .extend(positions.iter().zip(0..).map(|(&at, i)| (self.grid.cell_of(at) as u32, i)));
        self.sorted.refill(self.grid.len(), &self.entries);

        self.rows.resize(positions.len(), 0);
        (0..).zip(self.sorted.items()).for_each(|(row, &walker)| self.rows[walker as usize] = row);
        self.columns.iter_mut().for_each(|column| column.resize(positions.len() + LANES, 0.0));
        for ((&row, at), velocity) in self.rows.iter().zip(positions).zip(velocities) {
            for (column, value) in self.columns.iter_mut().zip([at.x, at.y, velocity.x, velocity.y])
            {
                column[row as usize] = value as f32;
            }
        }
    }

    /// What a walker senses of the others. It also finds that walker's [`Neighbours::contacts`].
    #[inline]
    pub(super) fn sense(&mut self, walker: usize, position: Point, velocity: Point) -> Sense {
        let mut sense = Sense {
            position,
            velocity,
            mean_position: position,
            mean_velocity: velocity,
            ..Sense::default()
        };
        self.contacts.clear();
        self.spans.clear();
        let runs = self.grid.runs(Rect::around(position, self.range));
        self.spans.extend(runs.map(|run| self.sorted.span(run)));
        if self.spans.iter().map(Range::len).sum::<usize>() == 1 {
            return sense;
        }
        let own = self.rows[walker] as usize;
        let query = Query { columns: &self.columns, spans: &self.spans, own, radii: self.radii };
        let sums = self.kernel.sum(self.level, &query, &mut self.contacts);
        let widen = |[x, y]: [f32; 2]| Point::new(x.into(), y.into());
        let share = 1.0 / f64::from(sums.count.max(1.0));
        sense.neighbours = sums.count as u32;
        sense.mean_position += widen(sums.position) * share;
        sense.mean_velocity += widen(sums.velocity) * share;
        sense.away = widen(sums.away);
        sense
    }

    /// The walkers that the one last sensed could meet in this step.
    pub(super) fn contacts(&self) -> impl Iterator<Item = usize> {
        self.contacts.iter().map(|&row| self.sorted.items()[row as usize] as usize)
    }

    /// Every walker that could by now be touching a body at `point`, and some others.
    pub(super) fn near(&self, point: Point) -> impl Iterator<Item = usize> {
        let runs = self.grid.runs(Rect::around(point, self.range));
        runs.flat_map(|run| self.sorted.run(run)).map(|&walker| walker as usize)
    }
}
