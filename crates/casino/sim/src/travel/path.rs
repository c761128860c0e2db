//! Where a timed walker is at each step of a walk.

use ridotto_floor::Point;

/// A route whose straight legs take whole steps each, so that a path read at the steps cuts no corner.
pub(super) struct Path {
    start: Point,
    legs: Vec<Leg>,
}

struct Leg {
    end: Point,
    metres: f64,
    steps: f64,
}

impl Path {
    /// `stops` are the bends and the end, last first. It must be [paced](Self::paced) before it is read.
    pub(super) fn new(start: Point, stops: &[Point]) -> Self {
        let leg = |from: &mut Point, &end: &Point| {
            Some(Leg { end, metres: std::mem::replace(from, end).distance(end), steps: 1.0 })
        };
        Self { start, legs: stops.iter().rev().scan(start, leg).collect() }
    }

    pub(super) fn metres(&self) -> f64 {
        self.legs.iter().map(|leg| leg.metres).sum()
    }

    /// How many steps it takes, if none is longer than `stride`.
    pub(super) fn fewest_steps(&self, stride: f64) -> i64 {
        self.legs.iter().map(|leg| (leg.metres / stride) as i64 + 1).sum()
    }

    pub(super) fn end(&self) -> Point {
        self.legs.last().map_or(self.start, |leg| leg.end)
    }

    /// Shares out so many steps, as evenly as whole ones allow. Every leg keeps at least one.
    pub(super) fn paced(mut self, steps: i64) -> Self {
        let spare = (steps as f64 - self.legs.len() as f64).max(0.0);
        let whole = self.metres().max(f64::MIN_POSITIVE);
        self.legs
            .iter_mut()
            .for_each(|leg| leg.steps = 1.0 + (spare * (leg.metres / whole)).floor());
        for _ in self.steps() as i64..steps {
            let stride = |leg: &&mut Leg| leg.metres / leg.steps;
            let fastest = self.legs.iter_mut().max_by(|a, b| stride(a).total_cmp(&stride(b)));
            fastest.into_iter().for_each(|leg| leg.steps += 1.0);
        }
        self
    }

    /// The point that is reached in a share of the time.
    pub(super) fn at(&self, share: f64) -> Point {
        let (mut from, mut left) = (self.start, (share * self.steps()).round());
        for &Leg { end, steps, .. } in &self.legs {
            if left < steps {
                return from + (end - from) * (left / steps);
            }
            (from, left) = (end, left - steps);
        }
        from
    }

    fn steps(&self) -> f64 {
        self.legs.iter().map(|leg| leg.steps).sum()
    }
}
