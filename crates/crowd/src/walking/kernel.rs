//! Sums over the walkers near one walker, eight at a time or one at a time.
//!
//! Both kernels keep eight running sums and add them up in one order, using only operations that
//! IEEE 754 rounds exactly. So they agree to the bit, on every CPU.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};
use std::ops::Range;

pub(super) const LANES: usize = 8;

/// Which code sums over neighbours. The results are identical.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kernel {
    /// The widest vector instructions that the CPU has.
    #[default]
    Vector,
    /// Plain arithmetic, as a check on the other.
    Scalar,
}

/// Walkers' x, y and velocity, a column each, with [`LANES`] spare rows at the end.
pub(super) type Columns = [Vec<f32>; 4];

/// Squared distances.
#[derive(Clone, Copy, Debug)]
pub(super) struct Radii {
    pub(super) perception: f32,
    pub(super) avoid: f32,
    /// Near enough to collide in this step.
    pub(super) contact: f32,
}

/// The rows to sum over, for the walker in row `own`.
pub(super) struct Query<'a> {
    pub(super) columns: &'a Columns,
    pub(super) spans: &'a [Range<usize>],
    pub(super) own: usize,
    pub(super) radii: Radii,
}

/// Positions and velocities are relative to the walker's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sums {
    pub(super) count: f32,
    pub(super) position: [f32; 2],
    pub(super) velocity: [f32; 2],
    pub(super) away: [f32; 2],
}

impl Sums {
    #[inline(always)]
    fn of(lanes: [[f32; LANES]; 7]) -> Self {
        let total = |index: usize| {
            let [a, b, c, d, e, f, g, h] = lanes[index];
            ((a + e) + (c + g)) + ((b + f) + (d + h))
        };
        Self {
            count: total(0),
            position: [total(1), total(2)],
            velocity: [total(3), total(4)],
            away: [total(5), total(6)],
        }
    }
}

impl Kernel {
    /// Also appends to `contacts` the rows within the contact radius, in order.
    #[inline]
    pub(super) fn sum(self, level: Level, query: &Query, contacts: &mut Vec<u32>) -> Sums {
        match self {
            Self::Vector => dispatch!(level, simd => vector(simd, query, contacts)),
            Self::Scalar => scalar(query, contacts),
        }
    }
}

fn scalar(query: &Query, contacts: &mut Vec<u32>) -> Sums {
    let &Query { columns, spans, own, radii } = query;
    let mut sums = [[0.0; LANES]; 7];
    for span in spans {
        for row in span.clone().filter(|&row| row != own) {
            let lane = (row - span.start) % LANES;
            let [x, y, vx, vy] = columns.each_ref().map(|column| column[row] - column[own]);
            let squared = x * x + y * y;
            if squared <= radii.perception {
                sums.iter_mut().zip([1.0, x, y, vx, vy]).for_each(|(sum, part)| sum[lane] += part);
            }
            if squared < radii.avoid && squared > 0.0 {
                let scale = 1.0 / squared.sqrt();
                sums[5][lane] -= x * scale;
                sums[6][lane] -= y * scale;
            }
            if squared < radii.contact {
                contacts.push(row as u32);
            }
        }
    }
    Sums::of(sums)
}

#[inline(always)]
fn vector<S: Simd>(simd: S, query: &Query, contacts: &mut Vec<u32>) -> Sums {
    let &Query { columns: [xs, ys, vxs, vys], spans, own, radii } = query;
    let (zero, one) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 1.0));
    let lanes = f32x8::from_slice(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    let (own_x, own_y, own_vx, own_vy) = (xs[own], ys[own], vxs[own], vys[own]);
    let [mut count, mut sum_x, mut sum_y, mut sum_vx, mut sum_vy, mut away_x, mut away_y] =
        [zero; 7];
    for span in spans {
        let mut start = span.start;
        while start < span.end {
            let chunk = start..start + LANES;
            let x = f32x8::from_slice(simd, &xs[chunk.clone()]) - own_x;
            let y = f32x8::from_slice(simd, &ys[chunk.clone()]) - own_y;
            let vx = f32x8::from_slice(simd, &vxs[chunk.clone()]) - own_vx;
            let vy = f32x8::from_slice(simd, &vys[chunk]) - own_vy;
            let rows = lanes + start as i32 as f32;
            let is_other = rows.simd_lt(span.end as i32 as f32) & !rows.simd_eq(own as i32 as f32);
            let squared = x * x + y * y;

            let seen = is_other & squared.simd_le(radii.perception);
            count += seen.select(one, zero);
            sum_x += seen.select(x, zero);
            sum_y += seen.select(y, zero);
            sum_vx += seen.select(vx, zero);
            sum_vy += seen.select(vy, zero);

            let too_near = is_other & squared.simd_lt(radii.avoid) & squared.simd_gt(zero);
            let scale = too_near.select(one / squared.sqrt(), zero);
            away_x -= x * scale;
            away_y -= y * scale;

            let mut touching = (is_other & squared.simd_lt(radii.contact)).to_bitmask();
            while touching != 0 {
                contacts.push(start as u32 + touching.trailing_zeros());
                touching &= touching - 1;
            }
            start += LANES;
        }
    }
    Sums::of([
        count.to_array(),
        sum_x.to_array(),
        sum_y.to_array(),
        sum_vx.to_array(),
        sum_vy.to_array(),
        away_x.to_array(),
        away_y.to_array(),
    ])
}
