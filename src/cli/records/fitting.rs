//! What `fit` and `new --from` share: their flags, and the work between reading and writing.

use super::account::describe;
use super::reading::{Reading, watched};
use crate::cli::arguments::{Seed, Threads};
use crate::cli::reports::ReportFiles;
use crate::cli::{Answer, Failure};
use ridotto_fit::{Fit, FitOptions};
use ridotto_import::{Error, JobControl, Records};
use ridotto_output::WholeFile;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(in crate::cli) struct Fitting {
    /// Tie a name in the records to a door, unit, game or kind, as in 'BJ-*=blackjack' (repeatable)
    #[arg(long, value_name = "THEIRS=OURS")]
    map: Vec<String>,
    #[command(flatten)]
    reports: ReportFiles,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

impl Fitting {
    /// Reads the exports and fits. With the fit goes the file `out`, not yet written.
    pub(in crate::cli) fn make(
        &self,
        exports: &[PathBuf],
        out: &Path,
        fit: impl FnOnce(Records, &FitOptions, JobControl) -> Result<Fit, Error>,
    ) -> Result<(Fit, WholeFile), Failure> {
        self.reports.check_against(exports)?;
        self.reports.check()?;
        let options = FitOptions {
            map: self.map.clone(),
            seed: self.seed.seed,
            threads: self.threads.count(),
        };
        watched(|control| {
            let records = self.reading.read(exports, control)?;
            // A folder that cannot be written to should show before the long work, and not after.
            let new = WholeFile::create(out).map_err(|error| Failure::writing(out, error))?;
            Ok((fit(records, &options, control)?, new))
        })
    }

    /// Tells of a fit that has been written to `out`. `json` puts its keys together.
    pub(in crate::cli) fn answer(
        &self,
        fit: &Fit,
        out: &Path,
        json: impl FnOnce([Value; 2]) -> Value,
    ) -> Answer {
        let name = out.display().to_string();
        let json = json([json!({ "seed": self.seed.seed, "file": name }), json!(fit)]).into();
        self.reports.write(fit, Answer { text: describe(fit, &name), json, is_complete: true })
    }
}
