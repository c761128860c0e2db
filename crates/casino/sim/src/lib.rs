//! One run of a casino: its scenario, its customers, its clock and its ledger.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod ledger;
mod run;
mod scenario;
mod time;

pub use ledger::{Figures, Ledger, LostDemand, Summary};
pub use run::{Casino, Cause, CustomerId, Event, Observer, PlacedBet, Reason, RunSeed};
pub use run::{Person, Portrait, Search, Sitting, UnitNow, Visit, Work};
pub use scenario::{BankSketch, DoorSketch, Facing, Outline, Sketch, WallSketch};
pub use scenario::{Door, Draft, Game, Moment, Period, Profile, Scenario, Strategy, Unit};
pub use scenario::{Edit, Parcel, RuleFinder, Step, edit, limits, schema, weekly_arrivals};
pub use time::Time;

/// Rises whenever the same scenario and seed come to give different results.
pub const MODEL_REVISION: u32 = 2;
