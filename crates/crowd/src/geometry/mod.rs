//! Points, obstacles and the free space between them.

mod grid;
mod obstacle;
mod overlaps;
mod point;
mod shape;
mod space;

pub(crate) use grid::{Grid, Lists, PointIndex};
pub use obstacle::{Obstacle, Rect};
pub use overlaps::overlaps;
pub use point::Point;
pub(crate) use shape::Shape;
pub(crate) use space::Space;
