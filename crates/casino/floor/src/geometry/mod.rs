//! Points, obstacles and the free space between them.

mod clearance;
mod grid;
mod lists;
mod obstacle;
mod overlaps;
mod point;
mod polygon;
mod rect;
mod shape;
mod space;

pub use grid::Grid;
pub use lists::Lists;
pub use obstacle::Obstacle;
pub use overlaps::overlaps;
pub use point::{Point, greater, lesser};
pub use polygon::Polygon;
pub use rect::Rect;
pub use space::Space;

pub(crate) use lists::PointIndex;
pub(crate) use shape::Shape;
