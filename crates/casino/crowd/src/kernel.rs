//! Sums over the neighbours of eight walkers, for all at once or for one at a time.
//!
//! Both kernels add a walker's neighbours in the order of their rows, using only operations that
//! IEEE 754 rounds exactly. So they agree to the bit, on every CPU.

use fearless_simd::{Level, f32x8, f32x16, i32x8, mask32x8, prelude::*};
use ridotto_floor::bits::ones;
use std::ops::Range;

/// How many walkers steer together.
pub(crate) const SQUAD: usize = 8;

/// Keeps a walker's direction from itself at zero, where it would be 0 ÷ 0.
const LEAST_SQUARE: f32 = 1e-30;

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
    pub fn level(self) -> Level {
        match self {
            Self::Vector => Level::new(),
            Self::Scalar => Level::baseline(),
        }
    }
}

/// The most rows that are read at once.
const WINDOW: usize = 48;

/// As many as a word has bits, so that any bit of a window names a row.
pub(crate) const SPARE_ROWS: usize = 64;

/// Walkers' x, y and velocity, a column each, with [`SPARE_ROWS`] at the end.
pub(crate) type Columns = [Vec<f32>; 4];

/// One number for each walker of a squad.
pub(crate) type Lanes = [f32; SQUAD];

/// Squared distances.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Radii {
    pub(crate) perception: f32,
    pub(crate) avoid: f32,
}

/// Each walker is among its own neighbours here. Positions are relative to its own.
#[derive(Default)]
pub(crate) struct Sums {
    pub(crate) count: [i32; SQUAD],
    pub(crate) position: [Lanes; 2],
    pub(crate) velocity: [Lanes; 2],
    pub(crate) away: [Lanes; 2],
}

/// The sums over the rows in `spans`, for walkers at these places.
pub(crate) fn scalar(
    columns: &Columns,
    spans: impl Iterator<Item = Range<usize>>,
    [own_x, own_y]: [Lanes; 2],
    radii: Radii,
) -> Sums {
    let mut sums = Sums::default();
    for row in spans.flatten() {
        let [x, y, vx, vy] = columns.each_ref().map(|column| column[row]);
        for lane in 0..SQUAD {
            let (x, y) = (x - own_x[lane], y - own_y[lane]);
            let squared = x * x + y * y;
            if squared <= radii.perception {
                sums.count[lane] += 1;
                sums.position[0][lane] += x;
                sums.position[1][lane] += y;
                sums.velocity[0][lane] += vx;
                sums.velocity[1][lane] += vy;
            }
            if squared < radii.avoid {
                let scale = 1.0 / (squared + LEAST_SQUARE).sqrt();
                sums.away[0][lane] -= x * scale;
                sums.away[1][lane] -= y * scale;
            }
        }
    }
    sums
}

/// As [`scalar`]. It first sifts the rows by their distance from the box round the walkers.
#[inline(always)]
pub(crate) fn vector<S: Simd>(
    simd: S,
    [xs, ys, vxs, vys]: &Columns,
    spans: impl Iterator<Item = Range<usize>>,
    [own_x, own_y]: [Lanes; 2],
    radii: Radii,
) -> Sums {
    let (own_x, own_y) = (f32x8::load_array(simd, own_x), f32x8::load_array(simd, own_y));
    let corners = [own_x.reduce_min(), own_x.reduce_max(), own_y.reduce_min(), own_y.reduce_max()];
    let [mut count, mut sum_x, mut sum_y, mut sum_vx, mut sum_vy, mut away_x, mut away_y] =
        [f32x8::splat(simd, 0.0); 7];
    for span in spans {
        for start in span.clone().step_by(WINDOW) {
            let [xs, ys, vxs, vys] =
                [xs, ys, vxs, vys].map(|column| &column[start..][..SPARE_ROWS]);
            let in_span = (1 << (span.end - start).min(WINDOW)) - 1;
            let to_box = squared_to_box(simd, [xs, ys], corners);
            for row in ones(within(&to_box, radii.perception) & in_span) {
                let (x, y) = (spread(simd, xs[row]) - own_x, spread(simd, ys[row]) - own_y);
                // Products with 0 and 1 are exact, so fusing them changes no bit.
                let seen = only((x * x + y * y).simd_le(radii.perception), spread(simd, 1.0));
                count += seen;
                sum_x = seen.mul_add(x, sum_x);
                sum_y = seen.mul_add(y, sum_y);
                sum_vx = seen.mul_add(spread(simd, vxs[row]), sum_vx);
                sum_vy = seen.mul_add(spread(simd, vys[row]), sum_vy);
            }
            for row in ones(within(&to_box, radii.avoid) & in_span) {
                let (x, y) = (spread(simd, xs[row]) - own_x, spread(simd, ys[row]) - own_y);
                let squared = x * x + y * y;
                let scale = only(squared.simd_lt(radii.avoid), spread(simd, 1.0))
                    / (squared + LEAST_SQUARE).sqrt();
                away_x -= x * scale;
                away_y -= y * scale;
            }
        }
    }
    Sums {
        count: count.to_int::<i32x8<S>>().to_array(),
        position: [sum_x.to_array(), sum_y.to_array()],
        velocity: [sum_vx.to_array(), sum_vy.to_array()],
        away: [away_x.to_array(), away_y.to_array()],
    }
}

/// The squared distance from each row of a window to a box.
#[inline(always)]
fn squared_to_box<S: Simd>(
    simd: S,
    [xs, ys]: [&[f32]; 2],
    [left, right, top, bottom]: [f32; 4],
) -> [f32x16<S>; WINDOW / 16] {
    let mut squares = [f32x16::splat(simd, 0.0); WINDOW / 16];
    for (part, squared) in squares.iter_mut().enumerate() {
        let x = f32x16::from_slice(simd, &xs[16 * part..][..16]);
        let y = f32x16::from_slice(simd, &ys[16 * part..][..16]);
        let (x, y) = (x - x.max(left).min(right), y - y.max(top).min(bottom));
        *squared = x * x + y * y;
    }
    squares
}

/// A bit for each of a window's squared distances that is at most `limit`.
#[inline(always)]
fn within<S: Simd>(squares: &[f32x16<S>; WINDOW / 16], limit: f32) -> u64 {
    let mut bits = 0;
    for (part, squared) in squares.iter().enumerate() {
        bits |= squared.simd_le(limit).to_bitmask() << (16 * part);
    }
    bits
}

#[inline(always)]
fn spread<S: Simd>(simd: S, value: f32) -> f32x8<S> {
    f32x8::load_array(simd, [value; SQUAD])
}

/// The chosen lanes, with zero in the rest.
#[inline(always)]
fn only<S: Simd>(chosen: mask32x8<S>, values: f32x8<S>) -> f32x8<S> {
    (values.bitcast::<i32x8<S>>() & chosen.to_vector()).bitcast()
}
