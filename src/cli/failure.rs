//! Why a command could not do its job.

use ridotto_http::BindError;
use ridotto_store::Address;
use ridotto_syntax::wording::printable;
use ridotto_syntax::{Diagnostic, Report};
use serde_json::{Value, json};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    BadInput(#[from] Report),
    #[error("cannot write {place}: {cause}")]
    Writing { place: String, cause: io::Error },
    #[error("cannot go on serving: {0}")]
    Serving(io::Error),
    #[error("cannot use {address}: {cause}")]
    Database { address: String, cause: String },
    #[error(transparent)]
    Queue(ridotto_queue::Error),
    #[error("stopped by Ctrl-C before there was a result")]
    Interrupted,
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::BadInput(diagnostic.into())
    }
}

impl From<BindError> for Failure {
    fn from(error: BindError) -> Self {
        match error {
            BindError::BadInput(fault) => fault.into(),
            BindError::Database(address, cause) => Self::database(&address, &cause),
            BindError::System(cause) => Self::Serving(cause),
        }
    }
}

impl Failure {
    pub(super) fn database(address: &Address, cause: &dyn std::error::Error) -> Self {
        Self::Database { address: address.to_string(), cause: cause.to_string() }
    }

    pub(super) fn writing(path: &Path, cause: io::Error) -> Self {
        Self::Writing { place: printable(&path.display().to_string()), cause }
    }

    /// Tells the user, and gives the exit status.
    pub(super) fn announce(&self) -> ExitCode {
        let in_colour = io::stderr().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
        let (message, status) = match self {
            Self::BadInput(report) => (report.render(in_colour), 2),
            other => (printable(&format!("error: {other}")), 1),
        };
        // With standard error gone there is nobody left to tell.
        writeln!(io::stderr(), "{message}").ok();
        ExitCode::from(status)
    }

    pub(super) fn json(&self) -> Value {
        let fault = |fault: &Diagnostic| {
            json!({
                "file": fault.origin,
                "line": fault.line(),
                "key": fault.key,
                "message": format!("{}; {}", fault.cause, fault.remedy),
                "cause": fault.cause,
                "remedy": fault.remedy,
            })
        };
        match self {
            Self::BadInput(report) => {
                json!({ "faults": report.diagnostics().iter().map(fault).collect::<Value>() })
            }
            other => json!({ "error": other.to_string() }),
        }
    }
}
