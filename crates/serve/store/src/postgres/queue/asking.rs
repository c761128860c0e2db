//! The queue as those who want runs see it.

use super::{JobId, LEASE, Queue, signed};
use crate::Error;

/// Runs that are queued by one statement.
const RUNS_AT_ONCE: usize = 20_000;
/// Results that are fetched by one.
const RESULTS_AT_ONCE: i32 = 32;

/// The first runs of a job.
pub struct Order {
    /// All that a worker needs to make them.
    pub recipe: String,
    /// How many.
    pub runs: u32,
    /// How many runs of its study come before them.
    pub place: u64,
}

/// How an order stands.
#[derive(Debug, PartialEq, Eq)]
pub struct Standing {
    /// Why its job was given up, if it was.
    pub failure: Option<String>,
    /// Whether the run that was asked after is made, or on its way.
    pub is_queued: bool,
    /// Living workers that could make it.
    pub workers: u64,
    /// And those that are of another revision.
    pub other_workers: u64,
}

impl Queue {
    /// Queues the runs that are neither made nor queued, and gives the job and how many are made.
    ///
    /// A job that had been given up gets a fresh start. It is kept for a week.
    pub async fn order(&self, order: &Order) -> Result<(JobId, u64), Error> {
        let enter = "
            INSERT INTO jobs (number, revision, recipe, expires_at)
            SELECT ('x' || left(encode(digest, 'hex'), 16))::bit(64)::bigint, $1, $2, now() + interval '7 days'
            FROM sha256(convert_to($1::text || ' ' || $2::text, 'UTF8')) AS digest
            ON CONFLICT (number) DO UPDATE SET failure = NULL, expires_at = excluded.expires_at
            RETURNING number, (SELECT count(*) FROM results WHERE job = number AND run < $3)";
        let queue = "
            INSERT INTO tasks (job, run, revision, place)
            SELECT $1, wanted, $2, $3::bigint + wanted FROM generate_series($4::integer, $5::integer - 1) AS wanted
            WHERE NOT EXISTS (SELECT FROM results WHERE job = $1 AND run = wanted)
            ORDER BY wanted ON CONFLICT DO NOTHING";
        let (runs, place) = (signed(order.runs), crate::signed(order.place));
        let row = self.database.row(enter, &[&self.revision, &order.recipe, &runs]).await?;
        let job: i64 = row.get(0);
        for first in (0..runs).step_by(RUNS_AT_ONCE) {
            let end = runs.min(first.saturating_add(RUNS_AT_ONCE as i32));
            self.database.query(queue, &[&job, &self.revision, &place, &first, &end]).await?;
        }
        Ok((JobId(job), row.get::<_, i64>(1).unsigned_abs()))
    }

    /// Some of the results from run `first` on, with no gaps and none from `end` on.
    pub async fn results(&self, job: JobId, first: u32, end: u32) -> Result<Vec<Vec<u8>>, Error> {
        // Those past a gap are not even read, since they would be read again with each call.
        let select = "
            SELECT result FROM (
                SELECT run, result, row_number() OVER (ORDER BY run) AS rank FROM results
                WHERE job = $1 AND run >= $2 AND run < $3
            ) AS made WHERE run - rank = $2 - 1 ORDER BY run";
        let end = signed(end).min(signed(first).saturating_add(RESULTS_AT_ONCE));
        let rows = self.database.query(select, &[&job.0, &signed(first), &end]).await?;
        Ok(rows.iter().map(|row| row.get(0)).collect())
    }

    /// What is keeping one run of a job.
    pub async fn standing(&self, job: JobId, run: u32) -> Result<Standing, Error> {
        let select = "
            SELECT (SELECT failure FROM jobs WHERE number = $1),
                EXISTS (SELECT FROM tasks WHERE job = $1 AND run = $2)
                    OR EXISTS (SELECT FROM results WHERE job = $1 AND run = $2),
                count(*) FILTER (WHERE revision = $3), count(*) FILTER (WHERE revision <> $3)
            FROM workers WHERE seen_at > now() - make_interval(secs => $4)";
        let row = self
            .database
            .row(select, &[&job.0, &signed(run), &self.revision, &LEASE.as_secs_f64()])
            .await?;
        let count = |column| row.get::<_, i64>(column).unsigned_abs();
        Ok(Standing {
            failure: row.get(0),
            is_queued: row.get(1),
            workers: count(2),
            other_workers: count(3),
        })
    }

    /// Takes a job's waiting runs out of the queue. Anyone else who wants them orders them again.
    pub async fn withdraw(&self, job: JobId) -> Result<(), Error> {
        let delete = "
            DELETE FROM tasks WHERE job = $1 AND run = ANY (ARRAY(
                SELECT run FROM tasks WHERE job = $1 ORDER BY run DESC LIMIT $2 FOR UPDATE SKIP LOCKED
            )) RETURNING true";
        while self.database.query(delete, &[&job.0, &(RUNS_AT_ONCE as i64)]).await?.len()
            == RUNS_AT_ONCE
        {}
        Ok(())
    }

    /// Lets the results of a finished study go, after an hour in which it may be asked for again.
    pub async fn release(&self, jobs: &[JobId]) -> Result<(), Error> {
        let update = "
            UPDATE jobs SET expires_at = now() + interval '1 hour'
            WHERE number = ANY ($1) AND NOT EXISTS (SELECT FROM tasks WHERE job = number)";
        let jobs: Vec<_> = jobs.iter().map(|job| job.0).collect();
        self.database.query(update, &[&jobs]).await.map(drop)
    }
}
