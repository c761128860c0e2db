//! What can be wrong with a scenario, a card game or a request.

use ridotto_syntax::{Diagnostic, Report};

/// Bad input, or work that was stopped. Its `Display` shows every fault with its line, as the command line does.
#[derive(Clone, thiserror::Error)]
#[error("{report}")]
pub struct Error {
    report: Report,
    is_stopped: bool,
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The file, the override or the option that holds the fault.
    pub origin: String,
    /// The line, counted from 1, if the fault is in the text of a scenario or a rule file.
    pub line: Option<usize>,
    /// The key, such as `games.wheel.zeros`; empty if there is none.
    pub key: String,
    /// What is wrong. The wording may change.
    pub cause: String,
    /// What to do about it. The wording may change.
    pub remedy: String,
}

impl Error {
    pub(crate) fn new(report: impl Into<Report>) -> Self {
        Self { report: report.into(), is_stopped: false }
    }

    /// One fault that has no line.
    pub(crate) fn at(place: &str, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(Diagnostic::new(place, cause, remedy))
    }

    pub(crate) fn stopped() -> Self {
        Self { is_stopped: true, ..Self::at("the work", "it was stopped", "start it again") }
    }

    /// Whether a [`Monitor`](crate::Monitor) stopped the work, and nothing is wrong with the input.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Every fault, in the order of their lines.
    pub fn faults(&self) -> Vec<Fault> {
        let fault = |found: &Diagnostic| Fault {
            origin: found.origin.clone(),
            line: found.line(),
            key: found.key.clone(),
            cause: found.cause.clone(),
            remedy: found.remedy.clone(),
        };
        self.report.diagnostics().iter().map(fault).collect()
    }
}

/// The same as `Display`, since this is what `unwrap` and `main` show.
impl std::fmt::Debug for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{self}")
    }
}
