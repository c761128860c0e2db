//! The tables, and the way to them from any earlier version.

use crate::Error;
use tokio_postgres::Client;

/// The advisory lock under which one process at a time sets up: "Ridotto" in ASCII.
const SET_UP_LOCK: i64 = 0x52_69_64_6f_74_74_6f;

/// Each step leads from the version that is its index to the next.
const MIGRATIONS: [&str; 1] = [include_str!("version_1.sql")];

/// Brings a database up to date. One from a later version is left untouched.
pub(super) async fn prepare(client: &mut Client) -> Result<(), Error> {
    let transaction = client.transaction().await?;
    transaction.batch_execute("SET LOCAL statement_timeout = 0").await?;
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&SET_UP_LOCK]).await?;
    // The catalogs are read as tables, since a cache of them could predate the lock.
    let survey = "
        SELECT current_setting('server_encoding'),
            EXISTS (SELECT FROM pg_namespace WHERE nspname = 'ridotto'),
            EXISTS (SELECT FROM pg_tables WHERE schemaname = 'ridotto' AND tablename = 'version')";
    let found = transaction.query_one(survey, &[]).await?;
    let (encoding, has_schema, has_tables): (&str, bool, bool) =
        (found.get(0), found.get(1), found.get(2));
    // `SQL_ASCII` keeps bytes as they come. Any other would refuse some players' names.
    if !["UTF8", "SQL_ASCII"].contains(&encoding) {
        return Err(Error::Failed(format!("its encoding is {encoding}, and must be UTF8")));
    }
    let mut version = 0;
    if has_tables {
        version = transaction
            .query_one("SELECT number FROM ridotto.version", &[])
            .await?
            .try_get::<_, i32>(0)?;
    }
    let known = MIGRATIONS.len() as i32;
    let steps = usize::try_from(version).ok().and_then(|version| MIGRATIONS.get(version..));
    let steps = steps.ok_or_else(|| {
        Error::Failed(format!("it has version {version}, and this Ridotto reads up to {known}"))
    })?;
    if !has_schema {
        transaction.batch_execute("CREATE SCHEMA ridotto").await?;
    }
    for step in steps {
        transaction.batch_execute(step).await?;
        transaction.execute("UPDATE version SET number = number + 1", &[]).await?;
    }
    Ok(transaction.commit().await?)
}
