//! What every store offers, whatever its database.

use async_trait::async_trait;
use std::collections::HashMap;

/// Milliseconds since the start of 1970, in UTC.
pub type Millis = u64;

/// A limit on unfinished matches that is never reached.
pub(crate) const NO_LIMIT: u64 = u64::MAX;

/// What one write adds to a match. All of it is stored, or none.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// The new entries of its journal; at least one.
    pub entries: Vec<String>,
    /// When it needs attention though nobody asks for it, or `None` once it is over.
    pub wake_at: Option<Millis>,
    /// Its new line in the public list. With `None` it keeps the line that it has, if any.
    pub listing: Option<String>,
}

/// A match that needs attention. They are ordered by time, and then by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Due {
    /// Since when.
    pub wake_at: Millis,
    /// Which match.
    pub id: String,
    /// How long its journal is.
    pub length: u64,
}

/// A match that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// Higher for a match that was created later.
    pub number: u64,
    /// Which match.
    pub id: String,
    /// How long its journal is.
    pub length: u64,
    /// Its journal's last entry.
    pub last_entry: String,
}

/// A line of the public list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Higher for a match that was created later.
    pub number: u64,
    /// The line, as it was last written.
    pub text: String,
}

/// Why a store did not do as it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The journal is not as the writer last saw it. Nothing was written.
    #[error("the match has changed since it was read")]
    Conflict,
    /// There are as many unfinished matches as were allowed. Nothing was written.
    #[error("there are too many unfinished matches")]
    Crowded,
    /// Another process has the store to itself.
    #[error("another server is using it")]
    InUse,
    /// The store is out of order. A write may still turn out to have been stored, whole.
    #[error("{0}")]
    Failed(String),
}

impl Error {
    pub(crate) fn closed() -> Self {
        Self::Failed("the store is closed".to_owned())
    }
}

/// A place for journals. A write that has returned `Ok` survives a crash or a power cut.
#[async_trait]
pub trait Store: Send + Sync {
    /// Starts a journal, unless `most_unfinished` matches are unfinished already.
    async fn create(&self, id: &str, batch: Batch, most_unfinished: u64) -> Result<(), Error>;

    /// Adds to a journal, if it has exactly `length` entries.
    async fn append(&self, id: &str, length: u64, batch: Batch) -> Result<(), Error>;

    /// Forgets a match, if its journal has exactly `length` entries.
    async fn remove(&self, id: &str, length: u64) -> Result<(), Error>;

    /// A match's entries in order, less the first `skipped`, or none if there is no such match.
    async fn journal(&self, id: &str, skipped: u64) -> Result<Vec<String>, Error>;

    /// The first matches past `after` that need this server's attention by some time.
    ///
    /// In a shared store those are the ones that it wrote last, and up to `most` that it now takes
    /// over from servers that have stopped asking.
    async fn due(&self, by: Millis, after: Due, most: u32) -> Result<Vec<Due>, Error>;

    /// The oldest matches that are over, among those numbered above `after`.
    async fn finished(&self, after: u64, most: u32) -> Result<Vec<Finished>, Error>;

    /// The newest lines of the public list, among those numbered below `before`.
    async fn listings(&self, before: Option<u64>, most: u32) -> Result<Vec<Listing>, Error>;

    /// Finishes the writes under way and lets go of the store. Whatever is asked later fails.
    async fn close(&self);

    /// The rest of what it offers, if other servers may write to it too.
    fn shared(&self) -> Option<&dyn Shared> {
        None
    }
}

/// What servers need to keep in step on one store.
#[async_trait]
pub trait Shared: Send + Sync {
    /// The time by the store's clock, so that all servers agree on deadlines.
    fn now(&self) -> Millis;

    /// In asking for its [due](Store::due) matches, a server vouches for the time up to this long ago.
    fn set_lag(&self, lag: Millis);

    /// The time that every server had vouched for when this one last asked. One that has been silent
    /// for so long that it is taken over does not count.
    fn vouched_until(&self) -> Millis;

    /// Those of these matches that exist, each with its journal's length.
    async fn lengths(&self, ids: &[String]) -> Result<HashMap<String, u64>, Error>;

    /// Passes on other servers' writes, as ids and new lengths, until it fails. It may miss some.
    async fn listen(&self, hear: &(dyn for<'id> Fn(&'id str, u64) + Sync)) -> Error;
}

/// Both databases' whole numbers are signed.
pub(crate) fn signed(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}
