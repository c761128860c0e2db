//! One PostgreSQL database, shared by match servers, workers and those who give them work.
//!
//! Apart from set-up, every change is a single statement. So a process that is frozen or cut off
//! holds no lock, and cannot keep the others waiting.

mod address;
mod appends;
mod database;
mod journals;
pub mod queue;
mod schema;
#[cfg(all(test, unix))]
mod tests;
mod tls;

pub use address::Address;
pub use journals::Postgres;

use crate::Error;
use std::pin::Pin;

/// An `async fn` is compiled again, with all that it awaits, in each crate that awaits it. Behind
/// this box, the database's client is compiled here alone.
type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send + 'a>>;
