//! The play itself, in small `Copy` types that allocate nothing.
//!
//! The usual way through a move is forced inline and the rest kept out, so a playout is one loop.

mod aiming;
mod aims;
mod appraisal;
mod appraising;
mod contract;
mod deal;
mod exact;
mod figures;
mod habit;
mod intent;
mod lookup;
mod playout;
mod score;
mod seatings;
mod standing;
mod table;
mod trick;

pub(crate) use appraisal::Prospects;
pub(crate) use contract::{Contract, Strain};
pub(crate) use deal::{Auction, Deal, News, Opening, Sides, Step};
pub(crate) use playout::any_of;
pub(crate) use score::{Entry, Reason};
pub(crate) use standing::Standing;
pub use table::Table;
pub(crate) use table::{Each, Layout};
