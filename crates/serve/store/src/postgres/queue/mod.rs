//! Numbered runs of jobs, waiting for workers, and what came of them.
//!
//! A job is known by its recipe and its revision, and a result by its job and its run. So asking
//! for a run twice, or making it twice, is harmless.

mod asking;
mod working;

pub use asking::{Order, Standing};
pub use working::{LEASE, Lease, Worker};

use super::Address;
use super::database::Database;
use crate::Error;
use std::time::Duration;

const CONNECTIONS: usize = 4;
const PATIENCE: Duration = Duration::from_secs(20);

/// A job's number in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(i64);

/// The queue, as it is to programs of one revision. They neither see nor take the jobs of another.
pub struct Queue {
    database: Database,
    revision: String,
}

impl Queue {
    /// Connects, and makes the tables if they are missing.
    pub async fn open(address: &Address, revision: String) -> Result<Self, Error> {
        Ok(Self { database: Database::open(address, CONNECTIONS, PATIENCE).await?, revision })
    }
}

/// No study has anywhere near 2³¹ runs.
fn signed(count: u32) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}
