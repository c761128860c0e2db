//! Turn-based games as state machines: the contract, seat views, records and search bots.
//!
//! A game implements [`Game`]. A [`Machine`] runs it, and adds what every game shares: refusals that
//! change nothing, clocks, strikes and forfeits. Hosts hold any game as an [`AnyGame`] and any
//! machine as a [`Match`], which speak JSON. A journal of the accepted [`Input`]s rebuilds a match.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod any_game;
mod bot;
pub mod conformance;
mod diagram;
pub mod duel;
mod game;
mod host;
mod input;
mod machine;
mod playout;
mod record;
mod recording;
pub mod search;

pub use any_game::AnyGame;
pub use bot::Bot;
pub use diagram::diagram;
pub use game::{Awaits, Events, Game, Next, Outcome, Phase};
pub use host::Match;
pub use input::{Code, Input, Notice, Refusal};
pub use machine::{Machine, STRIKES};
pub use playout::{play_out, seeded_deal};
pub use record::Record;
pub use recording::{Recording, Step};

/// A place at the table, numbered from 0 in playing order.
pub type Seat = usize;

/// A moment or a length of time in milliseconds, on whatever clock the host keeps.
pub type Millis = u64;

/// A source of chance that gives a whole number below its argument, such as a secret generator.
pub type Dice<'a> = &'a mut dyn FnMut(u32) -> u32;
