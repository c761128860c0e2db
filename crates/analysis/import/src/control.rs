//! How long work is followed and stopped, and how it fails.

use ridotto_syntax::{Diagnostic, Report};
use std::sync::atomic::{AtomicBool, Ordering};

/// What is being done now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// An export is being read.
    Reading {
        /// The rows so far in this pass over it.
        rows: u64,
    },
    /// The scenario is being simulated. How often is not known beforehand.
    Simulating {
        /// The number of this simulation, from 1.
        round: u32,
    },
}

/// The caller's hold on long work.
#[derive(Clone, Copy)]
pub struct JobControl<'a> {
    /// Raising this ends the work with [`Error::Stopped`].
    pub stop: &'a AtomicBool,
    /// Is told of progress now and then.
    pub progress: &'a dyn Fn(Progress),
}

impl JobControl<'_> {
    /// Tells of progress, and fails if the work is to stop.
    pub fn tell(self, progress: Progress) -> Result<(), Error> {
        (self.progress)(progress);
        if self.stop.load(Ordering::Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    /// Counts a row that has been read, and tells of it now and then.
    pub(crate) fn count(self, rows: &mut usize) -> Result<(), Error> {
        const ROWS_BETWEEN_CHECKS: usize = 1 << 13;
        *rows += 1;
        match *rows % ROWS_BETWEEN_CHECKS {
            1 => self.tell(Progress::Reading { rows: *rows as u64 - 1 }),
            _ => Ok(()),
        }
    }
}

/// Why there is no result.
#[derive(Debug)]
pub enum Error {
    /// An export, a hint or the scenario is at fault.
    BadInput(Report),
    /// The records are of several casinos, and none was chosen.
    SeveralProperties {
        /// Says so, and lists them.
        report: Report,
        /// Their names, as written.
        properties: Vec<String>,
    },
    /// The stop flag was raised.
    Stopped,
}

impl From<Report> for Error {
    fn from(report: Report) -> Self {
        Self::BadInput(report)
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::BadInput(diagnostic.into())
    }
}
