//! Has a study's runs made by workers on other machines, through the store's queue.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod job;
mod link;
mod notice;
mod submitter;
mod worker;

pub use job::revision;
pub use notice::Notice;
pub use submitter::Submitter;
pub use worker::Worker;

/// Why the queue cannot be used, or a study on it cannot be finished.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The database cannot be reached or set up.
    #[error(transparent)]
    Store(#[from] ridotto_store::Error),
    /// The system gives no thread for the connections.
    #[error(transparent)]
    System(#[from] std::io::Error),
    /// The workers have tried a run as often as they will.
    #[error("the workers gave up on a job: {0}")]
    GivenUp(String),
    /// A worker of the same revision understood the job otherwise.
    #[error("a worker's result is not of this scenario; give every machine the same Ridotto")]
    Misfit,
}
