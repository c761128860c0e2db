//! Turns the move that a walker wants into one that hits nothing.

use crate::geometry::{Point, Space};

/// Metres kept spare at a contact, so that rounding cannot turn it into an overlap.
const SPARE: f64 = 1e-6;

/// Walkers start to step round a seated body this many metres before they would touch it.
pub(super) const FORESIGHT: f64 = 1.2;

/// The cosine of the sharpest turn that a walker makes to get round others.
const SHARPEST_TURN: f64 = -0.5;

/// The move `step` from `from`, slid along any wall that it would touch, or else no move.
pub(super) fn slide(space: &Space, from: Point, mut step: Point) -> Point {
    for _ in 0..3 {
        if !space.inner.contains(from + step) {
            step = space.inner.grown(-SPARE).nearest(from + step) - from;
        }
        let Some(blocker) = space.blocker(from, from + step) else { return step };
        // A shape is convex, so a move that stays behind its nearest tangent cannot touch it.
        let shape = &space.shapes[blocker];
        let outward = shape.offset(from).unit();
        let room = (shape.gap(from) - SPARE).max(0.0);
        step += outward * (-step.dot(outward) - room).max(0.0);
    }
    Point::ZERO
}

/// Another body, as one walker sees it.
#[derive(Clone, Copy)]
struct Disc {
    offset: Point,
    /// How far along a heading the walker looks for it.
    horizon: f64,
}

/// The bodies that one walker could meet in its next move.
pub(super) struct Bystanders {
    discs: Vec<Disc>,
    /// The distance between the centres of two bodies that touch.
    width: f64,
}

impl Bystanders {
    pub(super) fn new(body_radius: f64) -> Self {
        Self { discs: Vec::new(), width: 2.0 * body_radius }
    }

    pub(super) fn clear(&mut self) {
        self.discs.clear();
    }

    /// Adds the bodies that a walk of `horizon` metres from `from` could touch.
    #[inline]
    pub(super) fn add(&mut self, from: Point, horizon: f64, bodies: impl Iterator<Item = Point>) {
        let range = horizon + self.width + SPARE;
        let discs = bodies.map(|at| Disc { offset: at - from, horizon });
        self.discs.extend(discs.filter(|disc| disc.offset.squared() < range * range));
    }

    /// Whether the walker would overlap anyone after `step`.
    pub(super) fn overlap(&self, step: Point) -> bool {
        self.discs.iter().any(|disc| (disc.offset - step).squared() < self.width * self.width)
    }

    /// The move `step`, which is clear of walls, turned or cut short so as to touch nobody.
    ///
    /// `side` is the way that the walker last turned, 1 or -1, or 0 if it did not. It leans that
    /// way again, or it would dither in front of a row of people.
    pub(super) fn dodge(&self, space: &Space, from: Point, step: Point, side: &mut f64) -> Point {
        if self.discs.is_empty() || step == Point::ZERO {
            *side = 0.0;
            return step;
        }
        let length = step.length();
        let ahead = step * (1.0 / length);
        let Some(blocker) = self.blocker(ahead) else {
            *side = 0.0;
            return step;
        };
        let mut ways = [1.0, -1.0].map(|way| (way, self.way_round(blocker, ahead, way)));
        let merit = |(way, found): (f64, Option<(Point, f64)>)| {
            found.map_or(f64::MIN, |(heading, _)| heading.dot(ahead) + 0.15 * way * *side)
        };
        if merit(ways[1]) > merit(ways[0]) {
            ways.swap(0, 1);
        }
        for (way, found) in ways {
            let Some((heading, to_pass)) = found else { continue };
            // The sharper the turn, the more it slows.
            let turned = length * (0.75 + 0.25 * heading.dot(ahead)).min(1.0);
            let end = from + heading * to_pass.max(turned);
            if space.inner.contains(end) && space.is_clear(from, end) {
                *side = way;
                return heading * turned;
            }
        }
        self.cut_short(step)
    }

    /// As much of `step` as touches nobody.
    pub(super) fn cut_short(&self, step: Point) -> Point {
        let ahead = step.unit();
        let room = |disc: &Disc| {
            let (along, across) = (disc.offset.dot(ahead), disc.offset.cross(ahead));
            let depth = self.width * self.width - across * across;
            if along > 0.0 && depth > 0.0 { along - depth.sqrt() - SPARE } else { f64::INFINITY }
        };
        ahead * self.discs.iter().map(room).fold(step.length(), f64::min).max(0.0)
    }

    /// A body in the way of the unit vector `heading`. Moving out of an overlap is always allowed.
    fn blocker(&self, heading: Point) -> Option<Disc> {
        self.discs.iter().copied().find(|disc| {
            let (along, across) = (disc.offset.dot(heading), disc.offset.cross(heading));
            let short = if along > disc.horizon { along - disc.horizon } else { 0.0 };
            (along > 0.0) & (short * short + across * across < self.width * self.width)
        })
    }

    /// The first free heading on one side of `ahead`, and the metres to the last body it passes.
    fn way_round(&self, mut blocker: Disc, ahead: Point, way: f64) -> Option<(Point, f64)> {
        for _ in 0..5 {
            let squared = blocker.offset.squared();
            let width = self.width * 1.02;
            let to_pass = (squared - width * width).max(0.0).sqrt();
            // The tangent to the body; from up against it, a little more than a right angle.
            let along = if to_pass > 0.0 { to_pass } else { -0.01 * width };
            let heading = Point::new(along, way * width).turned(blocker.offset).unit();
            if heading.dot(ahead) < SHARPEST_TURN || way * ahead.cross(heading) <= 0.0 {
                return None;
            }
            match self.blocker(heading) {
                Some(next) => blocker = next,
                None => return Some((heading, to_pass.min(blocker.horizon))),
            }
        }
        None
    }
}
