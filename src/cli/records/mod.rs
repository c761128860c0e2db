//! The commands that read a casino's own records.

mod account;
mod fit;
mod inspect;
mod reading;
mod rule_paths;

use super::{Answer, Failure};
use ridotto_records::Error;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Say how an export of door counts, head counts, slot meters or table ratings is read
    Inspect(inspect::Arguments),
    /// Fit a scenario to such exports, and back-test it
    Fit(fit::Arguments),
}

impl Command {
    pub(super) fn execute(self) -> Result<Answer, Failure> {
        match self {
            Self::Inspect(arguments) => inspect::execute(arguments),
            Self::Fit(arguments) => fit::execute(arguments),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BadInput(report) => Self::BadInput(report),
            Error::Stopped => Self::Interrupted,
        }
    }
}
