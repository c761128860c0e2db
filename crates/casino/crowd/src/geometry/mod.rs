//! Points, obstacles and the free space between them.

mod clearance;
mod grid;
mod lists;
mod obstacle;
mod overlaps;
mod point;
mod shape;
mod space;

pub(crate) use grid::Grid;
pub(crate) use lists::{Lists, PointIndex};
pub use obstacle::{Obstacle, Rect};
pub use overlaps::overlaps;
pub use point::Point;
pub(crate) use point::{greater, lesser};
pub(crate) use shape::Shape;
pub(crate) use space::Space;
