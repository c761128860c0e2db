//! The tables, and the way to them from any earlier version.

use crate::Error;
use rusqlite::{Connection, TransactionBehavior};

/// Marks a file as ours: "Rido" in ASCII.
const APPLICATION_ID: u32 = 0x5269_646f;

/// Each step leads from the version that is its index to the next.
///
/// Entries are chained, rather than indexed by match, so that a commit for many matches adds to
/// one page at the table's end and not to a page for each. `matches` is narrow for the same reason.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY,
        previous INTEGER,
        text TEXT NOT NULL
    ) STRICT;
    CREATE TABLE matches (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        length INTEGER NOT NULL,
        last_entry INTEGER,
        wake_at INTEGER
    ) STRICT;
    CREATE INDEX unfinished ON matches (wake_at, id) WHERE wake_at IS NOT NULL;
    CREATE TABLE listings (
        match INTEGER PRIMARY KEY,
        text TEXT NOT NULL
    ) STRICT;
"];

/// Brings a file up to date. One that is not ours, or is from a later version, is left untouched.
pub(super) fn prepare(connection: &mut Connection) -> Result<(), Error> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, u32>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(Error::Failed("it is another program's database".to_owned()));
    }
    let version = if is_empty { 0 } else { number("PRAGMA user_version")? as usize };
    let steps = MIGRATIONS.get(version..).ok_or_else(|| {
        let known = MIGRATIONS.len();
        Error::Failed(format!("it has version {version}, and this Ridotto reads up to {known}"))
    })?;
    // A move changes a few bytes on pages all over the file, and each page is written whole. So
    // pages are small, and so is the log, since every move waits while it is folded back.
    connection.pragma_update(None, "page_size", 1_024)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "wal_autocheckpoint", 2_000)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync stops at the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    if steps.is_empty() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
