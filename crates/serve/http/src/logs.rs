//! The server's log, on standard error: text for a terminal, and otherwise a JSON object a line.

use std::io::{self, IsTerminal};
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

/// Lines that may wait. If nobody reads the log, later ones are dropped and play goes on.
const BACKLOG: usize = 8_192;

/// How much the server logs.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would put them in the help, and spread it over pages")]
pub enum LogLevel {
    Off,
    Warn,
    Info,
}

pub(crate) struct Log {
    flush_on_drop: WorkerGuard,
    losses: ErrorCounter,
}

impl Log {
    pub(crate) fn start(level: LogLevel) -> io::Result<Self> {
        let builder = NonBlockingBuilder::default().buffered_lines_limit(BACKLOG).lossy(true);
        let (writer, flush_on_drop) = builder.thread_name("log").finish(io::stderr());
        let log = Self { flush_on_drop, losses: writer.error_counter() };
        let level = match level {
            LogLevel::Off => LevelFilter::OFF,
            LogLevel::Warn => LevelFilter::WARN,
            LogLevel::Info => LevelFilter::INFO,
        };
        let format = tracing_subscriber::fmt().with_max_level(level).with_target(false);
        let started = if io::stderr().is_terminal() {
            format.with_writer(writer).try_init()
        } else {
            format.json().flatten_event(true).with_writer(writer).try_init()
        };
        started.map(|()| log).map_err(io::Error::other)
    }

    /// Waits up to a second for the last lines to be written, unless nobody reads them.
    pub(crate) fn finish(self) {
        // On a full backlog the guard prints to standard output, which may be the same stuck pipe.
        if self.losses.dropped_lines() > 0 {
            std::mem::forget(self.flush_on_drop);
        }
    }
}
