//! Internal to Ridotto: geometry, routes, steering and collisions.
//!
//! A [`Plan`] becomes a [`Terrain`] once. Each run then moves its own [`Crowd`] over it.
//! Lengths are metres and times are seconds. `docs/walking.md` describes the model.

mod bits;
mod geometry;
mod terrain;
mod walking;

pub use geometry::{Obstacle, Point, Rect, overlaps};
pub use terrain::{Door, Plan, Terrain};
pub use walking::{BodyId, Crowd, Goal, Kernel, Movement, Sense, Term};
