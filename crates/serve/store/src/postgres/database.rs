//! Connections to the database, on which no statement waits for long.

use super::{Address, Pending, schema, tls};
use crate::Error;
use deadpool_postgres::{Client, ClientWrapper, Hook, HookError, Manager, Pool, PoolError};
use std::time::Duration;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

/// How long set-up may take, with the wait for another process's.
const SET_UP_PATIENCE: Duration = Duration::from_secs(60);

/// What the statements count on, whatever the server's defaults are or become. A commit must reach
/// the disk and any synchronous standby, and a conditional update must test its condition again on a
/// row that changed while it waited.
const SESSION: &str = "
    SET search_path = ridotto;
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '10s';
    SET jit = off;
    SELECT set_config('synchronous_commit', CASE WHEN usual IN ('off', 'local') THEN 'on' ELSE usual END, false)
    FROM current_setting('synchronous_commit') AS usual;
";

/// Commits that have waited for a standby for over `$1` seconds.
const STUCK_COMMITS: &str = "
    SELECT FROM pg_stat_activity
    WHERE wait_event = 'SyncRep' AND datname = current_database() AND usename = session_user
        AND query_start < now() - make_interval(secs => $1)";

pub(super) struct Database {
    pub(super) address: Address,
    pool: Pool,
    patience: Duration,
}

impl Database {
    /// Connects, and brings the tables up to date. A statement fails once `patience` is spent.
    pub(super) fn open(
        address: &Address,
        connections: usize,
        patience: Duration,
    ) -> Pending<'_, Self> {
        Box::pin(async move {
            let pool = Pool::builder(Manager::new(address.config.clone(), address.tls.clone()))
                .max_size(connections)
                .post_create(Hook::async_fn(move |client, _| Box::pin(settle_in(client, patience))))
                .build()
                .map_err(|error| Error::Failed(error.to_string()))?;
            let mut client = timeout(2 * patience, pool.get()).await.map_err(|_| silent())??;
            timeout(SET_UP_PATIENCE, schema::prepare(&mut client))
                .await
                .map_err(|_| silent())??;
            Ok(Self { address: address.clone(), pool, patience })
        })
    }

    pub(super) fn query<'a>(
        &'a self,
        statement: &'a str,
        values: &'a [&(dyn ToSql + Sync)],
    ) -> Pending<'a, Vec<Row>> {
        Box::pin(async move {
            let deadline = Instant::now() + self.patience;
            let client = timeout_at(deadline, self.pool.get()).await.map_err(|_| silent())??;
            let ask =
                async { client.query(&client.prepare_cached(statement).await?, values).await };
            match timeout_at(deadline, ask).await {
                Ok(Ok(rows)) => Ok(rows),
                // The connection may be stuck, or lead to a server that is no longer the primary.
                failure => {
                    drop(Client::take(client));
                    Ok(failure.map_err(|_| silent())??)
                }
            }
        })
    }

    /// The row of a statement that always gives one.
    pub(super) async fn row(
        &self,
        statement: &str,
        values: &[&(dyn ToSql + Sync)],
    ) -> Result<Row, Error> {
        let row = self.query(statement, values).await?.pop();
        row.ok_or_else(|| Error::Failed("the database gave no row".to_owned()))
    }

    pub(super) fn close(&self) {
        self.pool.close();
    }
}

async fn settle_in(client: &ClientWrapper, patience: Duration) -> Result<(), HookError> {
    // The server gives up as we do, so that abandoned statements do not pile up.
    let settings = format!("{SESSION} SET statement_timeout = {}", patience.as_millis());
    client.batch_execute(&settings).await.map_err(HookError::Backend)?;
    // A wait for a standby outlasts that timeout and its client too, so each new connection would be
    // lost as the last was. Cancelling the wait would show a move that the standby does not have.
    let stuck = client.query(STUCK_COMMITS, &[&(patience / 2).as_secs_f64()]).await;
    if stuck.map_err(HookError::Backend)?.is_empty() {
        return Ok(());
    }
    Err(HookError::message(
        "the database is waiting for a synchronous standby; start one, or clear \
         synchronous_standby_names",
    ))
}

pub(super) fn silent() -> Error {
    Error::Failed("the database does not answer".to_owned())
}

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        // A server's details are left out, since they can quote a row, hidden cards and all.
        Self::Failed(match (error.as_db_error(), std::error::Error::source(&error)) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => match tls::remedy(cause) {
                Some(remedy) => format!("{error}: {cause}; {remedy}"),
                None => format!("{error}: {cause}"),
            },
            (None, None) => error.to_string(),
        })
    }
}

impl From<PoolError> for Error {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Backend(error) | PoolError::PostCreateHook(HookError::Backend(error)) => {
                error.into()
            }
            PoolError::PostCreateHook(HookError::Message(cause)) => Self::Failed(cause.into()),
            PoolError::Closed => Self::closed(),
            other => Self::Failed(other.to_string()),
        }
    }
}
