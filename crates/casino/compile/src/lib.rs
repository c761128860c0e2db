//! Checks what a scenario's schema cannot, and works out all that its runs share.
//!
//! Internal to Ridotto: nothing here is a stable interface. The costly parts, which are the games'
//! odds and the floor's routes, are shared by every checked scenario that has the same ones.

mod cache;
mod calendar;
mod extras;
mod floor;
mod game;
mod ids;
mod jackpots;
mod lineup;
mod market;
mod offer;
mod period;
mod profile;
mod scenario;
mod staff;
mod tax;
mod warm_up;

pub use calendar::{Calendar, CalendarDay};
pub use extras::Extras;
pub use floor::{BankSketch, Door, DoorSketch, Sketch, Unit, UnitGroup, WallSketch, floor_area};
pub use game::{Game, house_game};
pub use ids::{DoorId, GameId, GroupId, JackpotId, ProfileId, SeatId, UnitId};
pub use lineup::Lineup;
pub use offer::Offer;
pub use period::Period;
pub use profile::Profile;
pub use ridotto_crowd::Kernel;
pub use scenario::CheckedScenario;
pub use staff::{StaffShift, Staffing};
pub use tax::TaxPool;
pub use typed_index_collections::TiVec;
