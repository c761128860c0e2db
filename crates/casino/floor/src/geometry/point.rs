//! Positions and vectors in the plane.

use ridotto_chance::Stream;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A position on the floor, or a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Metres from the left edge.
    pub x: f64,
    /// Metres from the top edge.
    pub y: f64,
}

impl Point {
    /// The origin, or no direction at all.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point with these coordinates.
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        self.squared().sqrt()
    }

    /// The distance to `other` in a straight line.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The same direction with length 1, or zero if the vector is too short to have one.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-9 { self * (1.0 / length) } else { Self::ZERO }
    }

    /// The point with this for both coordinates.
    #[inline]
    pub const fn splat(value: f64) -> Self {
        Self::new(value, value)
    }

    /// A unit vector, equally likely to point anywhere.
    #[inline]
    pub fn random_unit(stream: &mut Stream) -> Self {
        loop {
            let point = Self::new(stream.uniform() - 0.5, stream.uniform() - 0.5);
            if (1e-6..0.25).contains(&point.squared()) {
                return point.unit();
            }
        }
    }

    /// The unit vector at `angle` radians from the x axis.
    #[inline]
    pub fn at_angle(angle: f64) -> Self {
        Self::new(libm::cos(angle), libm::sin(angle))
    }

    /// The square of its length.
    #[inline]
    pub fn squared(self) -> f64 {
        self.dot(self)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product, which is positive if `other` lies a turn from the x axis towards y.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Each coordinate times the other's.
    #[inline]
    pub fn scaled(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y)
    }

    /// Turned a quarter, from the x axis towards the y axis.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Turned by the angle that the unit vector `by` makes with the x axis.
    #[inline]
    pub fn turned(self, by: Self) -> Self {
        by * self.x + by.perpendicular() * self.y
    }

    /// Shortened to `limit` if it is longer.
    #[inline]
    pub fn capped(self, limit: f64) -> Self {
        self * lesser(limit / self.length(), 1.0)
    }

    /// The lesser of each coordinate.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self::new(lesser(self.x, other.x), lesser(self.y, other.y))
    }

    /// The greater of each coordinate.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self::new(greater(self.x, other.x), greater(self.y, other.y))
    }

    #[inline]
    pub(crate) fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

/// The smaller number, in one instruction, where `f64::min` has to look for NaN.
#[inline]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The larger number, likewise.
#[inline]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
