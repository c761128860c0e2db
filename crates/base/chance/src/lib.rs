//! Seeded streams and samplers that give the same numbers on every CPU and system.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod key;
mod stream;

pub use key::Key;
pub use stream::Stream;
