//! Appends in groups, so that many matches share one statement and one sync.

use super::database::Database;
use crate::{Batch, Error, signed};
use std::sync::Arc;
use tokio::sync::{mpsc, oneshot};

const LARGEST_GROUP: usize = 1_024;

/// Where servers tell each other of their writes: the writer's number, and then ids and lengths.
pub(super) const CHANNEL: &str = "ridotto_matches";

/// The `UPDATE` is the fence: if it must wait for a row, it tests the length again on the row as it
/// then is. Rows are locked in one order, so two servers' groups cannot deadlock. A hundred ids fit
/// in a notification's 8,000 bytes.
const APPEND: &str = "
    WITH asked AS (
        SELECT * FROM unnest($2::text[], $3::bigint[], $4::bigint[], $5::bigint[], $6::text[])
        WITH ORDINALITY AS asked (id, length, added, wake_at, listing, ticket)
    ), locked AS MATERIALIZED (
        SELECT number, id FROM matches WHERE id = ANY ($2) ORDER BY id FOR NO KEY UPDATE
    ), won AS (
        UPDATE matches SET length = asked.length + asked.added, wake_at = asked.wake_at,
            keeper = $1::bigint, listing = coalesce(asked.listing, matches.listing)
        FROM locked JOIN asked USING (id)
        WHERE matches.number = locked.number AND matches.length = asked.length
        RETURNING matches.number, matches.id, matches.length, ticket
    ), written AS (
        INSERT INTO entries SELECT number, place, text
        FROM unnest($7::bigint[], $8::bigint[], $9::text[]) AS new (ticket, place, text)
        JOIN won USING (ticket)
    )
    SELECT array_agg(ticket), pg_notify($10, $1::bigint || ' ' || string_agg(id || ' ' || length, ' '))
    FROM won GROUP BY ticket / 100";

pub(super) struct Append {
    pub(super) id: String,
    pub(super) length: u64,
    pub(super) batch: Batch,
    pub(super) reply: oneshot::Sender<Result<(), Error>>,
}

pub(super) async fn run(database: Arc<Database>, server: i64, mut queue: mpsc::Receiver<Append>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        let outcomes = commit(&database, server, &group).await.unwrap_or_else(|error| {
            // Those that waited behind it would only wait as long again.
            group.extend(std::iter::from_fn(|| queue.try_recv().ok()));
            vec![Err(error); group.len()]
        });
        for (append, outcome) in group.drain(..).zip(outcomes) {
            append.reply.send(outcome).ok();
        }
    }
}

async fn commit(
    database: &Database,
    server: i64,
    group: &[Append],
) -> Result<Vec<Result<(), Error>>, Error> {
    fn column<'a, T>(group: &'a [Append], pick: impl Fn(&'a Append) -> T) -> Vec<T> {
        group.iter().map(pick).collect()
    }
    let (mut tickets, mut places, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for (ticket, append) in (1_i64..).zip(group) {
        for (place, text) in (append.length..).zip(&append.batch.entries) {
            tickets.push(ticket);
            places.push(signed(place));
            texts.push(text.as_str());
        }
    }
    let ids = column(group, |it| it.id.as_str());
    let lengths = column(group, |it| signed(it.length));
    let added = column(group, |it| it.batch.entries.len() as i64);
    let wake_at = column(group, |it| it.batch.wake_at.map(signed));
    let listings = column(group, |it| it.batch.listing.as_deref());
    let rows = database
        .query(
            APPEND,
            &[
                &server, &ids, &lengths, &added, &wake_at, &listings, &tickets, &places, &texts,
                &CHANNEL,
            ],
        )
        .await?;
    let mut outcomes = vec![Err(Error::Conflict); group.len()];
    for ticket in rows.iter().flat_map(|row| row.get::<_, Vec<i64>>(0)) {
        outcomes[ticket as usize - 1] = Ok(());
    }
    Ok(outcomes)
}
