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
