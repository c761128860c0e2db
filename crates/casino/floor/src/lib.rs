//! The geometry of a floor, and the routes and distances across it. It knows nothing of gambling.
//!
//! Internal to Ridotto: nothing here is a stable interface. A [`FloorGeometry`] becomes a
//! [`Terrain`] once, and each run then searches it with a [`Router`] of its own. Lengths are metres.

pub mod bits;
mod geometry;
mod prefetch;
mod terrain;

pub use geometry::{Grid, Lists, Obstacle, Point, Polygon, Rect, Space, greater, lesser, overlaps};
pub use prefetch::prefetch;
pub use terrain::{BANK_SEATS, Door, FloorGeometry, NearBank, Router, SeatDistances, Terrain};
