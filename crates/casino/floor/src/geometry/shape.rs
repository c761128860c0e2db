//! An obstacle grown by a body's radius: the region that no body's centre may enter.

use super::point::{greater, lesser};
use super::{Point, Rect};

/// Every point within `reach` of a box that lies at any angle. A line's box has no width.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) centre: Point,
    /// The unit vector along the box's own x axis.
    pub(crate) axis: Point,
    /// Half the box's size, along its own axes.
    pub(crate) half: Point,
    pub(crate) reach: f64,
}

impl Shape {
    pub(super) fn is_finite(&self) -> bool {
        self.centre.is_finite() && self.half.is_finite() && self.reach.is_finite()
    }

    /// Half the length of the shape's shadow on the unit vector `direction`.
    pub(super) fn extent(&self, direction: Point) -> f64 {
        self.half.dot(self.local_vector(direction).abs()) + self.reach
    }

    pub(crate) fn bounds(&self) -> Rect {
        let half = Point::new(self.extent(Point::new(1.0, 0.0)), self.extent(Point::new(0.0, 1.0)));
        Rect { min: self.centre - half, max: self.centre + half }
    }

    /// The floor position of a point given along the box's own axes.
    pub(crate) fn placed(&self, local: Point) -> Point {
        self.centre + local.turned(self.axis)
    }

    /// The vector to `point` from the nearest point of the box.
    pub(crate) fn offset(&self, point: Point) -> Point {
        self.local_offset(self.local_vector(point - self.centre)).turned(self.axis)
    }

    /// The distance from the shape to `point`; negative inside.
    pub(crate) fn gap(&self, point: Point) -> f64 {
        self.offset(point).length() - self.reach
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        self.local_offset(self.local_vector(point - self.centre)).squared()
            < self.reach * self.reach
    }

    /// Whether any point of the straight line between `from` and `to` is inside.
    #[inline]
    pub(crate) fn blocks(&self, from: Point, to: Point) -> bool {
        let (a, b) = (self.local_vector(from - self.centre), self.local_vector(to - self.centre));
        let (line, span) = (b - a, Rect::spanning(a, b));
        let reach_squared = self.reach * self.reach;
        // How far the endless line passes from the box, times the line's length.
        let side = line.cross(a);
        let miss = side.abs() - (self.half.x * line.y.abs() + self.half.y * line.x.abs());
        let gap = span.min.max(-span.max) - self.half;
        if greater(miss, greater(gap.x, gap.y)) <= 0.0 {
            return true;
        }
        // They do not cross, so they are nearest at an end, or at the corner next to the line.
        let towards_line = line.perpendicular() * side;
        let corner =
            Point::new(self.half.x.copysign(towards_line.x), self.half.y.copysign(towards_line.y));
        let along = (corner - a).dot(line);
        let grazes = (miss > 0.0)
            & (miss * miss < reach_squared * line.squared())
            & (along > 0.0)
            & (along < line.squared());
        let nearer_end = lesser(self.local_offset(a).squared(), self.local_offset(b).squared());
        grazes | (nearer_end < reach_squared)
    }

    #[inline]
    fn local_vector(&self, vector: Point) -> Point {
        Point::new(self.axis.dot(vector), self.axis.cross(vector))
    }

    #[inline]
    fn local_offset(&self, local: Point) -> Point {
        local - local.max(-self.half).min(self.half)
    }
}
