//! Plays trick-taking games by their rule files.
//!
//! [`Rules`](ridotto_rules::Rules) at one of their seatings make a [`Table`], which is a
//! [`Game`](ridotto_turns::Game). No particular game is known here.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod machine;
mod mind;
mod play;

pub use machine::wire::*;
pub use play::Table;
