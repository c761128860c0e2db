//! Following long work from another thread, and stopping it.

use crate::Error;
use ridotto_import::JobControl;
use ridotto_study::Threads;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// A hold on long work. Give a clone of it to the work's options.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    stop: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

/// How far some work has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted: `runs`, `days`, `hours`, `rows` or `simulations`.
    pub unit: &'static str,
    /// How many are done.
    pub done: u64,
    /// How many are planned so far, if that is known.
    pub total: Option<u64>,
}

impl Monitor {
    /// Makes the work end soon, with an error that [is stopped](Error::is_stopped).
    pub fn stop(&self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }

    /// The latest news, if there has been any.
    pub fn progress(&self) -> Option<Progress> {
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn tell(&self, unit: &'static str, done: u64, total: Option<u64>) {
        let progress = Progress { unit, done, total };
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
    }

    pub(crate) fn counting(&self, unit: &'static str) -> impl Fn(u64, u64) {
        move |done, total| self.tell(unit, done, Some(total))
    }

    pub(crate) fn threads(&self) -> Threads<'_> {
        Threads(&self.0.stop)
    }

    /// A study that is stopped has a part of its result, which must not pass for the whole.
    pub(crate) fn whole<T>(&self, result: Option<T>) -> Result<T, Error> {
        result.filter(|_| !self.0.stop.load(Ordering::Relaxed)).ok_or_else(Error::stopped)
    }

    /// Does work on records.
    pub(crate) fn reading<T>(
        &self,
        work: impl FnOnce(JobControl) -> Result<T, ridotto_import::Error>,
    ) -> Result<T, Error> {
        use ridotto_import::Error::{BadInput, SeveralProperties, Stopped};
        let progress = |progress| match progress {
            ridotto_import::Progress::Reading { rows } => self.tell("rows", rows, None),
            ridotto_import::Progress::Simulating { round } => {
                self.tell("simulations", round.into(), None);
            }
        };
        work(JobControl { stop: &self.0.stop, progress: &progress }).map_err(|error| match error {
            BadInput(report) | SeveralProperties { report, .. } => Error::new(report),
            Stopped => Error::stopped(),
        })
    }
}
