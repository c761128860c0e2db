//! Where live matches are kept, and where runs wait for workers.
//!
//! A store knows nothing of games. It holds lines of text, and adds to a journal only for a writer
//! who knows how long that journal is, so that two writers can never both extend the same past.
//! The queue likewise knows nothing of casinos.
//!
//! Internal to Ridotto: nothing here is a stable interface.

#[cfg(test)]
mod contract;
mod copy;
mod postgres;
mod sqlite;
mod store;

pub use async_trait::async_trait;
pub use copy::{Copied, copy};
pub use postgres::{Address, Postgres, queue};
pub use sqlite::Sqlite;
pub use store::{Batch, Due, Error, Finished, Listing, Millis, Shared, Store};

use store::{NO_LIMIT, signed};
