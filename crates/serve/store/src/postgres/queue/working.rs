//! The queue as a worker sees it.

use super::{JobId, Queue, signed};
use crate::Error;
use std::time::Duration;

/// How long runs stay a worker's without word from it, by the database's clock.
pub const LEASE: Duration = Duration::from_secs(6);
/// Results that are deleted by one statement.
const PRUNED_AT_ONCE: i64 = 2_000;

/// Some runs of one job, lent to a worker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lease {
    /// Which job.
    pub job: JobId,
    /// Which runs, in order. A run that has been tried before comes alone.
    pub runs: Vec<u32>,
    /// How many workers took the first of them before, and did not finish it.
    pub failed_attempts: u32,
    /// Why the last of those failed, unless it simply vanished.
    pub last_failure: Option<String>,
}

/// A worker's place at the queue.
pub struct Worker {
    queue: Queue,
    process: i64,
    threads: i32,
}

impl Queue {
    /// Joins the workers.
    pub async fn enlist(self, threads: u32) -> Result<Worker, Error> {
        let process = self.database.row("SELECT nextval('processes')", &[]).await?.get(0);
        let worker = Worker { queue: self, process, threads: signed(threads) };
        worker.check_in(&[]).await?;
        Ok(worker)
    }
}

fn numbers(runs: &[u32]) -> Vec<i32> {
    runs.iter().copied().map(signed).collect()
}

impl Worker {
    /// Shows that it is alive, and renews these leases. Tells whether jobs of other revisions wait.
    pub async fn check_in(&self, leases: &[Lease]) -> Result<bool, Error> {
        let check_in = "
            WITH held AS (
                SELECT job, run FROM tasks JOIN unnest($4::bigint[], $5::integer[]) AS ours (job, run)
                USING (job, run) WHERE worker = $1 FOR NO KEY UPDATE OF tasks SKIP LOCKED
            ), renewed AS (
                UPDATE tasks SET leased_until = now() + make_interval(secs => $6)
                FROM held WHERE (tasks.job, tasks.run) = (held.job, held.run)
            )
            INSERT INTO workers VALUES ($1, $2, $3, now())
            ON CONFLICT (process) DO UPDATE SET seen_at = now()
            RETURNING (SELECT coalesce(min(revision) <> $2 OR max(revision) <> $2, false) FROM tasks)";
        let held = leases.iter().flat_map(|it| it.runs.iter().map(|&run| (it.job.0, signed(run))));
        let (jobs, runs): (Vec<_>, Vec<_>) = held.unzip();
        let Queue { database, revision } = &self.queue;
        let row = database
            .row(
                check_in,
                &[&self.process, revision, &self.threads, &jobs, &runs, &LEASE.as_secs_f64()],
            )
            .await?;
        Ok(row.get(0))
    }

    /// Takes the next runs, if any wait: up to so many of a job that it knows, and one of any other.
    ///
    /// Near a job's end it takes fewer, so that all the workers finish together.
    pub async fn lease(&self, known: &[(JobId, u32)]) -> Result<Option<Lease>, Error> {
        let lease = "
            WITH first AS (
                SELECT job, run, attempts, last_failure FROM tasks
                WHERE revision = $2 AND leased_until < now()
                ORDER BY place, job LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
            ), share AS (
                SELECT least(most - 1, ((SELECT max(run) FROM tasks WHERE job = first.job) - run)
                    / (SELECT 2 * sum(threads) + 1 FROM workers WHERE seen_at > now() - make_interval(secs => $5))
                ) AS more
                FROM first JOIN unnest($3::bigint[], $4::integer[]) AS known (job, most) USING (job)
                WHERE attempts = 0
            ), rest AS (
                SELECT run FROM tasks
                WHERE job = (SELECT job FROM first) AND run > (SELECT run FROM first) AND attempts = 0
                ORDER BY run LIMIT coalesce((SELECT more FROM share), 0) FOR NO KEY UPDATE SKIP LOCKED
            ), taken AS (
                UPDATE tasks SET worker = $1, attempts = attempts + 1, last_failure = NULL,
                    leased_until = now() + make_interval(secs => $5)
                WHERE job = (SELECT job FROM first)
                    AND run = ANY (ARRAY(SELECT run FROM first UNION ALL SELECT run FROM rest))
                RETURNING run
            )
            SELECT job, ARRAY(SELECT run FROM taken ORDER BY run), attempts, last_failure FROM first";
        let (jobs, most): (Vec<_>, Vec<_>) =
            known.iter().map(|&(job, most)| (job.0, signed(most.max(1)))).unzip();
        let Queue { database, revision } = &self.queue;
        let rows = database
            .query(lease, &[&self.process, revision, &jobs, &most, &LEASE.as_secs_f64()])
            .await?;
        Ok(rows.first().map(|row| Lease {
            job: JobId(row.get(0)),
            runs: row.get::<_, Vec<i32>>(1).into_iter().map(i32::unsigned_abs).collect(),
            failed_attempts: row.get::<_, i32>(2).unsigned_abs(),
            last_failure: row.get(3),
        }))
    }

    /// A job's recipe, unless the job has expired.
    pub async fn recipe(&self, job: JobId) -> Result<Option<String>, Error> {
        let rows = self
            .queue
            .database
            .query("SELECT recipe FROM jobs WHERE number = $1", &[&job.0])
            .await?;
        Ok(rows.first().map(|row| row.get(0)))
    }

    /// Stores the results of a lease's first runs, whoever holds them by now, and hands the rest
    /// back. With a `failure`, the first of those counts as a failed attempt.
    pub async fn settle(
        &self,
        lease: &Lease,
        results: &[Vec<u8>],
        failure: Option<&str>,
    ) -> Result<(), Error> {
        let settle = "
            WITH stored AS (
                INSERT INTO results SELECT number, run, result
                FROM jobs, unnest($3::integer[], $4::bytea[]) AS made (run, result) WHERE number = $2
                ON CONFLICT DO NOTHING
            ), done AS (
                DELETE FROM tasks WHERE job = $2 AND run = ANY ($3)
            )
            UPDATE tasks SET worker = NULL, leased_until = '-infinity',
                attempts = attempts - (run <> ($5::integer[])[1] OR $6::text IS NULL)::integer,
                last_failure = CASE WHEN run = ($5::integer[])[1] THEN $6 END
            WHERE job = $2 AND run = ANY ($5) AND worker = $1";
        let (made, rest) = lease.runs.split_at(results.len());
        let (made, rest) = (numbers(made), numbers(rest));
        self.queue
            .database
            .query(settle, &[&self.process, &lease.job.0, &made, &results, &rest, &failure])
            .await
            .map(drop)
    }

    /// Has a job tried no more, until somebody orders it again.
    pub async fn give_up(&self, job: JobId, failure: &str) -> Result<(), Error> {
        let update = "UPDATE jobs SET failure = $2 WHERE number = $1";
        self.queue.database.query(update, &[&job.0, &failure]).await?;
        self.queue.withdraw(job).await
    }

    /// Deletes some of what has expired, and tells whether there may be more.
    pub async fn prune(&self) -> Result<bool, Error> {
        let prune = "
            WITH expired AS (
                SELECT number FROM jobs WHERE expires_at < now()
                    AND NOT EXISTS (SELECT FROM tasks WHERE job = number AND revision = $2)
                LIMIT 1 FOR UPDATE SKIP LOCKED
            ), pruned AS (
                DELETE FROM results WHERE job = (SELECT number FROM expired) AND run = ANY (ARRAY(
                    SELECT run FROM results WHERE job = (SELECT number FROM expired) LIMIT $1
                )) RETURNING run
            ), emptied AS (
                DELETE FROM jobs WHERE number = (SELECT number FROM expired) AND NOT EXISTS (SELECT FROM pruned)
            ), gone AS (
                DELETE FROM workers WHERE seen_at < now() - interval '1 hour'
            )
            SELECT FROM expired";
        let Queue { database, revision } = &self.queue;
        Ok(!database.query(prune, &[&PRUNED_AT_ONCE, revision]).await?.is_empty())
    }

    /// Leaves the workers.
    pub async fn retire(&self) -> Result<(), Error> {
        let delete = "DELETE FROM workers WHERE process = $1";
        self.queue.database.query(delete, &[&self.process]).await.map(drop)
    }
}
