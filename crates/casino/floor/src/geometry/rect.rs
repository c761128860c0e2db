//! Upright rectangles.

use super::{Point, lesser};

/// A rectangle with its sides along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The top-left corner.
    pub min: Point,
    /// The bottom-right corner.
    pub max: Point,
}

impl Rect {
    /// The square that reaches `radius` from its centre.
    #[inline]
    pub fn around(centre: Point, radius: f64) -> Self {
        Self { min: centre, max: centre }.grown(radius)
    }

    #[inline]
    pub(crate) fn spanning(a: Point, b: Point) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The least rectangle round some points.
    #[inline(always)]
    pub fn holding(first: Point, others: impl IntoIterator<Item = Point>) -> Self {
        let spot = |at: Point| Self { min: at, max: at };
        others.into_iter().map(spot).fold(spot(first), Self::union)
    }

    /// Wider by so much on every side.
    #[inline]
    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - Point::splat(by), max: self.max + Point::splat(by) }
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        let spare = (other.max - self.min).min(self.max - other.min);
        lesser(spare.x, spare.y) > 0.0
    }

    /// Whether the point is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x <= point.x)
            & (point.x <= self.max.x)
            & (self.min.y <= point.y)
            & (point.y <= self.max.y)
    }

    /// The point of the rectangle that is nearest to `point`.
    #[inline]
    pub(crate) fn nearest(self, point: Point) -> Point {
        point.max(self.min).min(self.max)
    }

    pub(super) fn transposed(self) -> Self {
        let swap = |point: Point| Point::new(point.y, point.x);
        Self { min: swap(self.min), max: swap(self.max) }
    }
}
