//! The SQL. A write that is refused has changed nothing, so the rest of its group can go on.

use super::WholeMatch;
use crate::{Batch, Due, Error, Finished, Listing, Millis, signed};
use rusqlite::{Connection, OptionalExtension, params};

/// The entries of match `?1`, newest first.
const CHAIN: &str = "
    WITH RECURSIVE chain (number, previous, text) AS (
        SELECT entries.number, previous, text
        FROM matches JOIN entries ON entries.number = last_entry WHERE id = ?1
        UNION ALL
        SELECT entries.number, entries.previous, entries.text
        FROM chain JOIN entries ON entries.number = chain.previous
    )";

pub(super) fn create(db: &Connection, id: &str, batch: &Batch, most: u64) -> Result<(), Error> {
    let mut count = db.prepare_cached("SELECT count(*) FROM matches WHERE wake_at IS NOT NULL")?;
    if count.query_row([], |row| row.get::<_, i64>(0))? >= signed(most) {
        return Err(Error::Crowded);
    }
    let mut insert =
        db.prepare_cached("INSERT OR IGNORE INTO matches (id, length) VALUES (?, 0)")?;
    if insert.execute([id])? == 0 {
        return Err(Error::Conflict);
    }
    append(db, id, 0, batch)
}

/// A match's number, its last entry's and its `wake_at`, if its journal is that long.
fn find(db: &Connection, id: &str, length: u64) -> Result<(i64, Option<i64>, Option<i64>), Error> {
    db.prepare_cached(
        "SELECT number, last_entry, wake_at FROM matches WHERE id = ? AND length = ?",
    )?
    .query_row(params![id, signed(length)], |row| row.try_into())
    .optional()?
    .ok_or(Error::Conflict)
}

pub(super) fn append(db: &Connection, id: &str, length: u64, batch: &Batch) -> Result<(), Error> {
    let (number, mut last, wake_at) = find(db, id, length)?;
    let mut insert = db.prepare_cached("INSERT INTO entries (previous, text) VALUES (?, ?)")?;
    for text in &batch.entries {
        last = Some(insert.insert(params![last, text])?);
    }
    let length = signed(length + batch.entries.len() as u64);
    db.prepare_cached("UPDATE matches SET length = ?, last_entry = ? WHERE number = ?")?
        .execute(params![length, last, number])?;
    // SQLite rewrites an index whenever its column is set, even to the same value.
    if batch.wake_at.map(signed) != wake_at {
        db.prepare_cached("UPDATE matches SET wake_at = ? WHERE number = ?")?
            .execute(params![batch.wake_at.map(signed), number])?;
    }
    if let Some(text) = &batch.listing {
        db.prepare_cached("REPLACE INTO listings VALUES (?, ?)")?.execute(params![number, text])?;
    }
    Ok(())
}

pub(super) fn remove(db: &Connection, id: &str, length: u64) -> Result<(), Error> {
    let (number, ..) = find(db, id, length)?;
    let entries = format!("{CHAIN} DELETE FROM entries WHERE number IN (SELECT number FROM chain)");
    db.prepare_cached(&entries)?.execute([id])?;
    db.prepare_cached("DELETE FROM listings WHERE match = ?")?.execute([number])?;
    db.prepare_cached("DELETE FROM matches WHERE number = ?")?.execute([number])?;
    Ok(())
}

pub(super) fn journal(db: &Connection, id: &str, skipped: u64) -> Result<Vec<String>, Error> {
    let select = format!("{CHAIN} SELECT text FROM chain ORDER BY number LIMIT -1 OFFSET ?2");
    let mut select = db.prepare_cached(&select)?;
    let rows = select.query_map(params![id, signed(skipped)], |row| row.get(0))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(super) fn next_match(db: &Connection, after: i64) -> Result<Option<WholeMatch>, Error> {
    let mut select = db.prepare_cached(
        "SELECT number, id, wake_at, text FROM matches LEFT JOIN listings ON match = number
         WHERE number > ? ORDER BY number LIMIT 1",
    )?;
    let found: Option<(i64, String, Option<i64>, Option<String>)> =
        select.query_row([after], |row| row.try_into()).optional()?;
    let Some((number, id, wake_at, listing)) = found else { return Ok(None) };
    let (entries, wake_at) = (journal(db, &id, 0)?, wake_at.map(i64::unsigned_abs));
    Ok(Some(WholeMatch { number, id, batch: Batch { entries, wake_at, listing } }))
}

pub(super) fn due(db: &Connection, by: Millis, after: &Due, most: u32) -> Result<Vec<Due>, Error> {
    let mut select = db.prepare_cached(
        "SELECT wake_at, id, length FROM matches WHERE wake_at <= ? AND (wake_at, id) > (?, ?)
         ORDER BY wake_at, id LIMIT ?",
    )?;
    let rows =
        select.query_map(params![signed(by), signed(after.wake_at), after.id, most], |row| {
            let unsigned = |column| row.get(column).map(i64::unsigned_abs);
            Ok(Due { wake_at: unsigned(0)?, id: row.get(1)?, length: unsigned(2)? })
        })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(super) fn finished(db: &Connection, after: u64, most: u32) -> Result<Vec<Finished>, Error> {
    let mut select = db.prepare_cached(
        "SELECT matches.number, id, length, text FROM matches JOIN entries ON entries.number = last_entry
         WHERE wake_at IS NULL AND matches.number > ? ORDER BY matches.number LIMIT ?",
    )?;
    let rows = select.query_map(params![signed(after), most], |row| {
        let unsigned = |column| row.get(column).map(i64::unsigned_abs);
        Ok(Finished {
            number: unsigned(0)?,
            id: row.get(1)?,
            length: unsigned(2)?,
            last_entry: row.get(3)?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(super) fn listings(db: &Connection, before: u64, most: u32) -> Result<Vec<Listing>, Error> {
    let mut select = db.prepare_cached(
        "SELECT match, text FROM listings WHERE match < ? ORDER BY match DESC LIMIT ?",
    )?;
    let rows = select.query_map(params![signed(before), most], |row| {
        Ok(Listing { number: row.get::<_, i64>(0)?.unsigned_abs(), text: row.get(1)? })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}
