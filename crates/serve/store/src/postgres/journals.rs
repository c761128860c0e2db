//! Match journals, for any number of servers.

use super::appends::{self, Append, CHANNEL};
use super::database::{Database, silent};
use super::{Address, Pending};
use crate::{Batch, Due, Error, Finished, Listing, Millis, Shared, Store, async_trait, signed};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_postgres::{AsyncMessage, Row};

const CONNECTIONS: usize = 6;
/// A player hears within this long that the database is out of reach.
const PATIENCE: Duration = Duration::from_secs(5);
/// Appends that may wait. Any more wait to be let in.
const QUEUE: usize = 4_096;
/// A server that has not asked for its due matches for this long loses them to the others.
const SILENCE_SECONDS: f64 = 3.0;
/// A server that owned to more lag than this would be taken for a silent one.
const LONGEST_LAG: Millis = 1_500;
/// A reading of the database's clock that took longer than this says too little.
const SLOWEST_READING: Duration = Duration::from_millis(200);

const NOW: &str = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint";

/// One server's hold on a PostgreSQL store.
pub struct Postgres {
    database: Arc<Database>,
    /// Its number among the processes.
    server: i64,
    appends: mpsc::Sender<Append>,
    /// What the database's clock read, and when.
    reading: Mutex<(Millis, Instant)>,
    lag: AtomicU64,
    vouched_until: AtomicU64,
}

impl Postgres {
    /// Connects, and makes the tables if they are missing.
    pub fn open(address: &Address) -> Pending<'_, Self> {
        Box::pin(async move {
            let database = Arc::new(Database::open(address, CONNECTIONS, PATIENCE).await?);
            let enrol = format!(
                "WITH gone AS (DELETE FROM servers WHERE seen_at < now() - interval '1 hour')
             INSERT INTO servers VALUES (nextval('processes'), now()) RETURNING process, {NOW}"
            );
            let row = database.row(&enrol, &[]).await?;
            let (server, reading) = (row.get(0), Mutex::new((unsigned(&row, 1), Instant::now())));
            let (appends, queue) = mpsc::channel(QUEUE);
            tokio::spawn(appends::run(database.clone(), server, queue));
            Ok(Self { database, server, appends, reading, lag: 0.into(), vouched_until: 0.into() })
        })
    }

    /// Shows that this server is alive, takes over from those that are not, and reads the clock.
    async fn check_in(&self, by: Millis, most: u32) -> Result<(), Error> {
        let check_in = format!(
            "WITH others AS (
                SELECT process, seen_at FROM servers
                WHERE process <> $1 AND seen_at > now() - make_interval(secs => $4)
            ), orphans AS (
                SELECT number FROM matches
                WHERE wake_at <= $2 AND keeper <> $1 AND keeper NOT IN (SELECT process FROM others)
                ORDER BY wake_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
            ), adopted AS (
                UPDATE matches SET keeper = $1 WHERE number = ANY (ARRAY(SELECT number FROM orphans))
            )
            INSERT INTO servers VALUES ($1, now() - make_interval(secs => $5))
            ON CONFLICT (process) DO UPDATE SET seen_at = excluded.seen_at
            RETURNING {NOW},
                (extract(epoch FROM least(now(), (SELECT min(seen_at) FROM others))) * 1000)::bigint"
        );
        let (by, most, began) = (signed(by), i64::from(most), Instant::now());
        let lag = self.lag.load(Relaxed) as f64 / 1e3;
        let row = self
            .database
            .row(&check_in, &[&self.server, &by, &most, &SILENCE_SECONDS, &lag])
            .await?;
        // A database that froze before it read the question takes no note of having kept it waiting.
        let asked_at = self.now().saturating_sub(began.elapsed().as_millis() as Millis);
        self.vouched_until.store(unsigned(&row, 1).min(asked_at), Relaxed);
        if began.elapsed() < SLOWEST_READING {
            let reading = (unsigned(&row, 0), began + began.elapsed() / 2);
            *self.reading.lock().unwrap_or_else(PoisonError::into_inner) = reading;
        }
        Ok(())
    }

    async fn follow(&self, hear: &(dyn for<'id> Fn(&'id str, u64) + Sync)) -> Result<(), Error> {
        let Address { config, tls } = &self.database.address;
        let connecting = timeout(PATIENCE, config.connect(tls.clone()));
        let (client, mut connection) = connecting.await.map_err(|_| silent())??;
        let ours = self.server.to_string();
        let messages = async {
            while let Some(message) =
                std::future::poll_fn(|task| connection.poll_message(task)).await
            {
                let AsyncMessage::Notification(news) = message? else { continue };
                let mut words = news.payload().split(' ');
                if words.next() != Some(&ours) {
                    while let Some((id, length)) = words.next().zip(words.next()) {
                        hear(id, length.parse().unwrap_or(0));
                    }
                }
            }
            Err::<(), _>(Error::closed())
        };
        // The database keeps news for every listener, so it must drop one that has stopped reading.
        let listen = format!("SET tcp_user_timeout = '30s'; LISTEN {CHANNEL}");
        tokio::try_join!(messages, async { Ok(client.batch_execute(&listen).await?) }).map(drop)
    }
}

fn unsigned(row: &Row, column: usize) -> u64 {
    row.get::<_, i64>(column).unsigned_abs()
}

#[async_trait]
impl Store for Postgres {
    /// Servers that create at the same moment may together pass the limit by a few.
    async fn create(&self, id: &str, batch: Batch, most_unfinished: u64) -> Result<(), Error> {
        let create = "
            WITH room AS (
                SELECT CASE WHEN (SELECT coalesce(max(number), 0) FROM matches) < $6 THEN true
                    ELSE (SELECT count(*) FROM matches WHERE wake_at IS NOT NULL) < $6 END AS is_left
            ), created AS (
                INSERT INTO matches (id, length, wake_at, keeper, listing)
                SELECT $1, cardinality($2::text[]), $3, $4, $5 FROM room WHERE is_left
                ON CONFLICT (id) DO NOTHING RETURNING number
            ), written AS (
                INSERT INTO entries SELECT number, place - 1, text
                FROM created, unnest($2::text[]) WITH ORDINALITY AS new (text, place)
            )
            SELECT is_left, EXISTS (SELECT FROM created) FROM room";
        let (wake_at, most) = (batch.wake_at.map(signed), signed(most_unfinished));
        let row = self
            .database
            .row(create, &[&id, &batch.entries, &wake_at, &self.server, &batch.listing, &most])
            .await?;
        match (row.get(0), row.get(1)) {
            (false, _) => Err(Error::Crowded),
            (true, false) => Err(Error::Conflict),
            (true, true) => Ok(()),
        }
    }

    async fn append(&self, id: &str, length: u64, batch: Batch) -> Result<(), Error> {
        let (reply, answer) = oneshot::channel();
        let append = Append { id: id.to_owned(), length, batch, reply };
        self.appends.send(append).await.map_err(|_| Error::closed())?;
        answer.await.map_err(|_| Error::closed())?
    }

    async fn remove(&self, id: &str, length: u64) -> Result<(), Error> {
        let remove = "
            WITH removed AS (DELETE FROM matches WHERE id = $1 AND length = $2 RETURNING number),
            emptied AS (DELETE FROM entries WHERE match = (SELECT number FROM removed))
            SELECT FROM removed";
        let removed = self.database.query(remove, &[&id, &signed(length)]).await?;
        if removed.is_empty() { Err(Error::Conflict) } else { Ok(()) }
    }

    async fn journal(&self, id: &str, skipped: u64) -> Result<Vec<String>, Error> {
        let select = "
            SELECT text FROM entries
            WHERE match = (SELECT number FROM matches WHERE id = $1) AND place >= $2 ORDER BY place";
        let rows = self.database.query(select, &[&id, &signed(skipped)]).await?;
        Ok(rows.iter().map(|row| row.get(0)).collect())
    }

    async fn due(&self, by: Millis, after: Due, most: u32) -> Result<Vec<Due>, Error> {
        self.check_in(by, most).await?;
        let select = "
            SELECT wake_at, id, length FROM matches
            WHERE keeper = $1 AND wake_at <= $2 AND (wake_at, id) > ($3, $4)
            ORDER BY wake_at, id LIMIT $5";
        let (by, since, most) = (signed(by), signed(after.wake_at), i64::from(most));
        let rows =
            self.database.query(select, &[&self.server, &by, &since, &after.id, &most]).await?;
        Ok(rows
            .iter()
            .map(|row| Due { wake_at: unsigned(row, 0), id: row.get(1), length: unsigned(row, 2) })
            .collect())
    }

    async fn finished(&self, after: u64, most: u32) -> Result<Vec<Finished>, Error> {
        let select = "
            SELECT number, id, length, (SELECT text FROM entries WHERE match = number AND place = length - 1)
            FROM matches WHERE wake_at IS NULL AND number > $1 ORDER BY number LIMIT $2";
        let rows = self.database.query(select, &[&signed(after), &i64::from(most)]).await?;
        let finished = |row: &Row| Finished {
            number: unsigned(row, 0),
            id: row.get(1),
            length: unsigned(row, 2),
            last_entry: row.get::<_, Option<_>>(3).unwrap_or_default(),
        };
        Ok(rows.iter().map(finished).collect())
    }

    async fn listings(&self, before: Option<u64>, most: u32) -> Result<Vec<Listing>, Error> {
        let select = "
            SELECT number, listing FROM matches WHERE listing IS NOT NULL AND number < $1
            ORDER BY number DESC LIMIT $2";
        let before = signed(before.unwrap_or(u64::MAX));
        let rows = self.database.query(select, &[&before, &i64::from(most)]).await?;
        Ok(rows.iter().map(|row| Listing { number: unsigned(row, 0), text: row.get(1) }).collect())
    }

    /// Its matches go to the other servers at once.
    async fn close(&self) {
        self.database.query("DELETE FROM servers WHERE process = $1", &[&self.server]).await.ok();
        self.database.close();
    }

    fn shared(&self) -> Option<&dyn Shared> {
        Some(self)
    }
}

#[async_trait]
impl Shared for Postgres {
    fn now(&self) -> Millis {
        let (then, read_at) = *self.reading.lock().unwrap_or_else(PoisonError::into_inner);
        then + read_at.elapsed().as_millis() as Millis
    }

    fn set_lag(&self, lag: Millis) {
        self.lag.store(lag.min(LONGEST_LAG), Relaxed);
    }

    fn vouched_until(&self) -> Millis {
        self.vouched_until.load(Relaxed)
    }

    async fn lengths(&self, ids: &[String]) -> Result<HashMap<String, u64>, Error> {
        let select = "SELECT id, length FROM matches WHERE id = ANY ($1)";
        let rows = self.database.query(select, &[&ids]).await?;
        Ok(rows.iter().map(|row| (row.get(0), unsigned(row, 1))).collect())
    }

    async fn listen(&self, hear: &(dyn for<'id> Fn(&'id str, u64) + Sync)) -> Error {
        self.follow(hear).await.err().unwrap_or_else(Error::closed)
    }
}
