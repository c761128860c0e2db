//! What all long work shares: its start, its progress, its refusal and its reports.

use crate::channel::{Channel, Command};
use crate::document::{self, ORIGIN};
use crate::folder::Folder;
use crate::host::{Cores, Host, Message};
use crate::wire::document::Fault;
use crate::wire::job::{JobCommand, JobNews, Progress, Runs};
use crate::wire::seed_of;
use ridotto_report::{Format, Reportable};
use ridotto_study::RunPlan;
use ridotto_syntax::{Diagnostic, Report};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

const MOST_RUNS: u32 = 10_000;
/// Longer messages are not parsed twice.
const MOST_CANCEL_BYTES: usize = 100;
/// The page redraws its charts each time, on the same cores as the work.
const BETWEEN_PROGRESS: Duration = Duration::from_millis(500);

impl Message {
    /// Whether it must reach work that is too busy to read its messages.
    pub fn cancels(&self) -> bool {
        let Self::Text(text) = self else { return false };
        text.len() <= MOST_CANCEL_BYTES
            && matches!(serde_json::from_str(text), Ok(JobCommand::<()>::Cancel))
    }
}

impl<Request: DeserializeOwned> Command for JobCommand<Request> {
    fn of_bytes(bytes: Vec<u8>) -> Option<Self> {
        Some(Self::Piece(bytes))
    }
}

/// Why a job has no result.
pub(crate) enum Failure {
    Refused(Vec<Fault>),
    Stopped,
}

/// One that is in an export, a tie or a varied key goes by that.
pub(crate) fn faults_of(report: &Report) -> Vec<Fault> {
    let mut faults = document::faults(report);
    for (fault, Diagnostic { origin, .. }) in faults.iter_mut().zip(report.diagnostics()) {
        if fault.key.is_empty() && origin != ORIGIN {
            fault.key.clone_from(origin);
        }
    }
    faults
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Refused(faults_of(&report))
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Report::from(diagnostic).into()
    }
}

/// One piece of work on a channel.
pub(crate) struct Job<'a, Request> {
    pub(crate) channel: &'a Channel<'a, JobCommand<Request>>,
    next_progress: Cell<Instant>,
}

pub(crate) fn serve<Request: DeserializeOwned>(
    folder: &Arc<Folder>,
    host: &dyn Host,
    work: fn(&Job<Request>, Request) -> Result<(), Failure>,
) {
    let channel = &Channel::new(folder, host);
    let Ok(JobCommand::Start { request }) = channel.receive(Duration::MAX) else { return };
    match work(&Job { channel, next_progress: Instant::now().into() }, request) {
        Ok(()) => {}
        Err(Failure::Refused(faults)) => channel.send(&JobNews::<()>::Refused { faults }),
        Err(Failure::Stopped) => channel.send(&JobNews::<()>::Finished { result: None }),
    }
}

impl<Request> Job<'_, Request> {
    pub(crate) fn cores(&self) -> Box<dyn Cores + '_> {
        self.channel.host.cores()
    }

    pub(crate) fn progress(&self, step: Progress) {
        self.progress_with(step, || None::<()>);
    }

    /// Tells the page at once, since the next step may be long in coming.
    pub(crate) fn milestone(&self, step: Progress) {
        self.next_progress.set(Instant::now());
        self.progress(step);
    }

    /// Tells the page, unless it was told just now.
    pub(crate) fn progress_with<Outcome: Serialize>(
        &self,
        step: Progress,
        so_far: impl FnOnce() -> Option<Outcome>,
    ) {
        if Instant::now() >= self.next_progress.get() {
            self.channel.send_unless_behind(&JobNews::Progress { step, result: so_far() });
            self.next_progress.set(Instant::now() + BETWEEN_PROGRESS);
        }
    }

    pub(crate) fn finish(&self, result: impl Serialize) {
        self.channel.send(&JobNews::Finished { result: Some(result) });
    }

    /// The page keeps both reports, so that the server need keep nothing and repeat no run.
    pub(crate) fn report(&self, result: impl Reportable) -> Result<(), Failure> {
        for format in [Format::Html, Format::Xlsx] {
            self.channel.send_bytes(result.render(format).map_err(|error| {
                let cause = format!("it cannot be made: {error}");
                Diagnostic::new("the report", cause, "study a smaller scenario, or fewer runs")
            })?);
        }
        Ok(())
    }
}

pub(crate) fn plan(Runs { count, seed }: &Runs) -> Result<RunPlan, Failure> {
    let seed = seed_of(seed).map_err(Failure::Refused)?;
    Ok(RunPlan::new(seed, count.map(|count| count.clamp(1, MOST_RUNS))))
}
