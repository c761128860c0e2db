//! Copies the matches in an SQLite store into another store.

use crate::sqlite::WholeMatch;
use crate::{Batch, Error, NO_LIMIT, Sqlite, Store};

/// What became of the matches.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Copied {
    /// Those that were copied, or brought up to date.
    pub copied: u64,
    /// Those that were there already, as they are or further on.
    pub present: u64,
    /// The ids of those that have been played on differently in the two stores, and were left be.
    pub differing: Vec<String>,
}

/// Copies oldest first, so that the public list keeps its order. Doing it again is harmless.
pub async fn copy(
    from: &Sqlite,
    to: &dyn Store,
    mut progress: impl FnMut(),
) -> Result<Copied, Error> {
    let (mut outcome, mut last) = (Copied::default(), 0);
    while let Some(WholeMatch { number, id, batch }) = from.next_match(last).await? {
        let there = to.journal(&id, 0).await?;
        if there.starts_with(&batch.entries) {
            outcome.present += 1;
        } else if let Some(rest) = batch.entries.strip_prefix(&there[..]) {
            let rest = Batch { entries: rest.to_vec(), ..batch };
            match there.len() {
                0 => to.create(&id, rest, NO_LIMIT).await?,
                length => to.append(&id, length as u64, rest).await?,
            }
            outcome.copied += 1;
        } else {
            outcome.differing.push(id);
        }
        last = number;
        progress();
    }
    Ok(outcome)
}
