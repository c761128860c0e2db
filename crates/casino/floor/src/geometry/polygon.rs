//! The outline of a floor that is not a rectangle.

use super::{Obstacle, Point, Rect};

/// Its corners in order, either way round.
#[derive(Clone, Debug)]
pub struct Polygon(Vec<Point>);

impl Polygon {
    /// Corners that repeat the one before count once.
    pub fn new(corners: Vec<Point>) -> Self {
        Self(corners)
    }

    /// The two ends of each side.
    pub fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        let ends = self.0.iter().zip(self.0.iter().cycle().skip(1));
        ends.filter(|(from, to)| from != to).map(|(&from, &to)| [from, to])
    }

    /// In square metres, if no sides cross.
    pub fn area(&self) -> f64 {
        let origin = self.0.first().copied().unwrap_or(Point::ZERO);
        self.sides().map(|[from, to]| (from - origin).cross(to - origin)).sum::<f64>().abs() / 2.0
    }

    /// The least upright rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        Rect::holding(self.0.first().copied().unwrap_or(Point::ZERO), self.0.iter().copied())
    }

    /// The start of a side that crosses another, if any does.
    pub fn crossing(&self) -> Option<Point> {
        let parts = |[from, to]: [Point; 2], [a, b]: [Point; 2]| {
            (to - from).cross(a - from) * (to - from).cross(b - from) < -1e-12
        };
        let crosses =
            |&side: &[Point; 2]| self.sides().any(|it| parts(side, it) && parts(it, side));
        self.sides().find(crosses).map(|side| side[0])
    }

    /// Whether a point is inside, by the number of sides that lie to its right.
    pub fn holds(&self, at: Point) -> bool {
        let is_crossed = |&[from, to]: &[Point; 2]| {
            (from.y > at.y) != (to.y > at.y)
                && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x)
        };
        self.sides().filter(is_crossed).count() % 2 == 1
    }

    /// If a side is within `reach` of a point, the nearest place on it and the unit vector inwards.
    pub fn doorway(&self, at: Point, reach: f64) -> Option<(Point, Point)> {
        let foot = |side @ [from, to]: [Point; 2]| {
            (Obstacle::Line { from, to, thickness: 0.0 }.nearest(at), side)
        };
        let feet = self.sides().map(foot).filter(|it| it.0.distance(at) <= reach);
        let (foot, [from, to]) =
            feet.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)))?;
        let across = (to - from).unit().perpendicular();
        Some((foot, if self.holds((from + to) * 0.5 + across * 1e-4) { across } else { -across }))
    }
}
