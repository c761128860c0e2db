//! What the studio needs of the program that carries it: the server, or a browser's worker.

use ridotto_compile::CheckedScenario;
use ridotto_sim::Ledger;
use ridotto_study::{Executor, RunPlan, RunTimeline, Threads, in_order};
use std::io::{self, Read, Seek, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

/// What passes either way in a session.
pub enum Message {
    /// JSON.
    Text(String),
    /// A piece of an upload, a frame or a report.
    Binary(Vec<u8>),
}

/// The page at the other end of one session, and the means to do its work.
pub trait Host {
    /// The page's next message, waited for so long at most. A [cancel](Message::cancels) is not one.
    fn receive(&self, patience: Duration) -> Result<Message, RecvTimeoutError>;
    /// Waits for room, if the page is still there.
    fn send(&self, message: Message);
    /// Drops the message if there is no room.
    fn try_send(&self, message: Message);
    /// Raised by a cancel, and when the page goes.
    fn stop(&self) -> &AtomicBool;
    /// Where runs are made.
    fn cores(&self) -> Box<dyn Cores + '_>;
    /// Room for an upload of so many bytes.
    fn spool(&self, bytes: u64) -> io::Result<Box<dyn Spool>>;
}

/// Holds an upload while it is read, and leaves nothing behind.
pub trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}

/// An executor that can also tell how each run unfolded.
pub trait Cores: Executor {
    /// Delivers each of the plan's runs in order, until it is done or stopped.
    fn trace(
        &mut self,
        scenario: &Arc<CheckedScenario>,
        plan: RunPlan,
        deliver: &mut dyn FnMut((Ledger, RunTimeline)),
    );
}

impl Cores for Threads<'_> {
    fn trace(
        &mut self,
        scenario: &Arc<CheckedScenario>,
        plan: RunPlan,
        deliver: &mut dyn FnMut((Ledger, RunTimeline)),
    ) {
        let run = |job| RunTimeline::trace(scenario, plan.job(job, 1).1, self.0);
        in_order(plan.threads, plan.job_count(1), run, deliver);
    }
}

/// One folder of the user's. Paths lead from it, and an error is its cause in plain words.
pub trait Files: Send + Sync {
    /// The first names in a folder, whose path is empty or ends in `/`. So do its folders' names.
    fn names(&self, folder: &str, most: usize) -> Vec<String>;
    /// A file's first bytes, or `None` if there is no such file.
    fn read(&self, path: &str, most_bytes: u64) -> Result<Option<Vec<u8>>, String>;
    /// The file is whole at every moment.
    fn replace(&self, path: &str, bytes: &[u8]) -> Result<(), String>;
}
