//! What all long work shares: its start, its progress, its refusal and its reports.

use super::document::{self, ORIGIN};
use super::line::{Command, Line};
use super::wire::document::Fault;
use super::wire::job::{JobCommand, JobNews, Progress, Runs};
use super::wire::seed_of;
use axum::body::Bytes;
use ridotto_report::{Format, Reportable};
use ridotto_study::Plan;
use ridotto_syntax::{Diagnostic, Report};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::time::{Duration, Instant};

const MOST_RUNS: u32 = 10_000;
const BETWEEN_MENTIONS: Duration = Duration::from_millis(250);

impl<Request: DeserializeOwned + Send + 'static> Command for JobCommand<Request> {
    fn stops(&self) -> bool {
        matches!(self, Self::Cancel)
    }

    fn of_bytes(bytes: Bytes) -> Option<Self> {
        Some(Self::Piece(bytes))
    }
}

/// Why a job has no result.
pub(super) enum Failure {
    Refused(Vec<Fault>),
    Stopped,
}

/// One that is in an export, a tie or a varied key goes by that.
pub(super) fn faults_of(report: &Report) -> Vec<Fault> {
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

/// One piece of work on a line.
pub(super) struct Job<'a, Request> {
    pub(super) line: &'a Line<JobCommand<Request>>,
    next_mention: Cell<Instant>,
}

pub(super) fn serve<Request>(
    line: &Line<JobCommand<Request>>,
    work: fn(&Job<Request>, Request) -> Result<(), Failure>,
) {
    let Ok(JobCommand::Start { request }) = line.commands.recv() else { return };
    match work(&Job { line, next_mention: Instant::now().into() }, request) {
        Ok(()) => {}
        Err(Failure::Refused(faults)) => line.tell(&JobNews::<()>::Refused { faults }),
        Err(Failure::Stopped) => line.tell(&JobNews::<()>::Finished { result: None }),
    }
}

impl<Request> Job<'_, Request> {
    pub(super) fn progress(&self, step: Progress) {
        self.progress_with(step, || None::<()>);
    }

    /// Tells the page at once, since the next step may be long in coming.
    pub(super) fn milestone(&self, step: Progress) {
        self.next_mention.set(Instant::now());
        self.progress(step);
    }

    /// Tells the page, unless it was told just now.
    pub(super) fn progress_with<Outcome: Serialize>(
        &self,
        step: Progress,
        so_far: impl FnOnce() -> Option<Outcome>,
    ) {
        if Instant::now() >= self.next_mention.get() {
            self.line.mention(&JobNews::Progress { step, result: so_far() });
            self.next_mention.set(Instant::now() + BETWEEN_MENTIONS);
        }
    }

    pub(super) fn finish(&self, result: impl Serialize) {
        self.line.tell(&JobNews::Finished { result: Some(result) });
    }

    /// The page keeps both reports, so that the server need keep nothing and repeat no run.
    pub(super) fn report(&self, result: impl Reportable) -> Result<(), Failure> {
        for format in [Format::Html, Format::Xlsx] {
            self.line.tell_bytes(result.render(format).map_err(|error| {
                let cause = format!("it cannot be made: {error}");
                Diagnostic::new("the report", cause, "study a smaller scenario, or fewer runs")
            })?);
        }
        Ok(())
    }
}

pub(super) fn plan(Runs { count, seed }: &Runs) -> Result<Plan, Failure> {
    let seed = seed_of(seed).map_err(Failure::Refused)?;
    Ok(Plan::new(seed, count.map(|count| count.clamp(1, MOST_RUNS))))
}
