//! Seeded streams, samplers and intervals that give the same numbers on every CPU and system.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod key;
mod stream;
mod student;

pub use key::Key;
pub use stream::Stream;
pub use student::t95;
