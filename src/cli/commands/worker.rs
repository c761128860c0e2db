//! `ridotto worker`

use crate::cli::arguments::Threads;
use crate::cli::{Answer, Failure, database, progress};
use ridotto_queue::{Worker, revision};
use ridotto_study::words::several;
use serde_json::json;
use std::io::{Write, stdout};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The database that holds the queue: postgres://USER:PASSWORD@HOST:PORT/DATABASE
    #[arg(long, value_name = "URL")]
    store: String,
    #[command(flatten)]
    threads: Threads,
}

/// It speaks at once and then works until it is stopped, so its answer is empty.
pub(in crate::cli) fn execute(arguments: Arguments, as_json: bool) -> Result<Answer, Failure> {
    let (address, threads) =
        (database::address("--store", &arguments.store)?, arguments.threads.count());
    let worker = Worker::enlist(&address, threads, progress::stop_flag(), &progress::tell)
        .map_err(|cause| Failure::database(&address, &cause))?;
    let greeting = if as_json {
        json!({ "store": address.to_string(), "threads": threads, "revision": revision() })
            .to_string()
    } else {
        format!(
            "Waiting for runs from {address}, with {}. Press Ctrl-C to stop.",
            several(threads, "thread")
        )
    };
    // Work goes on whether or not anybody reads this.
    writeln!(stdout(), "{greeting}").ok();
    worker.work();
    Ok(Answer::NONE)
}
