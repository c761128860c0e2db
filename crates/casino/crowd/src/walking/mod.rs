//! One run's bodies, and how they move.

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

pub use crowd::{BodyId, Crowd};
pub use kernel::Kernel;
pub use movement::Movement;
pub use terms::{Sense, Term};
pub use walker::Goal;
