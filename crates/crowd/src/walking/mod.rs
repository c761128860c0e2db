//! One run's bodies, and how they move.

mod bystanders;
mod crowd;
mod headway;
mod kernel;
mod movement;
mod neighbours;
mod route;
mod seated;
mod terms;
mod walker;
mod world;

pub use crowd::{BodyId, Crowd};
pub use kernel::Kernel;
pub use movement::Movement;
pub use terms::{Sense, Term};
pub use walker::Goal;
