//! Sums over the walkers near one walker, sixteen at a time or one at a time.
//!
//! Both kernels keep sixteen running sums and add them up in one order, using only operations
//! that IEEE 754 rounds exactly. So they agree to the bit, on every CPU.

use fearless_simd::{Level, f32x16, mask32x16, prelude::*};
use std::ops::Range;

pub(super) const LANES: usize = 16;

/// Which code sums over neighbours. The results are identical.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kernel {
    /// The widest vector instructions that the CPU has.
    #[default]
    Vector,
    /// Plain arithmetic, as a check on the other.
    Scalar,
}

impl Kernel {
    /// The instructions to use. The scalar kernel keeps to those that the build may assume.
    pub(super) fn level(self) -> Level {
        match self {
            Self::Vector => Level::new(),
            Self::Scalar => Level::baseline(),
        }
    }
}

/// Walkers' x, y and velocity, a column each, with [`LANES`] spare rows at the end.
pub(super) type Columns = [Vec<f32>; 4];

/// Squared distances.
#[derive(Clone, Copy, Debug)]
pub(super) struct Radii {
    pub(super) perception: f32,
    pub(super) avoid: f32,
}

/// Positions and velocities are relative to the walker's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sums {
    pub(super) count: u32,
    pub(super) position: [f32; 2],
    pub(super) velocity: [f32; 2],
    pub(super) away: [f32; 2],
}

/// The sums over the rows in `spans`, for the walker in row `own`.
pub(super) fn scalar(
    columns: &Columns,
    spans: impl Iterator<Item = Range<usize>>,
    own: usize,
    radii: Radii,
) -> Sums {
    let mut count = 0;
    let mut sums = [[0.0; LANES]; 6];
    for span in spans {
        for row in span.clone().filter(|&row| row != own) {
            let lane = (row - span.start) % LANES;
            let [x, y, vx, vy] = columns.each_ref().map(|column| column[row] - column[own]);
            let squared = x * x + y * y;
            if squared <= radii.perception {
                count += 1;
                sums.iter_mut().zip([x, y, vx, vy]).for_each(|(sum, part)| sum[lane] += part);
            }
            if squared < radii.avoid && squared > 0.0 {
                let scale = 1.0 / squared.sqrt();
                sums[4][lane] -= x * scale;
                sums[5][lane] -= y * scale;
            }
        }
    }
    // The order that `reduce_sum` keeps on every CPU.
    let [x, y, vx, vy, away_x, away_y] = sums.map(|sum| {
        let quarter = |i: usize| (sum[i] + sum[i + 8]) + (sum[i + 4] + sum[i + 12]);
        (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
    });
    Sums { count, position: [x, y], velocity: [vx, vy], away: [away_x, away_y] }
}

/// As [`scalar`].
#[inline(always)]
pub(super) fn vector<S: Simd>(
    simd: S,
    [xs, ys, vxs, vys]: &Columns,
    spans: impl Iterator<Item = Range<usize>>,
    own: usize,
    radii: Radii,
) -> Sums {
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let [mut sum_x, mut sum_y, mut sum_vx, mut sum_vy, mut away_x, mut away_y] = [zero; 6];
    let mut count = 0;
    for span in spans {
        for start in span.clone().step_by(LANES) {
            let (x, y) = (load(simd, xs, start) - xs[own], load(simd, ys, start) - ys[own]);
            let squared = x * x + y * y;
            let is_other = others(simd, start..span.end, own);

            let seen = is_other & squared.simd_le(radii.perception);
            count += seen.to_bitmask().count_ones();
            sum_x += seen.select(x, zero);
            sum_y += seen.select(y, zero);
            sum_vx += seen.select(load(simd, vxs, start) - vxs[own], zero);
            sum_vy += seen.select(load(simd, vys, start) - vys[own], zero);

            let too_near = is_other & squared.simd_lt(radii.avoid) & squared.simd_gt(zero);
            let scale = too_near.select(one / squared.sqrt(), zero);
            away_x -= x * scale;
            away_y -= y * scale;
        }
    }
    Sums {
        count,
        position: [sum_x.reduce_sum(), sum_y.reduce_sum()],
        velocity: [sum_vx.reduce_sum(), sum_vy.reduce_sum()],
        away: [away_x.reduce_sum(), away_y.reduce_sum()],
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, column: &[f32], start: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &column[start..start + LANES])
}

/// The lanes, counted from the first of `rows`, that hold one of them other than `own`.
#[inline(always)]
pub(super) fn others<S: Simd>(simd: S, rows: Range<usize>, own: usize) -> mask32x16<S> {
    let inside = (1 << (rows.end - rows.start).min(LANES)) - 1;
    let itself = 1 << own.wrapping_sub(rows.start).min(LANES);
    mask32x16::from_bitmask(simd, inside & !itself)
}
