//! One run's bodies, and how they steer round walls and each other.
//!
//! Internal to Ridotto: nothing here is a stable interface. Lengths are metres and times are
//! seconds. `docs/casinos/walking.md` describes the model.

mod crowd;
mod fan;
mod headway;
mod kernel;
mod motion;
mod movement;
mod neighbours;
mod route;
mod seated;
mod squad;
mod terms;
mod traffic;
mod walker;
mod world;

pub use crowd::Crowd;
pub use kernel::Kernel;
pub use movement::Movement;
pub use terms::{Sense, Term};
pub use walker::{BodyId, Goal, TOUR_RANGE};
