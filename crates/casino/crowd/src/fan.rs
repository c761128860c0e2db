//! Turns the move that a walker wants into one that touches nobody.
//!
//! The walker looks along a fan of sixteen headings at once, and takes the one that best combines
//! a free way with a small turn.

use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use ridotto_floor::bits::{bits, ones};
use ridotto_floor::{Point, Space, greater, lesser};
use std::hint::select_unpredictable;

/// Metres kept between bodies. Single precision errs by under 0.4 mm on a floor 2 km long.
pub(crate) const SPARE: f64 = 1e-3;

/// Walkers start to step round a seated body this many metres before they would touch it.
pub(crate) const FORESIGHT: f64 = 1.2;

/// The fan, in degrees from the wanted heading.
const TURNS: [i16; 16] = [0, 10, -10, 22, -22, 36, -36, 52, -52, 70, -70, 90, -90, 115, -115, 180];

/// How much a walker favours the side that it last turned to, so that it does not dither.
const LEANING: f32 = 0.15;

/// The move that a walker wants, which is clear of walls.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wish {
    /// A unit vector, or zero.
    ahead: Point,
    length: f64,
    /// How far ahead it minds the seated; at least `length`.
    foresight: f32,
}

impl Wish {
    /// The wish to move by `step`, of a walker that is `to_aim` metres from where it heads.
    #[inline(always)]
    pub(crate) fn new(step: Point, to_aim: f64) -> Self {
        let length = step.length();
        let foresight = greater(lesser(to_aim, FORESIGHT), length) as f32;
        Self { ahead: step.unit(), length, foresight }
    }

    pub(crate) fn step(&self) -> Point {
        self.ahead * self.length
    }
}

/// The cosine and sine of each turn.
pub(crate) struct Turns([[f32; TURNS.len()]; 2]);

impl Turns {
    pub(crate) fn new() -> Self {
        let turns = TURNS.map(|degrees| Point::at_angle(f64::from(degrees).to_radians()));
        Self([turns.map(|turn| turn.x as f32), turns.map(|turn| turn.y as f32)])
    }
}

/// How far one walker could go along each heading, as far as the bodies met so far allow.
pub(crate) struct Fan<'a, S: Simd> {
    turns: &'a Turns,
    from: Point,
    wish: Wish,
    headings: [f32x16<S>; 2],
    /// The least distance allowed between centres.
    apart: f32,
    to_walker: f32x16<S>,
    to_seated: f32x16<S>,
    /// The squared distance to the nearest body met.
    nearest: f32,
}

impl<'a, S: Simd> Fan<'a, S> {
    /// For bodies whose centres are `width` apart when they touch.
    #[inline(always)]
    pub(crate) fn new(simd: S, turns: &'a Turns, (from, wish): (Point, Wish), width: f64) -> Self {
        let (cos, sin) =
            (f32x16::load_array(simd, turns.0[0]), f32x16::load_array(simd, turns.0[1]));
        let (x, y) = (wish.ahead.x as f32, wish.ahead.y as f32);
        Self {
            turns,
            from,
            wish,
            headings: [cos * x - sin * y, cos * y + sin * x],
            apart: (width + SPARE) as f32,
            to_walker: f32x16::splat(simd, wish.length as f32),
            to_seated: f32x16::splat(simd, wish.foresight),
            nearest: f32::INFINITY,
        }
    }

    /// Walkers further off than the root of this cannot be touched.
    #[inline(always)]
    pub(crate) fn range_squared(&self) -> f32 {
        let range = self.wish.length as f32 + self.apart;
        range * range
    }

    /// Takes account of a walker at this offset.
    #[inline(always)]
    pub(crate) fn meet_walker(&mut self, x: f32, y: f32) {
        self.to_walker = self.shortened(self.to_walker, x, y);
    }

    /// Takes account of those of the seated that are within its foresight.
    #[inline(always)]
    pub(crate) fn meet_seated(&mut self, seated: &[Point]) {
        let (from, range) = (self.from, f64::from(self.wish.foresight + self.apart));
        for bodies in seated.chunks(64) {
            for place in ones(bits(bodies, |&at| (at - from).squared() < range * range)) {
                let Point { x, y } = bodies[place] - from;
                self.to_seated = self.shortened(self.to_seated, x as f32, y as f32);
            }
        }
    }

    /// Whether it has met a body within this many metres of where it stands.
    #[inline(always)]
    pub(crate) fn has_met_within(&self, metres: f64) -> bool {
        f64::from(self.nearest) < metres * metres
    }

    /// Whether nobody met is in the way of the wish.
    #[inline(always)]
    pub(crate) fn is_clear_ahead(&self) -> bool {
        let is_clear = self.to_walker.simd_ge(self.wish.length as f32)
            & self.to_seated.simd_ge(self.wish.foresight);
        is_clear.to_bitmask() & 1 == 1
    }

    /// The wish, turned or cut short so as to touch nobody. `side` is 1 or -1: its last turn.
    #[inline(always)]
    pub(crate) fn best_step(&self, simd: S, space: &Space, side: &mut f32) -> Point {
        let (Wish { ahead, foresight, .. }, [cosines, sines]) = (self.wish, &self.turns.0);
        let length = self.wish.length as f32;
        let (to_walker, to_seated) = (self.to_walker, self.to_seated);
        let is_rounding_seated = to_seated.simd_lt(foresight).to_bitmask() & 1 == 1;
        let (cos, sin) = (f32x16::load_array(simd, *cosines), f32x16::load_array(simd, *sines));
        // The share of the way that is free, times the length and the foresight.
        let share = (to_walker * foresight).min(to_seated * length);
        let straightness = cos * 0.45 + 0.55;
        let mut merits = share * (straightness * straightness * (sin * (*side * LEANING) + 1.0));
        // The sharper the turn, the more it slows.
        let lengths = to_walker.min(to_seated).min((cos * 0.25 + 0.75) * length);
        // The way round a seated body must not lead between it and its machine.
        let looks = if is_rounding_seated { to_seated } else { lengths };
        let ruled_out = f32x16::splat(simd, -1.0);
        loop {
            let best = merits.simd_eq(merits.reduce_max()).to_bitmask();
            let lane = best.trailing_zeros() as usize % TURNS.len();
            let heading = ahead.turned(Point::new(cosines[lane].into(), sines[lane].into()));
            if space.allows(self.from, heading * looks[lane].into()) || lane == 0 {
                *side = select_unpredictable(lane == 0, *side, 1_f32.copysign(sines[lane]));
                return heading * lesser(lengths[lane].into(), self.wish.length);
            }
            merits = mask32x16::from_bitmask(simd, 1 << lane).select(ruled_out, merits);
        }
    }

    /// Metres along each heading to a body at this offset, if that is less than `free`.
    #[inline(always)]
    fn shortened(&mut self, free: f32x16<S>, x: f32, y: f32) -> f32x16<S> {
        let squared = x * x + y * y;
        self.nearest = if squared < self.nearest { squared } else { self.nearest };
        let along = self.headings[0] * x + self.headings[1] * y;
        // One that already touches may move no nearer, but may move away.
        let clearance = squared - self.apart * self.apart;
        let clearance = if clearance > -1e-30 { clearance } else { -1e-30 };
        let room = along - (along * along - clearance).sqrt();
        // That is negative for a body behind, and NaN for one that the heading misses. As bits, both
        // are greater than any length.
        room.bitcast::<u32x16<S>>().min(free.bitcast::<u32x16<S>>()).bitcast()
    }
}
