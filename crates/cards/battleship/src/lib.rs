//! Battleship: its options, its state machine and its bots.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod bots;
mod grid;
mod machine;
mod rules;
mod waters;
mod wire;

pub use grid::row_letter;
pub use machine::Stage;
pub use rules::Battleship;
pub use wire::{Board, Event, Move, PlacedShip, Placing, Ship, Shot, View};
