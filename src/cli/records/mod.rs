//! The commands that read a casino's own records.

mod account;
mod fit;
pub(super) mod fitting;
mod inspect;
pub(super) mod reading;

use super::{Answer, Failure};
use ridotto_import::Error;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Say how exports of counts, slot meters, table ratings, takings or machines are read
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
            Error::BadInput(report) | Error::SeveralProperties { report, .. } => {
                Self::BadInput(report)
            }
            Error::Stopped => Self::Interrupted,
        }
    }
}
