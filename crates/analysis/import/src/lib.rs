//! Turns users' exports and reports into records.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod takings;

pub use takings::{Amount, Figure, Takings};
