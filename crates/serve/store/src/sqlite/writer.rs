//! Commits writes in groups, so that many matches share the cost of one sync.

use crate::Error;
use rusqlite::{Connection, TransactionBehavior};
use std::time::{Duration, Instant};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

const LARGEST_GROUP: usize = 1_024;
/// The least time between commits once writes come in company. On a quick disk, groups would
/// otherwise stay tiny and syncing would take a whole core.
const BUSY_INTERVAL: Duration = Duration::from_millis(4);

type Change = Box<dyn Fn(&Connection) -> Result<(), Error> + Send>;

pub(super) struct Write {
    pub(super) change: Change,
    pub(super) reply: oneshot::Sender<Result<(), Error>>,
    /// Where the reply is awaited.
    pub(super) runtime: Handle,
}

pub(super) fn run(connection: &mut Connection, mut queue: mpsc::Receiver<Write>) {
    let mut group = Vec::new();
    while queue.blocking_recv_many(&mut group, LARGEST_GROUP) > 0 {
        let (began, size) = (Instant::now(), group.len());
        let outcomes = commit(connection, &group).unwrap_or_else(|error| vec![Err(error); size]);
        // Sent from this thread, each reply could wake a sleeping one. This way the group wakes one.
        let (runtime, replies) =
            (group[0].runtime.clone(), group.split_off(0).into_iter().zip(outcomes));
        runtime.spawn(async move {
            for (write, outcome) in replies {
                write.reply.send(outcome).ok();
            }
        });
        if size > 1 {
            std::thread::sleep(BUSY_INTERVAL.saturating_sub(began.elapsed()));
        }
    }
}

/// Each write's outcome. One that is refused leaves the others be; a failure undoes them all.
fn commit(connection: &mut Connection, group: &[Write]) -> Result<Vec<Result<(), Error>>, Error> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let attempt = |write: &Write| match (write.change)(&transaction) {
        Err(failure @ Error::Failed(_)) => Err(failure),
        outcome => Ok(outcome),
    };
    let outcomes = group.iter().map(attempt).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(outcomes)
}
