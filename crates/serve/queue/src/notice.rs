//! What a person who waits on the queue should know.

use ridotto_study::words::several;
use std::fmt;

/// Something to tell them. None is a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// So many of the study's runs were made before it was started.
    Resuming(u64),
    /// Nobody can make its runs.
    NoWorker {
        /// Living workers that would give other results.
        of_other_revisions: u64,
    },
    /// Now so many can.
    Workers(u64),
    /// The database has stopped answering, for this reason.
    Outage(String),
    /// It answers again.
    Recovered,
    /// A worker has begun on the scenario of this name.
    Working(String),
    /// A worker has failed at a run, or given up its job.
    Failed(String),
    /// Jobs wait that a worker will not take.
    ForeignJobs,
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: &u64, noun| several(*count as usize, noun);
        match self {
            Self::Resuming(runs) => {
                write!(out, "Resuming, with {} already made.", count(runs, "run"))
            }
            Self::NoWorker { of_other_revisions: 0 } => {
                write!(
                    out,
                    "No worker is alive. Waiting for one: start `ridotto worker` with the same --store."
                )
            }
            Self::NoWorker { of_other_revisions } => write!(
                out,
                "No worker of revision {} is alive, only {} of another. Waiting for one with the same Ridotto as this.",
                crate::revision(),
                count(of_other_revisions, "worker"),
            ),
            Self::Workers(workers) => write!(out, "Going on, with {}.", count(workers, "worker")),
            Self::Outage(cause) => write!(out, "Waiting for the database: {cause}."),
            Self::Recovered => write!(out, "The database is back."),
            Self::Working(name) => write!(out, "Working on {name}."),
            Self::Failed(cause) => write!(out, "A job is failing: {cause}"),
            Self::ForeignJobs => write!(
                out,
                "Refusing some jobs, since their revision is not {}. They need the Ridotto that sent them.",
                crate::revision(),
            ),
        }
    }
}
