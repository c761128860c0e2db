//! Trick-taking games from rule files.
//!
//! A [`Draft`] is checked into [`Rules`]. One of their seatings makes a [`Table`], which is a
//! [`Game`](ridotto_turns::Game). No particular game is known here.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod cards;
mod deck;
mod machine;
mod mind;
mod play;
mod rules;
mod set;

pub use machine::{Event, Meld, Move, Passing, Play, Trick, View};
pub use play::Table;
pub use rules::{Draft, MOST_BYTES, Ranking, Rules, Side};
