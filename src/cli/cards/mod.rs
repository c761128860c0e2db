//! The commands for turn-based games.

use super::{Answer, Failure};

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn execute(self) -> Result<Answer, Failure> {
        match self {}
    }
}
