//! The server's log, on standard error: text for a terminal, and otherwise a JSON object a line.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use tracing::level_filters::LevelFilter;

/// Lines that may wait. If nobody reads the log, later ones are dropped and play goes on.
const BACKLOG: usize = 8_192;
const FLUSH_TIMEOUT: Duration = Duration::from_millis(500);

/// How much the server logs.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would put them in the help, and spread it over pages")]
pub enum LogLevel {
    Off,
    Warn,
    Info,
}

enum Job {
    Line(Vec<u8>),
    Flush(SyncSender<()>),
}

#[derive(Clone)]
pub(crate) struct Log(SyncSender<Job>);

impl Log {
    pub(crate) fn start(level: LogLevel) -> io::Result<Self> {
        let (jobs, queue) = mpsc::sync_channel(BACKLOG);
        std::thread::Builder::new().name("log".into()).spawn(move || {
            for job in queue {
                match job {
                    Job::Line(line) => _ = io::stderr().write_all(&line),
                    Job::Flush(done) => _ = done.send(()),
                }
            }
        })?;
        let level = match level {
            LogLevel::Off => LevelFilter::OFF,
            LogLevel::Warn => LevelFilter::WARN,
            LogLevel::Info => LevelFilter::INFO,
        };
        let (log, writer) = (Self(jobs.clone()), move || Self(jobs.clone()));
        let format = tracing_subscriber::fmt().with_max_level(level).with_target(false);
        let started = if io::stderr().is_terminal() {
            format.with_writer(writer).try_init()
        } else {
            format.json().flatten_event(true).with_writer(writer).try_init()
        };
        started.map(|()| log).map_err(io::Error::other)
    }

    /// Waits a little for the last lines to be written.
    pub(crate) fn finish(self) {
        let (done, wait) = mpsc::sync_channel(1);
        self.0.try_send(Job::Flush(done)).ok();
        wait.recv_timeout(FLUSH_TIMEOUT).ok();
    }
}

impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.try_send(Job::Line(line.to_vec())).ok();
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
