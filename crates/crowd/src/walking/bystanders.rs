//! Turns the move that a walker wants into one that touches nobody.
//!
//! The walker looks along a fan of sixteen headings at once, and takes the one that best combines
//! a free way with a small turn.

use super::kernel::LANES;
use crate::geometry::{Point, Space};
use fearless_simd::{f32x16, mask32x16, prelude::*};

/// Metres kept between bodies. Single precision errs by under 0.4 mm on a floor 2 km long.
pub(super) const SPARE: f64 = 1e-3;

/// Walkers start to step round a seated body this many metres before they would touch it.
pub(super) const FORESIGHT: f64 = 1.2;

/// The fan, in degrees from the wanted heading.
const TURNS: [i16; LANES] =
    [0, 10, -10, 22, -22, 36, -36, 52, -52, 70, -70, 90, -90, 115, -115, 180];

/// How much a walker favours the side that it last turned to, so that it does not dither.
const LEANING: f32 = 0.15;

/// The move that a walker wants, which is clear of walls.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wish {
    /// A unit vector, or zero.
    pub(super) ahead: Point,
    pub(super) length: f64,
    /// How far ahead it minds the seated; at least `length`.
    pub(super) foresight: f64,
}

/// The bodies that one walker could meet in its next move, relative to it.
pub(super) struct Bystanders {
    /// The walkers and then the seated. What lies beyond `count` is scratch.
    xs: Vec<f32>,
    ys: Vec<f32>,
    walkers: usize,
    count: usize,
    /// The distance between the centres of two bodies that touch.
    width: f64,
    cosines: [f32; LANES],
    sines: [f32; LANES],
}

impl Bystanders {
    pub(super) fn new(body_radius: f64) -> Self {
        let fan = TURNS.map(|degrees| Point::at_angle(f64::from(degrees).to_radians()));
        Self {
            xs: Vec::new(),
            ys: Vec::new(),
            walkers: 0,
            count: 0,
            width: 2.0 * body_radius,
            cosines: fan.map(|turn| turn.x as f32),
            sines: fan.map(|turn| turn.y as f32),
        }
    }

    pub(super) fn clear(&mut self) {
        (self.walkers, self.count) = (0, 0);
    }

    /// Adds the chosen lanes. Walkers must come before the seated.
    #[inline(always)]
    pub(super) fn add_walkers<S: Simd>(
        &mut self,
        x: f32x16<S>,
        y: f32x16<S>,
        chosen: mask32x16<S>,
    ) {
        self.reserve(LANES);
        x.compress(chosen).store_slice(&mut self.xs[self.count..self.count + LANES]);
        y.compress(chosen).store_slice(&mut self.ys[self.count..self.count + LANES]);
        self.count += chosen.to_bitmask().count_ones() as usize;
        self.walkers = self.count;
    }

    /// Adds those of `seated` that a walk of `foresight` metres from `from` could touch.
    #[inline(always)]
    pub(super) fn add_seated(&mut self, from: Point, foresight: f64, seated: &[Point]) {
        self.reserve(seated.len());
        let range = foresight + self.width + SPARE;
        for offset in seated.iter().map(|&at| at - from) {
            (self.xs[self.count], self.ys[self.count]) = (offset.x as f32, offset.y as f32);
            self.count += usize::from(offset.squared() < range * range);
        }
    }

    /// Whether the walker would overlap anyone after `step`, or come within rounding of it.
    #[inline(always)]
    pub(super) fn overlap(&self, step: Point) -> bool {
        let width = self.width + 0.45 * SPARE;
        let mut bodies = self.xs[..self.count].iter().zip(&self.ys);
        bodies.any(|(&x, &y)| (Point::new(x.into(), y.into()) - step).squared() < width * width)
    }

    /// The wish, turned or cut short so as to touch nobody. `side` is 1 or -1: its last turn.
    #[inline(always)]
    pub(super) fn dodge<S: Simd>(
        &self,
        simd: S,
        space: &Space,
        from: Point,
        wish: Wish,
        side: &mut f32,
    ) -> Point {
        if self.count == 0 || wish.length == 0.0 {
            return wish.ahead * wish.length;
        }
        let (cos, sin) =
            (f32x16::from_slice(simd, &self.cosines), f32x16::from_slice(simd, &self.sines));
        let (x, y) = (wish.ahead.x as f32, wish.ahead.y as f32);
        let headings = [cos * x - sin * y, cos * y + sin * x];
        let (length, foresight) = (wish.length as f32, wish.foresight as f32);
        let to_walker = self.free_way(simd, headings, 0..self.walkers, length);
        let to_seated = self.free_way(simd, headings, self.walkers..self.count, foresight);

        let share = (to_walker * (1.0 / length)).min(to_seated * (1.0 / foresight));
        let straightness = cos * 0.45 + 0.55;
        let mut merits = share * straightness * straightness * (sin * (*side * LEANING) + 1.0);
        // The sharper the turn, the more it slows.
        let lengths = to_walker.min(to_seated).min((cos * 0.25 + 0.75) * length);
        let is_rounding_seated = to_seated[0] < foresight;
        loop {
            let lane = merits.simd_eq(merits.reduce_max()).to_bitmask().trailing_zeros() as usize;
            // Only a wish too short for single precision leaves no best lane.
            let Some(&moved) = lengths.as_slice().get(lane) else { return Point::ZERO };
            if lane == 0 {
                let is_cut = moved < length;
                return wish.ahead * if is_cut { moved.into() } else { wish.length };
            }
            let turn = Point::new(self.cosines[lane].into(), self.sines[lane].into());
            let heading = wish.ahead.turned(turn);
            // The way round a seated body must not lead between it and its machine.
            let look = if is_rounding_seated { to_seated[lane] } else { moved };
            let end = from + heading * look.into();
            if space.inner.contains(end) && space.is_clear(from, end) {
                *side = self.sines[lane].signum();
                return heading * moved.into();
            }
            merits[lane] = -1.0;
        }
    }

    /// Metres along each heading to the first of `bodies`, up to `limit`.
    #[inline(always)]
    fn free_way<S: Simd>(
        &self,
        simd: S,
        [heading_x, heading_y]: [f32x16<S>; 2],
        bodies: std::ops::Range<usize>,
        limit: f32,
    ) -> f32x16<S> {
        let width = (self.width + SPARE) as f32;
        let zero = f32x16::splat(simd, 0.0);
        let mut free = f32x16::splat(simd, limit);
        for (&x, &y) in self.xs[bodies.clone()].iter().zip(&self.ys[bodies]) {
            let (along, across) = (heading_x * x + heading_y * y, heading_x * y - heading_y * x);
            let depth = -(across * across) + width * width;
            let room = along - depth.abs().sqrt();
            // A body behind is no hindrance, so moving out of an overlap is always allowed.
            free =
                (along.simd_gt(zero) & depth.simd_gt(zero) & room.simd_lt(free)).select(room, free);
        }
        free.simd_gt(zero).select(free, zero)
    }

    #[inline(always)]
    fn reserve(&mut self, more: usize) {
        if self.xs.len() < self.count + more {
            self.xs.resize(self.count + more, 0.0);
            self.ys.resize(self.count + more, 0.0);
        }
    }
}
