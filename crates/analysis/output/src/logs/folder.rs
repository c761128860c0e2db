//! The logs as the CSV files of `run --out`.

use super::columns::{self, Layout};
use super::{Details, Logs};
use crate::csv_file::CsvFile;
use ridotto_compile::CheckedScenario;
use ridotto_sim::Summary;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;

impl<'a> Logs<'a, CsvFile> {
    /// Begins the logs in a folder. No file appears before [`finish`](Self::finish).
    pub fn create(
        folder: &Path,
        details: Details,
        scenario: &'a CheckedScenario,
        stop: &'a AtomicBool,
    ) -> io::Result<Self> {
        Self::begin(details, scenario, stop, file_in(folder))
    }

    /// Adds the tables of sums, and then lets every file appear.
    ///
    /// It returns the new names of an earlier run's logs that this run had none to replace with.
    pub fn finish(self, folder: &Path, summary: &Summary) -> io::Result<Vec<String>> {
        let files = self
            .end(summary, file_in(folder))?
            .into_iter()
            .map(|(name, file)| Ok((name, file.finish()?)));
        let files: Vec<_> = files.collect::<io::Result<_>>()?;
        let mut renamed = Vec::new();
        for (log, _) in [columns::BETS, columns::PATHS] {
            if files.iter().all(|&(name, _)| name != log) {
                renamed.extend(set_aside(folder, log)?);
            }
        }
        files.into_iter().try_for_each(|(_, file)| file.replace())?;
        Ok(renamed)
    }
}

fn file_in(folder: &Path) -> impl Fn(Layout) -> io::Result<CsvFile> {
    move |(name, columns)| CsvFile::create(&folder.join(format!("{name}.csv")), columns)
}

/// Renames an earlier run's log, if there is one, and returns the name: the first that is free.
fn set_aside(folder: &Path, log: &str) -> io::Result<Option<String>> {
    let path = folder.join(format!("{log}.csv"));
    if !path.is_file() {
        return Ok(None);
    }
    let mut names = (1_u64..).map(|number| format!("earlier-{log}-{number}.csv"));
    let free = names.find(|name| folder.join(name).symlink_metadata().is_err());
    free.map(|name| std::fs::rename(path, folder.join(&name)).map(|()| name)).transpose()
}
