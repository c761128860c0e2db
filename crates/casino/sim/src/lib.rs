//! One run of a casino: people arrive, walk, sit, bet and leave, and a ledger counts it.
//!
//! Internal to Ridotto: nothing here is a stable interface. `docs/architecture.md` follows one
//! visit through it.

mod agenda;
mod behaviour;
mod choice;
mod customers;
mod demand;
mod event;
mod ledger;
mod people;
mod play;
mod seating;
mod simulation;
mod travel;

pub use event::{
    Cause, CustomerId, Event, Observer, PlacedBet, Played, Reason, Search, Sitting, Visit,
};
pub use ledger::{Figures, Ledger, LostDemand, Money, Outcome, PitHour, Summary, Sums, add_money};
pub use simulation::{Person, Portrait, RunSeed, Simulation, UnitNow};
pub use travel::Work;

/// Rises whenever the same scenario and seed come to give different results.
pub const MODEL_REVISION: u32 = 4;
